// Both traits at a glance, and on request all that is known of the foe.
import {
  type Arena,
  activeOf,
  isAble,
  maxHp,
  otherSide,
  readyMoves,
  type SideName,
} from '@monster-trainer/engine/ichi';
import { TypeTag } from '../../../art/TypeTag.tsx';
import { PLAN_WORDS, wordPlanTraits } from '../../../words/effects.ts';
import { MoveRow, TraitNote } from './MoveList.tsx';

export function SizeUp({ arena: { almanac, rulings, battle }, side }: { arena: Arena; side: SideName }) {
  const foes = battle[otherSide(side)];
  const foe = activeOf(foes);
  const bench = foes.team.filter((each) => each !== foe && isAble(each));
  const plan = foes.plan && (foes.readable || battle.kind !== 'gym') ? foes.plan : null;
  return (
    <>
      <TraitNote almanac={almanac} species={foe.species} whose="Its trait" />
      {plan && (
        <p class="trait-note">
          <span>Their plan</span> <b>{PLAN_WORDS[plan].name}.</b> {wordPlanTraits(plan, null, rulings).join(' ')}
        </p>
      )}
      <TraitNote almanac={almanac} species={activeOf(battle[side]).species} whose="Your trait" />
      <details class="battle-more">
        <summary>Size up the foe</summary>
        <ul class="move-list" aria-label="Its moves">
          {readyMoves(foe).map((id) => (
            <MoveRow key={id} almanac={almanac} id={id} />
          ))}
        </ul>
        {bench.length > 0 && (
          <ul class="battle-bench" aria-label="Still to come">
            {bench.map((each) => (
              <li key={each.id} class="row">
                <bdi>{each.name}</bdi>
                {almanac.species[each.species]?.types.map((type) => (
                  <TypeTag key={type} type={type} />
                ))}
                <span class="aside">
                  Level {each.level}, {each.hp} of {maxHp(each)} hp
                </span>
              </li>
            ))}
          </ul>
        )}
      </details>
    </>
  );
}
