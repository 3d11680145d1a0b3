// The Gazette on the feud, the slides, the races and the works.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Event, Faction } from '@monster-trainer/engine/ichi';
import { named } from '../../../../ui/text.ts';
import type { Line } from '../chronicle.ts';
import { WORK_DEEDS, wordOutcome } from '../events/story.ts';
import { type LogContext, who } from '../events/voice.ts';
import { atSite, sideName, WORK_NAMES, wordSite, workName } from '../story.ts';
import { placeName, wordMoney } from '../terms.ts';
import type { Cut, Headline } from './headlines.ts';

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

function portraitOf({ open }: LogContext, side: Faction): Cut {
  const look = side === 'truth' ? undefined : open.story.feud?.magnates[side].look;
  return look === undefined ? null : { look };
}

export function storyHeadline({ event, context: t }: Line): Headline | null {
  switch (event.type) {
    case 'chapterDecided':
      return {
        weight: event.ending ? 95 : 68,
        text: event.ending ? `The feud is over: ${event.title}` : event.title,
        standfirst: wordOutcome(event, t),
        cut: portraitOf(t, event.winner),
      };
    case 'chapterOpened':
      return event.number === 1
        ? {
            weight: 68,
            text: `${sideName(t.open, 'baron')} and ${sideName(t.open, 'tycoon')} at odds`,
            cut: portraitOf(t, 'baron'),
          }
        : null;
    case 'truthTold':
      return { weight: 92, text: `${event.title}, says ${who(t, event.seat)}`, cut: { seat: event.seat } };
    case 'raceWon':
      return {
        weight: 71,
        text: `${who(t, event.seat)} beats ${event.digger} to the bottom`,
        cut: { seat: event.seat },
      };
    case 'ruinUncovered':
      return { weight: 58, text: `Ground opens! The race is on for ${named(event.name)}`, cut: { look: event.look } };
    case 'diggersDug':
      return event.bottom
        ? { weight: 46, text: `${event.digger} empties ${placeName(t.open, event.ruin)}`, cut: { look: event.look } }
        : null;
    case 'workBuilt': {
      const seat = event.givers.find((giver) => giver.seat !== null)?.seat;
      return seat
        ? { weight: 57, text: `${workName(t, event)} opens ${atSite(t.open, event.site)}`, cut: { seat } }
        : null;
    }
    case 'sideTaken':
      return event.from && event.side !== 'truth'
        ? { weight: 44, text: `${who(t, event.seat)} turns coat`, cut: portraitOf(t, event.side) }
        : null;
    default:
      return null;
  }
}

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
