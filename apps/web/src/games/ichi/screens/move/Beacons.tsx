// A friend's beacon, above all else in the move panel: with the way to answer it, or why there is none now.
import { Button } from '../../../../ui/Button.tsx';
import { named } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { placeName, wordMonth } from '../../words/terms.ts';
import { nameOf } from '../context.ts';
import { isOffered } from '../legal.ts';
import { type UiState, whyNot } from '../ui-state.ts';

export function Beacons({ ui }: { ui: UiState }) {
  const { campaign } = ui;
  const { open, trainer, own } = campaign;
  // On the trail or in battle there is nothing to be done about one, and the panel has no room to spare.
  if (!trainer || trainer.expedition || trainer.plight || own?.battle || open.phase !== 'month') return null;
  const lit = Object.entries(open.beacons).flatMap(([id, { seat, ...beacon }]) =>
    seat ? { id, seat, ...beacon } : [],
  );
  if (lit.length === 0) return null;
  return (
    <ul class="proposals" aria-label="Beacons">
      {lit.map(({ id, seat, place, until }) => {
        const setOut = { type: 'rescue', beacon: id } as const;
        const name = named(nameOf(campaign, seat));
        const reason = whyNot(campaign, setOut);
        const later = until > open.month ? `It burns until ${wordMonth(until)} ends.` : 'It goes out this month.';
        return (
          <li key={id} class="warning">
            <p>
              <Glyph name="distress" /> <b>{name} is Stuck and Helpless</b> near {placeName(open, place)}, and has lit a
              beacon. {later} {isOffered(campaign.choices, setOut) && reason}
            </p>
            {!reason && <Button onClick={() => ui.goTo({ at: 'plan', setOut })}>Go to {name}’s rescue</Button>}
          </li>
        );
      })}
    </ul>
  );
}
