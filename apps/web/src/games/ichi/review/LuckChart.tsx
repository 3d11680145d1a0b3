import type { IchiPlains } from '@monster-trainer/engine/ichi';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import { LuckBars } from '../../../table/replay/LuckBars.tsx';
import { luckOf } from './luck.ts';

export function LuckChart({ frames }: { frames: ReplayFrame<IchiPlains>[] }) {
  const events = frames.flatMap((frame) => frame.events);
  const table = frames.at(-1)?.table;
  const bars = Object.entries(table?.seats ?? {}).flatMap(([seat, { name, counter }]) => {
    const { checks, passed, expected, sigmas } = luckOf(events, seat);
    const text = `${passed} of ${checks} checks passed, ${expected.toFixed(1)} expected`;
    return checks > 0 ? [{ seat, name, counter, sigmas, text }] : [];
  });
  return (
    <>
      {bars.length > 0 && <LuckBars bars={bars} />}
      {table?.phase !== 'over' && (
        <p class="aside">Other trainers’ skill checks stay private until the campaign ends.</p>
      )}
    </>
  );
}
