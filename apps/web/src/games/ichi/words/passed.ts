// What the player's last move came to, as the entries of one card: checks with their results, stories, and nights.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Event, EventOf, RolledCheck } from '@monster-trainer/engine/ichi';
import { count, named } from '../../../ui/text.ts';
import { wordStake } from './actions/prospect.ts';
import { letterHome } from './events/desk.ts';
import { tellRescue } from './events/expedition.ts';
import { type LogContext, wordEvent } from './events.ts';
import { signed, TAG_NAMES, thingName, wordFaces, wordThings } from './terms.ts';

export interface Result {
  text: string;
  good: boolean;
  healing?: boolean;
}

export interface Entry {
  id: number;
  /** A night is the least of them, and a card of quiet nights alone is kept off a battle. */
  kind: 'story' | 'night';
  text: string;
  /** A person's own writing, which follows the text with its formatting. */
  prose?: string;
  results: Result[];
}

/** These concern everyone. */
const TIDINGS: Event['type'][] = [
  'chapterDecided',
  'truthTold',
  'closed',
  'ruinUncovered',
  'workBuilt',
  'leagueSkipped',
  'routeOpened',
  'wroteHome',
];

const STORIES: Event['type'][] = [
  'landmark',
  'remnant',
  'secret',
  'answer',
  'heard',
  'gymChallenged',
  'gymDecided',
  'rivalMet',
  'rivalSpoke',
  'lessonLearned',
  'trickLearned',
  'bondStage',
  'rangerSought',
  'aftermath',
  'lost',
  'epilogue',
  'rescueTold',
  'weedsKilled',
  'raceWon',
  'inherited',
  'workUsed',
  ...TIDINGS,
];

/** What follows one of these is no result of the entry before it. */
const BREAKS: Event['type'][] = ['dayBroke', 'descended', 'met', 'sighted', 'battleBegan', 'returned', 'monthEnded'];

const verdictOf = (check: RolledCheck): Result => ({
  text: `${TAG_NAMES[check.tag]} ${check.passed ? 'passed' : 'failed'}: rolled ${wordFaces(check)}, needing ${check.target}${check.target > 1 ? ' or under' : ''}`,
  good: check.passed,
});

function wordBefalling({ name, what, amount }: EventOf<'befell'>): Result {
  const changes = { heal: `+${amount} hp`, hurt: `−${amount} hp`, bond: `+${amount} Bond`, poison: 'poisoned' };
  return {
    text: `${named(name)} ${changes[what]}`,
    good: what === 'heal' || what === 'bond',
    healing: what === 'heal',
  };
}

function resultOf(event: Event, { open }: LogContext): Result | null {
  switch (event.type) {
    case 'xp':
      return {
        text: `${event.names.length > 1 ? 'Team' : named(event.names.join())} ${signed(event.amount)} XP`,
        good: event.amount > 0,
      };
    case 'rank':
    case 'money':
      return { text: wordStake({ is: event.type, amount: event.amount }), good: event.amount > 0 };
    case 'delayed':
    case 'shortcut':
      return {
        text: wordStake({ is: 'days', amount: event.type === 'delayed' ? -1 : 1 }),
        good: event.type === 'shortcut',
      };
    case 'gained':
      return {
        text: `${wordThings(open.almanac, event.thing, event.count)}${event.stored > 0 ? ', to storage' : ''}`,
        good: true,
      };
    case 'mislaid':
      return { text: `${thingName(open.almanac, event.thing)} lost`, good: false };
    case 'injured':
      return { text: `injured: ${count(event.filled, 'slot')} filled`, good: false };
    case 'stuck':
      return { text: wordStake({ is: 'stuck' }), good: false };
    case 'befell':
      return wordBefalling(event);
    case 'swayed':
      return { text: `+${event.amount} sway`, good: true };
    case 'gainedOn':
      return { text: event.edge === 'wear' ? 'worn down' : 'soothed', good: true };
    case 'befriended':
      return { text: `${named(event.name)} is a friend`, good: true };
    default:
      return null;
  }
}

function wordNight({ fed, sheltered, warm, rested }: EventOf<'camped'>): string {
  if (rested) return `That night: rest, on a ${warm ? 'warm meal' : 'cold supper'}.`;
  return `That night: no rest, for want of ${fed ? 'shelter' : sheltered ? 'food' : 'food and shelter'}: −1 to checks.`;
}

const TRIES: Record<EventOf<'checked'>['purpose'], string> = {
  tracking: 'You cast about for tracks.',
  searching: 'You search the country.',
  climbingOut: 'You try the climb out.',
  forage: 'You forage for supper.',
  shelter: 'You work at a shelter.',
};

function entryOf(event: Event, context: LogContext, seat: SeatId): Omit<Entry, 'id'> | null {
  // The rescuer has just read the opening.
  if (event.type === 'rescueTold' && event.seat === seat)
    return { kind: 'story', text: tellRescue(event.outcome, event, context), results: [] };
  if (event.type === 'approached' || event.type === 'stanceSettled')
    return { kind: 'story', text: event.text, results: event.check ? [verdictOf(event.check)] : [] };
  if (event.type === 'wroteHome') {
    const { lost, letter } = letterHome(event, context);
    return { kind: 'story', text: `A letter went home to ${named(lost)}’s people:`, prose: letter, results: [] };
  }
  if (event.type === 'checked') return { kind: 'night', text: TRIES[event.purpose], results: [verdictOf(event.check)] };
  if (event.type === 'camped') return { kind: event.rested ? 'night' : 'story', text: wordNight(event), results: [] };
  return STORIES.includes(event.type) ? { kind: 'story', text: wordEvent(event, context) ?? '', results: [] } : null;
}

const isFor = (event: Event, seat: SeatId): boolean =>
  TIDINGS.includes(event.type) ||
  ('seat' in event && event.seat === seat) ||
  (event.type === 'rescueTold' && event.whom === seat);

const TEAM_HEALS: Result = { text: 'the team heals', good: true, healing: true };

/** Six legamon that heal are one result. */
function add({ results }: Entry, result: Result, event: Event): void {
  const last = results.at(-1);
  const again = event.type === 'befell' && event.what === 'heal' && last?.healing;
  if (again) results.splice(-1, 1, TEAM_HEALS);
  else results.push(result);
}

export function entriesOf(lines: readonly { id: number; event: Event }[], context: LogContext, seat: SeatId): Entry[] {
  const entries: Entry[] = [];
  let current: Entry | undefined;
  for (const { id, event } of lines) {
    if (BREAKS.includes(event.type) && (!('seat' in event) || event.seat === seat)) current = undefined;
    if (!isFor(event, seat)) continue;
    const entry = entryOf(event, context, seat);
    const result = resultOf(event, context);
    if (entry) {
      // A rumour or a remnant is one result of a check among others, which stay with the check.
      const within = current && (event.type === 'heard' || event.type === 'remnant' || event.type === 'rescueTold');
      entries.push({ id, ...entry });
      if (!within) current = entries.at(-1);
    } else if (result && current) add(current, result, event);
  }
  return entries.filter(({ text, results }) => text !== '' || results.length > 0);
}
