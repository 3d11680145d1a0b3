// The sides' sway as one bar, with a face and a number at each end.
import { type Chapter, type Feud, leaderOf, sidesIn, swayOf } from '@monster-trainer/engine/ichi';
import { Face } from '../../art/Face.tsx';
import './story.css';

export function Tug({ feud, chapter }: { feud: Feud; chapter: Chapter }) {
  const { baron, tycoon } = feud.magnates;
  const leader = leaderOf(feud, chapter);
  const names = { baron: baron.surname, truth: 'Truth', tycoon: tycoon.surname };
  const sides = (['baron', 'truth', 'tycoon'] as const).filter((side) => sidesIn(feud).includes(side));
  return (
    <span class="tug">
      <Face look={baron.look} />
      <span class="tug-bar">
        {sides.map((side) => (
          <span key={side} data-side={side} style={{ flexGrow: swayOf(feud, chapter, side) }}>
            {names[side]} <b>{swayOf(feud, chapter, side)}</b>
            {side === leader && <span class="unseen">, ahead</span>}
            <span class="unseen">. </span>
          </span>
        ))}
      </span>
      <Face look={tycoon.look} />
    </span>
  );
}
