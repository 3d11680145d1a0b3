// The monthly gazette of what everyone did. It prints public entries alone, whoever reads it.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Event, type Season, seasonOf } from '@monster-trainer/engine/ichi';
import { type Cut, headlinesOf } from '@monster-trainer/protocol/ichi';
import { type Chapter, type Line, seatsIn } from './chronicle.ts';
import { wordOutcome } from './events/story.ts';
import { who } from './events/voice.ts';
import { wordEvent } from './events.ts';
import { reportOn } from './gazette/reports.ts';
import { STORY_NOTICES } from './gazette/story.ts';

export { GAZETTE } from '@monster-trainer/protocol/ichi';

export interface Edition {
  month: number;
  headline: string;
  /** The sentence under the headline. */
  standfirst: string;
  cut: Cut;
  reports: { seat: SeatId; name: string; text: string }[];
  /** News of the region, and all that the referee did. */
  notices: string[];
}

const NOTICES: Event['type'][] = [
  ...STORY_NOTICES,
  'news',
  'granted',
  'setRight',
  'wroteHome',
  'placeFound',
  'questEnded',
  'routeOpened',
  'beaconSeen',
  'callPosted',
  'designAppeared',
  'leagueBegan',
  'leagueSkipped',
  'crowned',
  'lost',
  'carriedOn',
  'campaignEnded',
];

const QUIET_MONTHS: Record<Season, [headline: string, standfirst: string]> = {
  thaw: ['Creeks rise, little else does', 'Mud is general across the plains, and there is no other news.'],
  scorch: ['Too hot for news', 'The plains lie still under the sun, and so does our correspondent.'],
  frost: ['All quiet under the frost', 'Folk are keeping to their stoves, and we cannot blame them.'],
};

export const noticesIn = (lines: Line[]): string[] =>
  lines.flatMap(({ own, event, context }) => (!own && NOTICES.includes(event.type) && wordEvent(event, context)) || []);

/** The log's own sentence, unless that would say the headline again. */
const standfirstOf = ({ event, context }: Line): string | null =>
  event.type === 'chapterDecided' ? wordOutcome(event, context) : wordEvent(event, context);

export function editionOf({ month, lines: all }: Chapter): Edition {
  const lines = all.filter(({ own }) => !own);
  const [lead] = headlinesOf(lines);
  const [quiet, excuse] = QUIET_MONTHS[seasonOf(month)];
  // Whoever made the front page is reported first.
  const seats = new Set([...(lead ? [lead.line] : []), ...lines].flatMap(({ event }) => seatsIn(event)));
  const reports = [...seats].flatMap((seat) => {
    const theirs = lines.filter(({ event }) => seatsIn(event).includes(seat));
    const [text, last] = [reportOn(seat, theirs), theirs.at(-1)];
    return text && last ? [{ seat, name: who(last.context, seat), text }] : [];
  });
  return {
    month,
    headline: lead?.text ?? quiet,
    standfirst: (lead && standfirstOf(lead.line)) ?? excuse,
    cut: lead?.cut ?? null,
    reports,
    notices: noticesIn(lines.filter((line) => line !== lead?.line)),
  };
}
