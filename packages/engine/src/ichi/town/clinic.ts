// The clinic: a full rest, free of charge, in any settlement.
import type { SeatId } from '../../core/ruleset.ts';
import { battleOf, type Trainer } from '../campaign.ts';
import { fullRest, isAble, type Legamon, maxHp } from '../legamon.ts';
import type { Move, Rule } from '../move.ts';
import { isHelpless } from '../rewards.ts';
import { inTown } from '../view-types.ts';

const isAiling = (legamon: Legamon): boolean =>
  legamon.hp < maxHp(legamon) ||
  legamon.stamina < legamon.stats.stamina ||
  legamon.focus < legamon.stats.fd ||
  legamon.faints > 0 ||
  legamon.struggling ||
  legamon.statuses.length > 0;

export function restFully(trainer: Trainer): void {
  trainer.injuries = 0;
  trainer.restless = 0;
  for (const legamon of [...trainer.team, ...trainer.boarded]) fullRest(legamon);
}

export function admit(move: Move, seat: SeatId): void {
  restFully(move.trainer(seat));
  move.tell([seat], { type: 'healed', seat });
}

/** Nobody is Stuck and Helpless in a settlement: the clinic takes them. */
export function admitBeaten(move: Move): void {
  const { trainers, battles } = move.game;
  for (const seat of move.before.seats) {
    const trainer = move.concerned.has(seat) ? trainers[seat] : undefined;
    if (!trainer || trainer.expedition || trainer.plight || battleOf(battles, seat)) continue;
    if (isHelpless(trainer) || !trainer.team.some(isAble)) admit(move, seat);
  }
}

export const clinic: Rule<'clinic'> = {
  offer(playerView) {
    if (!inTown(playerView)) return [];
    const { injuries, restless, team, boarded } = playerView.trainer;
    const well = injuries + restless === 0 && !team.some(isAiling) && !boarded.some(isAiling);
    return [{ command: { type: 'clinic' }, free: true, ...(well && { shut: { code: 'nothingToHeal' } }) }];
  },
  resolve: admit,
};
