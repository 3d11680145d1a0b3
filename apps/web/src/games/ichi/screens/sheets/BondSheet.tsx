// What a legamon's Bond has brought it and will bring next, and the tricks that it knows.
import { type Legamon, nextStage, stagesBetween, type Trick } from '@monster-trainer/engine/ichi';
import { PERKS } from '../../words/bond.ts';
import { TAG_NAMES } from '../../words/terms.ts';
import { Bond } from './Vitals.tsx';

export function BondSheet({ legamon, tricks }: { legamon: Legamon; tricks: Trick[] }) {
  const next = nextStage(legamon.bond);
  return (
    <ul class="bond-stages" aria-label="Perks of Bond">
      {stagesBetween(0, legamon.bond).map(({ bond, perk }) => (
        <li key={perk}>
          <span class="tag">
            <Bond bond={bond} />
          </span>
          <span>
            <b>{PERKS[perk].name}.</b> {PERKS[perk].does}
          </span>
        </li>
      ))}
      {next && (
        <li class="to-come">
          <span class="tag">Next</span>
          <span>
            <b>
              {PERKS[next.perk].name}, at Bond {next.bond}.
            </b>{' '}
            {PERKS[next.perk].does}
          </span>
        </li>
      )}
      {tricks.map(({ name, tag }) => (
        <li key={name}>
          <span class="tag gold">Trick</span>
          <span>
            <b>{name}.</b> Counts as a move in {TAG_NAMES[tag]} checks.
          </span>
        </li>
      ))}
    </ul>
  );
}
