// When a player of Ichi Plains is wanted.

import { type Campaign, type IchiPlains, monthOfYear, yearOf } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { gameOver, type Occasion, type Occasions } from '../../alerts/occasion.ts';
import { deskOccasions } from './desk-occasions.ts';
import { partyOccasions } from './party-occasions.ts';

/** A deadline is near with a quarter of the time left, or this much if that is less. */
const LONGEST_WARNING_MINUTES = 12 * 60;

function timeLeft(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes <= 1) return 'a minute';
  return minutes < 120 ? `${minutes} minutes` : `${Math.ceil(minutes / 60)} hours`;
}

function deadlines(game: Campaign, waiting: string[], stage: string, now: number): Occasion[] {
  const { closesAt, options } = game;
  if (closesAt === null || options.deadlineMinutes === null || game.closing) return [];
  const at = closesAt - Math.min(LONGEST_WARNING_MINUTES, Math.ceil(options.deadlineMinutes / 4)) * 60_000;
  const closing = game.phase === 'league' ? 'This round of IPRIC' : 'The month';
  const text = `${closing} closes within ${timeLeft(closesAt - now)}, and you have not finished.`;
  // Not the closing time: a pause or an outage moves that, and is no reason for a second warning.
  const id = `${stage} ${options.deadlineMinutes}`;
  return waiting.map((seat) => ({ seat, kind: 'deadline', id, text, at, until: closesAt }));
}

export const campaignOccasions: Occasions<IchiPlains> = (game, nameOf, now) => {
  const { month, seats, bracket } = game;
  if (game.phase === 'over') return gameOver(seats, 'The campaign is over.');
  const waiting = ichiPlains.waitingOn(game);
  const until = game.closing ? now : (game.closesAt ?? undefined);
  if (game.phase === 'league') {
    const id = `${month} ${bracket?.rounds.length}`;
    const text = 'Your IPRIC match is waiting.';
    const matches = waiting.map((seat): Occasion => ({ seat, kind: 'turn', id, text, until }));
    return [...matches, ...deadlines(game, waiting, id, now)];
  }
  if (game.phase !== 'month') return [];
  const text = `Month ${monthOfYear(month)} of year ${yearOf(month)} has begun.`;
  const beacons = Object.entries(game.beacons).flatMap(([id, { seat: stuck, place }]) => {
    if (!stuck) return [];
    const name = game.trainers[stuck]?.name || nameOf(stuck);
    const call = `${name} is Stuck and Helpless near ${game.region.settlements[place]?.name}, and has lit a beacon.`;
    return seats.filter((seat) => seat !== stuck).map((seat): Occasion => ({ seat, kind: 'beacon', id, text: call }));
  });
  return [
    ...seats.map((seat): Occasion => ({ seat, kind: 'month', id: month, text, until })),
    ...beacons,
    ...partyOccasions(game, nameOf),
    ...deskOccasions(game, nameOf, now),
    ...deadlines(game, waiting, `${month}`, now),
  ];
};
