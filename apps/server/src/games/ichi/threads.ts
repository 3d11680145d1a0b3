// The threads of a campaign: one for each scene that is being met.
import { commitmentOf } from '@monster-trainer/engine/core';
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import type { GameThread, Writing } from '../../threads/access.ts';

type Campaign = IchiPlains['state'];

/** A scene keeps its thread through its branches, which all fall on one day of one expedition. */
function scenes({ trainers, month }: Campaign): GameThread[] {
  const threads = new Map<string, GameThread>();
  for (const { seat, expedition } of Object.values(trainers)) {
    if (expedition?.leg.at !== 'meeting') continue;
    const id = `scene:${month}-${seat}-${expedition.day}-${commitmentOf(JSON.stringify(expedition.goal)).slice(0, 8)}`;
    const thread = threads.get(id) ?? { id, kind: 'scene', title: expedition.leg.meeting.title, seats: [] };
    threads.set(id, { ...thread, seats: [...thread.seats, seat] });
  }
  return [...threads.values()];
}

export const campaignWriting: Writing<IchiPlains> = { threads: scenes };
