import {
  gymLevel,
  gymSize,
  type OwnTrainer,
  type Place,
  type PlanId,
  type PublicView,
  TYPES,
} from '@monster-trainer/engine/ichi';
import { listOf } from '../../../../ui/text.ts';
import { Face } from '../../art/Face.tsx';
import { TypeTag } from '../../art/TypeTag.tsx';
import { GymPlan } from './GymPlan.tsx';
import { Herd } from './Herd.tsx';

interface Props {
  open: PublicView;
  trainer: OwnTrainer | null;
  place: Place;
  /** If the trainer has learned it. */
  plan: PlanId | undefined;
}

export function GymCard({ open, trainer, place, plan }: Props) {
  const gym = open.region.settlements[place]?.gym;
  if (!gym) return null;
  const { almanac } = open;
  const weaknesses = TYPES.filter((type) => almanac.chart[type].effective.includes(gym.type));
  const badges = trainer && !trainer.badges.includes(place) ? trainer.badges.length : null;
  const strength =
    badges === null ? null : { size: gymSize(open.rulings, badges), level: gymLevel(open.rulings, badges) };
  const team = trainer?.knows.gymTeams[place];
  return (
    <div class="gym-card">
      <div class="scene-card">
        <Face look={gym.look} />
        <div>
          <p class="row">
            <b>{gym.leader}</b>
            <TypeTag type={gym.type} />
            {trainer?.badges.includes(place) && <span class="tag gold">Badge won</span>}
          </p>
          <p class="aside">
            {strength && `Fields ${strength.size} legamon of level ${strength.level} against you. `}
            {weaknesses.length > 0 && `Weak to ${listOf(weaknesses)}.`}
          </p>
        </div>
      </div>
      {plan && trainer && <GymPlan open={open} plan={plan} type={gym.type} team={trainer.team} />}
      {!plan && trainer && (
        <p class="aside">
          Every leader has a plan. Research this town, hear it in gossip or lose to it once, and you will see each move
          coming.
        </p>
      )}
      {team && <Herd almanac={almanac} species={team.slice(0, strength?.size)} label="The leader’s team" />}
    </div>
  );
}
