// A game of Monster Trainer cut into turns, with what each did to everyone's chance of winning.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Event, MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { ReplayFrame } from '@monster-trainer/protocol/table';

export type Chances = Record<SeatId, number>;

export interface PlayedTurn {
  /** Null for what the host did. */
  seat: SeatId | null;
  round: number;
  events: Event[];
  /** What its own moves did to each chance. When all play at once, other turns' moves come between them. */
  change: Chances;
  /** Its last move, and the one that moved the chances most. */
  last: number;
  decisive: { move: number; by: number };
}

const seatIn = (event: Event): SeatId | null => ('seat' in event && event.type !== 'turnBegan' ? event.seat : null);

/** A battle's events name the seat whose turn it is, even when a defender makes the move. */
function moverIn({ events, table }: ReplayFrame<MonsterTrainer>, before?: ReplayFrame<MonsterTrainer>): SeatId | null {
  const [first] = events;
  const decided = (seat: SeatId) => table.seats[seat]?.decision !== before?.table.seats[seat]?.decision;
  return (first && seatIn(first)) ?? Object.keys(table.seats).find(decided) ?? null;
}

/** The turns after move `start`, in the order that they ended. `chances` has an entry for each frame. */
export function turnsOf(frames: ReplayFrame<MonsterTrainer>[], chances: Chances[], start: number): PlayedTurn[] {
  const turns = new Map<string, PlayedTurn>();
  let round = frames[start]?.table.game?.round ?? 0;
  const turnOf = (seat: SeatId | null, move: number): PlayedTurn => {
    const key = `${seat} ${round}`;
    const turn = turns.get(key) ?? { seat, round, events: [], change: {}, last: move, decisive: { move, by: 0 } };
    turns.set(key, turn);
    return turn;
  };
  // A choice and its taking back cancel out, and neither decided anything.
  const undone = new Set(
    frames.flatMap(({ events }, move) =>
      events.flatMap((event) => (event.type === 'tookBack' ? [move, event.move] : [])),
    ),
  );
  frames.forEach((frame, move) => {
    if (move <= start || frame.table.game === frames[move - 1]?.table.game) return;
    const turn = turnOf(moverIn(frame, frames[move - 1]), move);
    turn.last = move;
    for (const [seat, chance] of Object.entries(chances[move] ?? {})) {
      const change = chance - (chances[move - 1]?.[seat] ?? 0);
      turn.change[seat] = (turn.change[seat] ?? 0) + change;
      if (!undone.has(move) && Math.abs(change) > turn.decisive.by) turn.decisive = { move, by: Math.abs(change) };
    }
    for (const event of undone.has(move) ? [] : frame.events) {
      const seat = seatIn(event);
      if (event.type === 'roundBegan') round = event.round;
      else (seat ? turnOf(seat, move) : turn).events.push(event);
    }
  });
  return [...turns.values()].sort((a, b) => a.last - b.last);
}
