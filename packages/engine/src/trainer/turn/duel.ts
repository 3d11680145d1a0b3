// Duel: roll Urban, and battle one player within that many steps.
import { stepsBetween } from '../../core/map.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { playerFighter } from '../battle/battle.ts';
import { beginBattle } from '../battle/flow.ts';
import type { CommandOf, Refusal } from '../commands.ts';
import { challengerOf, type Game, trainerOf, trainersOf } from '../game.ts';
import { isAble } from '../monster.ts';
import type { Move, Rule } from '../move.ts';
import { anAbleMonster, endTurn, type Need, offerOption, rollOption } from './option.ts';
import { standingOf } from './standing.ts';

export interface Opponent {
  seat: SeatId;
  steps: number;
  shut: Refusal | undefined;
}

/** The other players, how far off they are, and what keeps each from being duelled at any distance. */
export function opponentsOf(game: Game, seat: SeatId): Opponent[] {
  const own = standingOf(game, seat);
  const opponents: Opponent[] = [];
  for (const other of trainersOf(game)) {
    const standing = standingOf(game, other.seat);
    if (other.seat === seat || !own || !standing) continue;
    const defended: Opponent['shut'] = other.defendedRound === game.round ? { code: 'hasDefended' } : undefined;
    const steps = stepsBetween(game.map, own.place, standing.place);
    opponents.push({ seat: other.seat, steps, shut: standing.able ? defended : { code: 'cannotDefend' } });
  }
  return opponents;
}

const anOpponent: Need = ({ seat }, game) =>
  opponentsOf(game, seat).some(({ shut }) => !shut) ? undefined : { code: 'nobodyToDuel' };

export const duel: Rule<CommandOf<'duel'>> = {
  offer: (game, seat) => offerOption(game, seat, { type: 'duel' }, anAbleMonster, anOpponent),
  resolve(move, seat, command) {
    const { roll, hits: steps } = rollOption(move, seat, command);
    const found = opponentsOf(move.game, seat).filter((other) => !other.shut && other.steps <= steps).length;
    move.tell({ type: 'soughtDuel', seat, roll, found });
    if (found > 0) move.goTo(seat, { step: 'challenge', steps }, { active: command.monster });
    else endTurn(move, seat);
  },
};

export const challenge: Rule<CommandOf<'challenge'>> = {
  offer(game, seat) {
    const turn = game.turns[seat];
    if (turn?.step !== 'challenge') return [];
    return opponentsOf(game, seat).map((other) => ({
      command: { type: 'challenge', target: other.seat },
      shut: other.shut ?? (other.steps > turn.steps ? { code: 'outOfReach' } : undefined),
    }));
  },
  resolve(move, seat, { target }) {
    move.tell({ type: 'challenged', seat, target });
    move.goTo(seat, { step: 'declared', target });
  },
};

export function lapseDuel(move: Move, seat: SeatId, target: SeatId): void {
  move.tell({ type: 'duelLapsed', seat, target });
  endTurn(move, seat);
}

/** Calls on the defender of a declared duel. All at once, they may have fallen or defended since it was declared. */
export function callDuel(move: Move, seat: SeatId, target: SeatId): void {
  const { game } = move;
  const defender = move.trainer(target);
  if (defender.team.some(isAble) && defender.defendedRound !== game.round) move.goTo(seat, { step: 'defend', target });
  else lapseDuel(move, seat, target);
}

export const defend: Rule<CommandOf<'defend'>> = {
  offer(game, seat) {
    if (!challengerOf(game, seat)) return [];
    return trainerOf(game, seat).team.map((monster) => ({
      command: { type: 'defend', monster: monster.id },
      shut: isAble(monster) ? undefined : { code: 'fainted' },
    }));
  },
  resolve(move, seat, { monster }) {
    const challenger = challengerOf(move.game, seat);
    if (!challenger) throw new Error(`Nobody has challenged ${seat}`);
    move.changeTrainer(seat, { defendedRound: move.game.round });
    const home = playerFighter(move.trainer(challenger), move.turn(challenger).active);
    beginBattle(move, home, playerFighter(move.trainer(seat), monster), challenger);
  },
};
