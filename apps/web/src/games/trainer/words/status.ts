// What the game is waiting for, in a few words.
import type { SeatId } from '@monster-trainer/engine/core';
import { battleOf, challengerOf, type Game, type Turn, titleLegs, waitingOn } from '@monster-trainer/engine/trainer';
import { listOf } from '../../../ui/text.ts';
import type { Deciding } from './offers/offer.ts';

const DOING: Record<Turn['step'], string> = {
  option: 'choosing what to do',
  move: 'travelling',
  finds: 'choosing a battle',
  battle: 'in battle',
  ranch: 'making room in the team',
  declared: 'waiting to duel',
  booked: 'waiting to duel',
  defend: 'waiting to duel',
};

export function wordDoing(game: Game, seat: SeatId): string {
  const [trainer, battle] = [game.trainers[seat], battleOf(game, seat)];
  if (!trainer) return 'building a Trainer';
  if (battle?.kind === 'title') return `fighting for the title: leg ${trainer.legs.length + 1} of ${titleLegs(game)}`;
  if (battle?.kind === 'duel') return 'choosing a move in secret';
  if (battle?.away.monster.legendary) return 'battling the legendary';
  return challengerOf(game, seat) ? 'picking a defender' : DOING[game.turns[seat]?.step ?? 'option'];
}

/** Why a player with a duel to come has nothing to press. */
export function wordDuelWait({ game, seat, nameOf }: Deciding): string | null {
  const turn = game.turns[seat];
  if (turn?.step === 'declared') return `Your duel with ${nameOf(turn.target)} is settled once everyone has chosen.`;
  if (turn?.step === 'booked') return `Your duel begins when ${nameOf(turn.target)}’s turn is done.`;
  return null;
}

export function wordWaiting(game: Game, nameOf: (seat: SeatId) => string): string {
  const names = waitingOn(game).map(nameOf);
  if (names.length === 0) return 'The game is over';
  return `Waiting for ${names.length > 2 ? `${names.length} players` : listOf(names)}`;
}

export const wordRound = ({ round, lastRound }: Game): string =>
  round === 0 ? 'Setting up' : `Round ${round}${lastRound === null ? '' : ` of ${lastRound}`}`;
