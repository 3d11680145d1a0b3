// The Gazette on the feud, the slides, the races and the works.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Event } from '@monster-trainer/engine/ichi';
import type { Line } from '../chronicle.ts';
import { WORK_DEEDS } from '../events/story.ts';
import { atSite, sideName, WORK_NAMES, wordSite, workName } from '../story.ts';
import { wordMoney } from '../terms.ts';

/** What the region as a whole needs to know, wherever it does not make the front page. */
export const STORY_NOTICES: Event['type'][] = [
  'chapterDecided',
  'chapterOpened',
  'truthTold',
  'closed',
  'reopened',
  'ruinUncovered',
  'diggersDug',
  'workBuilt',
];

/** What a line of the story says of this trainer, without their name. */
export function storyDeed({ event, context: t }: Line, seat: SeatId): string | null {
  if (!('seat' in event) || event.seat !== seat) return null;
  switch (event.type) {
    case 'sideTaken':
      return event.from
        ? `left ${sideName(t.open, event.from)} for ${sideName(t.open, event.side)}`
        : `came out for ${sideName(t.open, event.side)}`;
    case 'truthTold':
      return 'told the plains who was here before';
    case 'raceWon':
      return `got there ahead of ${event.digger}`;
    case 'gave':
      return `gave ${wordMoney(event.amount)} towards a ${WORK_NAMES[event.kind].toLowerCase()} ${atSite(t.open, event.site)}`;
    case 'workUsed':
      return `${WORK_DEEDS[event.kind]} ${workName(t, event)}`;
    case 'rode':
      return `${event.way === 'railway' ? 'took the train to' : 'turned up in'} ${wordSite(t.open, String(event.to))}`;
    default:
      return null;
  }
}
