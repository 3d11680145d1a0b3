// What a group's chat is told of a campaign: each month's Gazette, beacons, and each year's Champion.
import { named, type SeatId, withoutTakenBack } from '@monster-trainer/engine/core';
import { type Campaign, type IchiPlains, monthOfYear, yearOf } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { GAZETTE, headlinesOf, placeName } from '@monster-trainer/protocol/ichi';
import type { Bulletin, Bulletins } from '../../alerts/group/bulletins.ts';

type Players = Record<SeatId, { name: string }>;

const TITLE = 'Ichi Plains';
const MOST_HEADLINES = 6;

const nameOf = (game: Campaign, players: Players, seat: SeatId): string =>
  game.trainers[seat]?.name || (players[seat]?.name ?? 'Somebody');

/** The edition of the month before this one. It is made from the spectator's view and journal, as the page's is. */
const gazette = (game: Campaign, players: Players): Bulletin<IchiPlains> => ({
  kind: 'gazette',
  id: game.month - 1,
  async word(journal) {
    const { month } = game;
    const names = Object.fromEntries(Object.keys(players).map((seat) => [seat, nameOf(game, players, seat)]));
    const context = { open: ichiPlains.view(game, null).open, players, names };
    const reports = withoutTakenBack(await journal(month - 1)).map((entry) => ({ ...entry, context }));
    const [lead, ...rest] = new Set(headlinesOf(reports).map(({ text }) => text));
    return {
      title: `${GAZETTE}, No. ${month - 1}`,
      text: lead ?? 'A quiet month on the plains',
      more: [
        ...rest.slice(0, MOST_HEADLINES - 1).map((headline) => `• ${headline}`),
        `Month ${monthOfYear(month)} of year ${yearOf(month)} has begun.`,
      ],
    };
  },
});

const beacons = (game: Campaign, players: Players): Bulletin<IchiPlains>[] =>
  Object.entries(game.beacons).flatMap(([id, { seat, place }]) => {
    if (!seat) return [];
    const word = () => ({
      title: TITLE,
      text: `${named(nameOf(game, players, seat))} is Stuck and Helpless near ${placeName(game, place)}, and has lit a beacon.`,
    });
    return { kind: 'beacon', id, by: seat, word };
  });

const crowning = ({ champions }: Campaign, players: Players): Bulletin<IchiPlains>[] =>
  champions.slice(-1).map(({ year, seat, name }) => ({
    kind: 'result',
    id: year,
    word: () => ({
      title: TITLE,
      text: `${named(name || ((seat && players[seat]?.name) ?? 'Somebody'))} is IPRIC Champion of year ${year}.`,
    }),
  }));

export const campaignBulletins: Bulletins<IchiPlains> = (game, players) => [
  ...(game.phase === 'month' && game.month > 1 ? [gazette(game, players)] : []),
  ...beacons(game, players),
  ...crowning(game, players),
];
