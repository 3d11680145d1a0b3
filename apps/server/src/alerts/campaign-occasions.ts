// When a player of Ichi Plains is wanted.
import { type Campaign, type IchiPlains, monthOfYear, yearOf } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import type { Occasion, Occasions } from './occasion.ts';

/** A deadline is near with a quarter of the time left, or this much if that is less. */
const LONGEST_WARNING_MINUTES = 12 * 60;

function deadlines(game: Campaign, waiting: string[]): Occasion[] {
  const { closesAt, options } = game;
  if (closesAt === null || options.deadlineMinutes === null || game.closing) return [];
  const minutes = Math.min(LONGEST_WARNING_MINUTES, Math.ceil(options.deadlineMinutes / 4));
  const left = minutes < 120 ? `${minutes} minutes` : `${Math.round(minutes / 60)} hours`;
  const text = `${game.phase === 'league' ? 'This round of IPRIC' : 'The month'} closes within ${left}, and you have not finished.`;
  return waiting.map((seat) => ({ seat, kind: 'deadline', id: closesAt, text, at: closesAt - minutes * 60_000 }));
}

export const campaignOccasions: Occasions<IchiPlains> = (game, nameOf) => {
  const { month, seats, bracket } = game;
  const waiting = ichiPlains.waitingOn(game);
  if (game.phase === 'league') {
    const id = `${month} ${bracket?.rounds.length}`;
    const matches = waiting.map((seat): Occasion => ({ seat, kind: 'turn', id, text: 'Your IPRIC match is waiting.' }));
    return [...matches, ...deadlines(game, waiting)];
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
    ...seats.map((seat): Occasion => ({ seat, kind: 'month', id: month, text })),
    ...beacons,
    ...deadlines(game, waiting),
  ];
};
