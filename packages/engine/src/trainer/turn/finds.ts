// The finds of a Hunt or a Seek: battle one, or walk away.
import type { SeatId } from '../../core/ruleset.ts';
import { findFighter, playerFighter } from '../battle/battle.ts';
import { beginBattle } from '../battle/flow.ts';
import type { CommandOf } from '../commands.ts';
import type { Find } from '../game.ts';
import type { Move, Rule } from '../move.ts';
import { leftFindFor, offerToLeave } from './leave.ts';
import { endTurn } from './option.ts';

/** Rolls a find per success, adds the one left on the card, and says how many there are. */
export function meetFinds(
  move: Move,
  seat: SeatId,
  active: string | null,
  hits: number,
  rollFind: (id: string) => Find,
): number {
  const trainer = move.trainer(seat);
  const idOf = (index: number) => `${seat}.${trainer.met + index}`;
  const finds = Array.from({ length: Math.min(hits, move.game.rulings.mostFinds) }, (_, index) =>
    rollFind(idOf(index)),
  );
  const left = leftFindFor(move.game, trainer);
  // A new id, since two players may meet, and catch, the same left find in one round.
  if (left) finds.push({ ...left, monster: { ...left.monster, id: idOf(finds.length) } });
  move.changeTrainer(seat, { met: trainer.met + finds.length });
  if (finds.length > 0) move.goTo(seat, { step: 'finds' }, { active, finds });
  else endTurn(move, seat);
  return finds.length;
}

export const battle: Rule<CommandOf<'battle'>> = {
  offer(game, seat) {
    const turn = game.turns[seat];
    if (turn?.step !== 'finds') return [];
    return turn.finds.map((find) => ({ command: { type: 'battle', find: find.monster.id } }));
  },
  resolve(move, seat, command) {
    const { finds, active } = move.turn(seat);
    const find = finds.find(({ monster }) => monster.id === command.find);
    if (!find) throw new Error(`There is no find ${command.find}`);
    beginBattle(move, playerFighter(move.trainer(seat), active), findFighter(find), seat);
  },
};

export const walkAway: Rule<CommandOf<'walkAway'>> = {
  offer(game, seat) {
    const step = game.turns[seat]?.step;
    return step === 'finds' || step === 'challenge' ? [{ command: { type: 'walkAway' } }] : [];
  },
  resolve(move, seat) {
    move.tell({ type: 'walkedAway', seat });
    offerToLeave(move, seat);
  },
};
