// What the game is waiting for, in a few words.
import type { SeatId } from '@monster-trainer/engine/core';
import { battleOf, challengerOf, type Game, type Turn, waitingOn } from '@monster-trainer/engine/trainer';
import { listOf } from '../../../ui/text.ts';

const DOING: Record<Turn['step'], string> = {
  option: 'choosing what to do',
  move: 'travelling',
  buyMarks: 'training',
  finds: 'choosing a battle',
  battle: 'in battle',
  ranch: 'making room in the team',
  leave: 'moving on',
  challenge: 'picking an opponent',
  declared: 'waiting to duel',
  defend: 'waiting to duel',
};

export function wordDoing(game: Game, seat: SeatId): string {
  if (!game.trainers[seat]) return 'building a Trainer';
  if (battleOf(game, seat)) return DOING.battle;
  return challengerOf(game, seat) ? 'picking a defender' : DOING[game.turns[seat]?.step ?? 'option'];
}

export function wordWaiting(game: Game, nameOf: (seat: SeatId) => string): string {
  const names = waitingOn(game).map(nameOf);
  if (names.length === 0) return 'The game is over';
  return `Waiting for ${names.length > 2 ? `${names.length} players` : listOf(names)}`;
}

export const wordRound = ({ round, lastRound }: Game): string =>
  round === 0 ? 'Setting up' : `Round ${round}${lastRound === null ? '' : ` of ${lastRound}`}`;
