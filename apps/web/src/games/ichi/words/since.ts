// What a returning player has missed.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Event } from '@monster-trainer/engine/ichi';
import { type Chapter, seatsIn } from './chronicle.ts';
import { wordEvent } from './events.ts';
import { type Edition, editionOf, noticesIn } from './gazette.ts';
import { journalPage, type Paragraph } from './journal.ts';

export interface Missed extends Pick<Edition, 'month' | 'reports' | 'notices'> {
  /** The month itself began in the player's absence. */
  began: boolean;
  /** What befell their own trainer, and what was offered or decided for them. */
  yours: Paragraph[];
}

/** The journal leaves these out, but they are what a returning player must hear. */
const OFFERS: Event['type'][] = ['proposed', 'declined'];

/** Only the months with something worth telling. */
export function missedIn(chapters: Chapter[], seat: SeatId | null): Missed[] {
  return chapters.flatMap((chapter) => {
    const { month, lines } = chapter;
    const { reports } = editionOf(chapter);
    const offers = lines
      .filter(({ event }) => seat && OFFERS.includes(event.type) && seatsIn(event).includes(seat))
      .map(({ event, context }) => ({ lead: '', text: wordEvent(event, context) ?? '' }));
    const missed = {
      month,
      began: lines.some(({ event }) => event.type === 'monthBegan'),
      yours: [...((seat && journalPage(chapter, seat, seat)?.paragraphs) || []), ...offers],
      reports: reports.filter((report) => report.seat !== seat),
      notices: noticesIn(lines),
    };
    return missed.began || missed.yours.length + missed.reports.length + missed.notices.length > 0 ? [missed] : [];
  });
}
