// The threads of a campaign: one for each party, and one for each scene that is being met.
import { commitmentOf } from '@monster-trainer/engine/core';
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import type { GameThread, Writing } from '../../threads/access.ts';

type Campaign = IchiPlains['state'];

/** A party's thread is for all who have been in it. It stays open that month, for those who read the tale afterwards. */
const parties = (game: Campaign): GameThread[] =>
  Object.entries(game.rosters)
    .filter(([id, { month }]) => month === game.month || id in game.parties)
    .map(([id, { month, towards, seats }]) => ({
      id: `party:${id}`,
      kind: 'party',
      title: `Party: ${towards}, month ${month}`,
      seats,
    }));

/** A scene keeps its thread through its branches, which all fall on one day of one expedition. */
function scenes({ trainers, month }: Campaign): GameThread[] {
  const threads = new Map<string, GameThread>();
  for (const { seat, party, expedition } of Object.values(trainers)) {
    if (expedition?.leg.at !== 'meeting') continue;
    const goal = commitmentOf(JSON.stringify(expedition.goal)).slice(0, 8);
    const id = `scene:${month}-${party ?? seat}-${goal}-${expedition.day}`;
    const thread = threads.get(id) ?? { id, kind: 'scene', title: expedition.leg.meeting.title, seats: [] };
    threads.set(id, { ...thread, seats: [...thread.seats, seat] });
  }
  return [...threads.values()];
}

export const campaignWriting: Writing<IchiPlains> = { threads: (game) => [...parties(game), ...scenes(game)] };
