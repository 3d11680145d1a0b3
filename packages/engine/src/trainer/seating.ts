// What reaches the game from outside a turn: latecomers, resignations and the host's last round.
import type { SeatId, SystemCommand } from '../core/ruleset.ts';
import { clearBattle } from './battle/rewards.ts';
import type { Order, Refusal } from './commands.ts';
import type { Move } from './move.ts';
import { MAX_TRAINERS } from './options.ts';
import { endGame } from './pace.ts';
import { lapseDuel } from './turn/duel.ts';

function lateJoin(move: Move, seat: SeatId): Refusal | null {
  const { game } = move;
  if (game.order.includes(seat) || game.trainers[seat]) return { code: 'notNow' };
  if (game.order.length >= MAX_TRAINERS) return { code: 'noSeatFree' };
  game.order = [...game.order, seat];
  move.tell({ type: 'lateJoined', seat });
  return null;
}

/** A duel or trade with whoever resigns is called off. The last player left wins. */
function resign(move: Move, seat: SeatId): Refusal | null {
  const { game } = move;
  if (!game.order.includes(seat)) return { code: 'notPlaying' };
  move.tell({ type: 'resigned', seat });
  for (const [other, turn] of Object.entries(game.turns)) {
    const battle = game.battles[other];
    const target = 'target' in turn ? turn.target : battle?.away.seat;
    if (battle && (other === seat || target === seat)) clearBattle(move, battle);
    if (target === seat) lapseDuel(move, other, seat);
  }
  move.remove('turns', seat);
  move.remove('claims', seat);
  move.removeWhere('offers', ({ from, target }) => from === seat || target === seat);
  game.order = game.order.filter((other) => other !== seat);
  if (game.order.length <= 1) endGame(move, game.order);
  return null;
}

export function applySystem(move: Move, command: SystemCommand): Refusal | null {
  switch (command.type) {
    case 'lateJoin':
      return lateJoin(move, command.seat);
    case 'resign':
      return resign(move, command.seat);
    case 'deadline':
    case 'officials':
      return { code: 'notNow' };
  }
}

/** The round under way is finished, and the one after it is the last, so everyone gets a turn knowing it. */
export function callLastRound(move: Move, { round }: Order): Refusal | null {
  const { game } = move;
  if (game.lastRound !== null) return { code: 'lastRoundCalled' };
  if (round !== undefined && round !== game.round + 1) return { code: 'otherRound' };
  game.lastRound = game.round + 1;
  move.tell({ type: 'lastRoundCalled', round: game.lastRound });
  return null;
}
