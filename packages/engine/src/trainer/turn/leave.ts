// Left finds: after a Hunt or a Seek, one undefeated find may wait on the card for whoever comes next.
import type { SeatId } from '../../core/ruleset.ts';
import type { CommandOf } from '../commands.ts';
import type { Find, Game, Leaving, Trainer } from '../game.ts';
import type { Move, Rule } from '../move.ts';
import { endTurn } from './option.ts';

/** The find waiting on a Trainer's card. A rival waits only for those it outranks. */
export function leftFindFor(game: Game, { place, rank }: Pick<Trainer, 'place' | 'rank'>): Find | undefined {
  const find = game.left[place];
  return find?.rival && find.rival.rank <= rank ? undefined : find;
}

function put(move: Move, { place, find }: Leaving): void {
  if (find) move.set('left', place, find);
  else move.remove('left', place);
}

/** All at once, the card changes only when the round ends, so that fast clicking wins nothing. */
export function setLeftFind(move: Move, seat: SeatId, find: Find | null): void {
  const { game } = move;
  const leaving = { place: move.trainer(seat).place, find };
  if (game.options.pace === 'inTurn') put(move, leaving);
  else move.set('leaving', seat, leaving);
}

/** Defeated finds go first, so that they take no newly left one with them; then the last in turn order stays. */
export function settleLeftFinds(move: Move): void {
  const { game } = move;
  const changes = game.order.flatMap((seat) => game.leaving[seat] ?? []);
  for (const change of changes) if (!change.find) put(move, change);
  for (const change of changes) if (change.find) put(move, change);
  game.leaving = {};
}

/** The last step of a Hunt or Seek. The find that is on the card already stays there without being asked. */
export function offerToLeave(move: Move, seat: SeatId): void {
  const finds = move.turn(seat).finds.filter((find) => !find.left);
  if (finds.length > 0) move.goTo(seat, { step: 'leave' }, { finds });
  else endTurn(move, seat);
}

export const leave: Rule<CommandOf<'leave'>> = {
  offer(game, seat) {
    const turn = game.turns[seat];
    if (turn?.step !== 'leave') return [];
    return [null, ...turn.finds.map((find) => find.monster.id)].map((find) => ({ command: { type: 'leave', find } }));
  },
  resolve(move, seat, command) {
    // A turn keeps its finds as they were met, so one that was fought is healed already.
    const find = move.turn(seat).finds.find(({ monster }) => monster.id === command.find);
    if (find) {
      setLeftFind(move, seat, { ...find, left: true });
      move.tell({
        type: 'leftFind',
        seat,
        name: find.rival?.name ?? find.monster.name,
        place: move.trainer(seat).place,
      });
    }
    endTurn(move, seat);
  },
};
