// The Table of Consequences: what fainting costs a player's legamon.
import type { SeatId } from '../../core/ruleset.ts';
import { STATS, type Stats } from '../content/almanac.ts';
import { type Legamon, maxHp, poolOf, usableMoves } from '../legamon.ts';
import { type Move, totalOf } from '../move.ts';
import { gain } from '../rewards.ts';
import { CONSEQUENCES, type Consequence } from './commands.ts';
import { randomMove } from './learn.ts';

const LOSSES: Partial<Record<Consequence, Partial<Stats>>> = {
  fatigue: { stamina: 1 },
  dizzy: { fd: 1 },
  bruised: { hd: 1 },
  brokenBone: { stamina: 1, hd: 1 },
};

function lose(legamon: Legamon, dice: Partial<Stats>): void {
  for (const stat of STATS) legamon.losses[stat] += dice[stat] ?? 0;
  legamon.hp = Math.min(legamon.hp, maxHp(legamon));
  legamon.stamina = Math.min(legamon.stamina, poolOf(legamon, 'stamina'));
  legamon.focus = Math.min(legamon.focus, poolOf(legamon, 'fd'));
}

/** One that is Struggling already loses no more. */
export function struggle(legamon: Legamon): void {
  if (!legamon.struggling) lose(legamon, { hd: 2, stamina: 1, fd: 1 });
  legamon.struggling = true;
}

/** Returns whether it is still in the team. The last of a team always is. */
function riskLife(move: Move, seat: SeatId, legamon: Legamon): boolean {
  const { rulings, options } = move.before;
  const team = move.team(seat);
  const roll = { sides: 6, faces: move.shownTo(seat)(1, 6) };
  const lived = totalOf(roll) > rulings.diesOn || team.length === 1;
  const fate = lived ? 'lived' : options.retire ? 'retired' : 'died';
  move.tell([seat], { type: 'lifeRisked', seat, name: legamon.name, roll, fate });
  if (lived) return true;
  const place = team.findIndex(({ id }) => id === legamon.id);
  team.splice(place, 1);
  if (legamon.held) gain(move, seat, legamon.held);
  return false;
}

/** Rolls for a legamon of the seat's team that has fallen to 0 hp. It may leave the team. */
export function faint(move: Move, seat: SeatId, legamon: Legamon): void {
  if (legamon.struggling && !riskLife(move, seat, legamon)) return;
  const roll = { sides: 6, faces: move.shownTo(seat)(1, 6) };
  const total = totalOf(roll) + legamon.faints;
  const consequence = CONSEQUENCES[total - 1] ?? 'struggling';
  const forgot = consequence === 'amnesia' ? randomMove(move.unseenBy(seat), usableMoves(legamon)) : null;

  legamon.faints++;
  legamon.winded = consequence === 'outOfBreath' || consequence === 'moping';
  if (forgot) legamon.forgotten.push(forgot);
  if (consequence === 'struggling') struggle(legamon);
  else lose(legamon, LOSSES[consequence] ?? {});
  move.tell([seat], { type: 'consequence', seat, name: legamon.name, roll, total, consequence, forgot });
}

/** Those that were only winded get up with 1 hp, if their trainer is free to wait for them. */
export function getUp(move: Move, seat: SeatId, free = true): void {
  for (const legamon of move.team(seat).filter(({ winded }) => winded)) {
    legamon.winded = false;
    if (!free) continue;
    legamon.hp = 1;
    move.tell([seat], { type: 'gotUp', seat, name: legamon.name });
  }
}
