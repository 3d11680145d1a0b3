// A leader's plan, once it is known, and what the player has to meet it with.
import {
  entryOf,
  type Legamon,
  moveTaught,
  type PlanId,
  type PublicView,
  READY_MOVES,
  type Type,
} from '@monster-trainer/engine/ichi';
import { named } from '../../../../ui/text.ts';
import { PLAN_WORDS, wordAnswer, wordPlanTraits } from '../../words/effects.ts';
import { MoveRow } from '../move/battle/MoveList.tsx';

const MOST_ANSWERS = 4;

interface Props {
  open: PublicView;
  plan: PlanId;
  type: Type;
  team: Legamon[];
}

export function GymPlan({ open: { almanac, rulings }, plan, type, team }: Props) {
  const { name, about, answer } = PLAN_WORDS[plan];
  const taught = moveTaught(almanac, plan, type);
  const answers = team.flatMap((legamon) =>
    legamon.moves.flatMap((id, place) => {
      const move = entryOf(almanac.moves, id);
      const reserve = place < READY_MOVES ? '' : ' (in reserve)';
      const reason = wordAnswer(plan, type, move);
      return reason ? `${named(legamon.name)}’s ${move.name}${reserve} ${reason}.` : [];
    }),
  );
  return (
    <section class="known-move-lists" aria-label="The leader’s plan">
      <p class="trait-note">
        <span>Plan</span> <b>{name}.</b> {about} {wordPlanTraits(plan, type, rulings).join(' ')}
        {taught && ' The whole team knows:'}
      </p>
      {taught && (
        <ul class="move-list">
          <MoveRow almanac={almanac} id={taught} />
        </ul>
      )}
      <p class="trait-note">
        <span>Answer</span> {answer} {answers.slice(0, MOST_ANSWERS).join(' ')} You will see each move coming.
      </p>
    </section>
  );
}
