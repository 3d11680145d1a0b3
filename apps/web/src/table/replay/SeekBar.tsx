import { Button } from '../../ui/Button.tsx';
import type { Arrival } from './arrival.ts';
import type { ReplayCursor } from './cursor.ts';
import { percentOf } from './Progress.tsx';

/** While the replay arrives, the bar fills as a video's does. That takes no room, so no button moves when it ends. */
export function SeekBar({ cursor, arrival }: { cursor: ReplayCursor; arrival: Arrival }) {
  const { at, awaited, first, last, playing, seek, next, togglePlay } = cursor;
  const percent = percentOf(arrival);
  return (
    <>
      <div class="row">
        <Button repeatable icon="previous" label="Previous move" onClick={() => seek(at - 1)} />
        <Button
          look="main"
          icon={playing ? 'pause' : 'play'}
          label={playing ? 'Pause replay' : 'Play replay'}
          onClick={togglePlay}
        />
        <Button repeatable icon="next" label="Next move" onClick={next} />
        <div class="replay-place">
          <b>
            Move {at} of {last}
          </b>
          {!arrival.text && !arrival.problem && (
            <span class="aside">{awaited === null ? `Loading, ${percent}%` : `Finding move ${awaited}…`}</span>
          )}
        </div>
      </div>
      <input
        type="range"
        class={arrival.text ? undefined : 'arriving'}
        style={{ '--arrived': `${percent}%` }}
        aria-label="Move"
        min={first}
        max={last}
        value={awaited ?? at}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
    </>
  );
}
