// The review of a game of Monster Trainer: the chances after each turn, and the turns that moved them most.
import type { SeatId } from '@monster-trainer/engine/core';
import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import type { ChartPoint, Review } from '../../../table/review/review.ts';
import { named, percent } from '../../../ui/text.ts';
import { wordAftermath, wordSwing, wordTurn } from '../words/review.ts';
import { playersIn } from './players.ts';
import { type Chances, type PlayedTurn, turnsOf } from './turns.ts';

const MOST_TURNING_POINTS = 5;
/** A smaller change is within the estimate's own error. */
const LEAST_SWING = 0.05;

const CHANCE: Review['measure'] = {
  name: 'Chance of winning',
  note: 'The Hard bot’s estimate, for players of equal skill.',
  ticks: [0, 0.25, 0.5, 0.75, 1],
  word: percent,
};

/** Whose chance a turn moved most. Between two players the changes are equal, and the turn is its player's. */
function swingOf(turn: PlayedTurn): { seat: SeatId; by: number } | undefined {
  const weight = ([seat, by]: [SeatId, number]) => Math.abs(by) + (seat === turn.seat ? 0.005 : 0);
  const [most] = Object.entries(turn.change).sort((a, b) => weight(b) - weight(a));
  return most && { seat: most[0], by: most[1] };
}

/** Only moves played under today's rules are judged. `chances` has an entry for each frame. */
export function reviewOf(frames: ReplayFrame<MonsterTrainer>[], chances: Chances[]): Review {
  const start = frames.findIndex(({ table }) => table.game && table.game.phase !== 'building' && !table.formerRules);
  const game = frames.at(-1)?.table.game;
  if (!game || start < 0) return { measure: CHANCE, players: [], stops: [], turningPoints: [] };
  const castAt = (move: number) => ({
    map: game.map,
    nameOf: (seat: SeatId) => named(frames[move]?.table.seats[seat]?.name ?? 'Somebody'),
  });
  const turns = turnsOf(frames, chances, start);
  const opening = frames[start - 1]?.table.formerRules
    ? { chapter: `Round ${frames[start]?.table.game?.round}`, when: 'When the rules changed' }
    : { chapter: 'Start', when: 'At the start' };
  const stops: ChartPoint[] = [
    { move: start, ...opening, values: chances[start] ?? {} },
    ...turns.map(({ seat, round, last }) => ({
      move: last,
      chapter: `Round ${round}`,
      when: `Round ${round}${seat ? `, after ${castAt(last).nameOf(seat)}’s turn` : ''}`,
      values: chances[last] ?? {},
    })),
  ];
  const turningPoints = turns
    .flatMap((turn, index) => {
      const swing = swingOf(turn);
      return swing && Math.abs(swing.by) >= LEAST_SWING ? [{ ...swing, turn, stop: index + 1 }] : [];
    })
    .sort((a, b) => Math.abs(b.by) - Math.abs(a.by))
    .slice(0, MOST_TURNING_POINTS)
    .sort((a, b) => a.stop - b.stop)
    .map(({ seat, by, turn, stop }) => ({
      stop,
      seat,
      move: turn.decisive.move,
      what: [
        wordTurn(turn.events, castAt(turn.decisive.move)),
        ...wordAftermath(
          frames[turn.decisive.move]?.events ?? [],
          seat === turn.seat ? null : seat,
          castAt(turn.decisive.move),
        ),
      ].join(' '),
      effect: wordSwing(castAt(turn.decisive.move).nameOf(seat), by, chances[turn.last]?.[seat] ?? 0),
      good: by > 0,
    }));
  return { measure: CHANCE, players: playersIn(frames), stops, turningPoints };
}
