// A trainer's journal: their month as a story, with the money and the XP kept to the foot of the page.
import type { SeatId } from '@monster-trainer/engine/core';
import { countOf, type Event, type Inventory, stock, thingsIn } from '@monster-trainer/engine/ichi';
import { listOf } from '../../../ui/text.ts';
import { isLogOnly } from './actions/index.ts';
import { type Chapter, type Line, seatsIn } from './chronicle.ts';
import { wordEvent } from './events.ts';
import { signed, WEATHER_NAMES, wordMoney, wordThings } from './terms.ts';

export interface Paragraph {
  /** "Day 2, rain". */
  lead: string;
  text: string;
}

export interface JournalPage {
  month: number;
  paragraphs: Paragraph[];
  /** "+10 Rank", "200c earned". */
  accounts: string[];
}

/** What the accounts tell, or the next sentence does. */
const UNSAID: Event['type'][] = ['xp', 'money', 'rank', 'checked', 'monthEnded', 'proposed', 'declined', 'lateJoined'];
const OPENERS: Event['type'][] = ['setOut', 'returned', 'gymChallenged', 'stuck', 'leagueBegan', 'lost'];

/** Stands for the writer's name. Players' text cannot hold a control character. */
const WRITER = '\u0001';

const firstPerson = (sentence: string): string =>
  sentence
    .replace(new RegExp(`(?<=^|[.!?] )${WRITER}(’s)?`, 'g'), (_, owns) => (owns ? 'My' : 'I'))
    .replaceAll(`${WRITER}’s`, 'my')
    .replaceAll(WRITER, 'me');

/** A run of purchases is told in one sentence. */
function shoppingOf([first, ...rest]: Line[]): string | null {
  if (!first) return null;
  const basket: Inventory = {};
  for (const { event } of [first, ...rest]) {
    if (event.type !== 'bought') break;
    stock(basket, event.thing, event.count);
  }
  const { almanac } = first.context.open;
  return `I laid in ${listOf(thingsIn(basket).map((thing) => wordThings(almanac, thing, countOf(basket, thing))))}.`;
}

/** The story leaves the dice to the log. */
function storyOf({ event, context }: Line, writer: SeatId | null): string | null {
  if (UNSAID.includes(event.type) || isLogOnly(event) || (event.type === 'befell' && event.what === 'heal'))
    return null;
  // A lost trainer does not write their own last line, and a rescue's prose is in the third person.
  if (!writer || event.type === 'lost' || event.type === 'rescueTold') return wordEvent(event, context);
  const plain: Event =
    event.type === 'approached' ? { ...event, check: null } : event.type === 'created' ? { ...event, name: '' } : event;
  const sentence = wordEvent(plain, { ...context, names: { ...context.names, [writer]: WRITER } });
  return sentence && firstPerson(sentence);
}

function accountsOf(events: Event[], seat: SeatId): string[] {
  const sums = { rank: 0, xp: 0, earned: 0, spent: 0 };
  for (const event of events) {
    if (!('seat' in event) || event.seat !== seat) continue;
    if (event.type === 'rank') sums.rank += event.amount;
    if (event.type === 'xp') sums.xp += event.amount * event.names.length;
    if (event.type === 'money') sums[event.amount < 0 ? 'spent' : 'earned'] += Math.abs(event.amount);
    if (event.type === 'sold') sums.earned += event.money;
    if (event.type === 'bought') sums.spent += event.money;
  }
  return [
    sums.rank !== 0 && `${signed(sums.rank)} Rank`,
    sums.xp !== 0 && `${signed(sums.xp)} XP`,
    sums.earned > 0 && `${wordMoney(sums.earned)} in`,
    sums.spent > 0 && `${wordMoney(sums.spent)} out`,
  ].filter((sum) => sum !== false);
}

/**
 * `reader` is the seat that reads it. Their own journal is in the first person; anyone else's is from public entries
 * alone, even for a reader who was told more. Null if the month holds nothing of this trainer.
 */
export function journalPage({ month, lines }: Chapter, seat: SeatId, reader: SeatId | null): JournalPage | null {
  const writer = seat === reader ? seat : null;
  const theirs = lines.filter(({ own, event }) => (writer || !own) && seatsIn(event).includes(seat));
  const paragraphs: Paragraph[] = [];
  for (const [index, line] of theirs.entries()) {
    const { event } = line;
    if (event.type === 'dayBroke')
      paragraphs.push({ lead: `Day ${event.day}, ${WEATHER_NAMES[event.weather].toLowerCase()}`, text: '' });
    else if (event.type !== 'bought' || theirs[index - 1]?.event.type !== 'bought') {
      const sentence = event.type === 'bought' ? shoppingOf(theirs.slice(index)) : storyOf(line, writer);
      const last = paragraphs.at(-1);
      if (!sentence) continue;
      if (last && !OPENERS.includes(event.type)) last.text = `${last.text} ${sentence}`.trimStart();
      else paragraphs.push({ lead: '', text: sentence });
    }
  }
  const accounts = accountsOf(
    theirs.map(({ event }) => event),
    seat,
  );
  return paragraphs.length + accounts.length > 0 ? { month, paragraphs, accounts } : null;
}
