// The finds of a Hunt, a Seek or a journey: battle one, or walk away.
import { pathBetween } from '../../core/map.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { findFighter, playerFighter } from '../battle/battle.ts';
import { beginBattle } from '../battle/flow.ts';
import type { CommandOf } from '../commands.ts';
import type { Find } from '../game.ts';
import { findsWithin } from '../map/finds.ts';
import type { Move, Rule } from '../move.ts';
import { endTurn } from './option.ts';

/** A new find for each success, and then those who stand on the Trainer's card. */
export function rollFinds(move: Move, seat: SeatId, hits: number, rollFind: (id: string) => Find): Find[] {
  const { met } = move.trainer(seat);
  const length = Math.min(hits, move.game.rulings.mostFinds);
  move.changeTrainer(seat, { met: met + length });
  return [
    ...Array.from({ length }, (_, index) => rollFind(`${seat}.${met + index}`)),
    ...findsWithin(move.game, seat, 0),
  ];
}

export function meetFinds(move: Move, seat: SeatId, finds: Find[]): void {
  if (finds.length > 0) move.goTo(seat, { step: 'finds' }, { finds });
  else endTurn(move, seat);
}

export function walkTo(move: Move, seat: SeatId, place: number): void {
  move.tell({ type: 'moved', seat, path: pathBetween(move.game.map, move.trainer(seat).place, place) });
  move.changeTrainer(seat, { place });
}

export const battle: Rule<CommandOf<'battle'>> = {
  offer(game, seat) {
    const turn = game.turns[seat];
    if (turn?.step !== 'finds' && turn?.step !== 'move') return [];
    return turn.finds.map((find) => ({ command: { type: 'battle', find: find.monster.id } }));
  },
  resolve(move, seat, command) {
    const { finds, active } = move.turn(seat);
    const find = finds.find(({ monster }) => monster.id === command.find);
    if (!find) throw new Error(`There is no find ${command.find}`);
    if (find.place !== move.trainer(seat).place) walkTo(move, seat, find.place);
    beginBattle(
      move,
      seat,
      find.rival ? 'rival' : 'wild',
      playerFighter(move.trainer(seat), active),
      findFighter(find),
    );
  },
};

export const walkAway: Rule<CommandOf<'walkAway'>> = {
  offer: (game, seat) => (game.turns[seat]?.step === 'finds' ? [{ command: { type: 'walkAway' } }] : []),
  resolve(move, seat) {
    move.tell({ type: 'walkedAway', seat });
    endTurn(move, seat);
  },
};
