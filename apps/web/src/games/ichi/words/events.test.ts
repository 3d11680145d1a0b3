import { hears, pick, type SeatId, sample, seededDice, seededRandom, type Told } from '@monster-trainer/engine/core';
import { DEFAULT_OPTIONS, type Event, ITEM_IDS, type RolledCheck } from '@monster-trainer/engine/ichi';
import { ALMANAC, ichiPlains } from '@monster-trainer/engine/ichi/host';
import { describe, expect, test } from 'vitest';
import { chaptersOf } from './chronicle.ts';
import { wordCheck, wordEvent } from './events.ts';
import { editionOf } from './gazette.ts';
import { journalPage } from './journal.ts';
import { gazetteMarkdown, journalMarkdown } from './markdown.ts';
import { wordRefusal } from './refusals.ts';
import { playersNamed } from './specimens.fixture.ts';
import { thingAbout, wordMonth } from './terms.ts';

const SLIPS = /undefined|\bnull\b|\bfalse\b(?![ a-z])|NaN|\[object|\{(name|place)\}| {2}|\p{Cc}/u;
const MOVES = 4000;

/** Random play, each type of command as often as another, with Rank granted so that IPRIC is reached. */
function playAtRandom(seed: number) {
  const players = playersNamed({ a: 'Ann', b: 'Bo', c: 'Cy' });
  const seats: SeatId[] = Object.keys(players);
  const random = seededRandom(seed);
  const world = { dice: seededDice(seed), now: 0 };
  const dealt = ichiPlains.setup(DEFAULT_OPTIONS, seats, world);
  let { state } = dealt;
  const told: Told<Event>[] = [...dealt.events];
  const refusals = new Map<string, string>();
  for (let move = 0; move < MOVES && !ichiPlains.outcome(state) && state.phase !== 'crowned'; move++) {
    const seat = pick(random, ichiPlains.waitingOn(state));
    const choices = ichiPlains.choices(ichiPlains.view(state, seat));
    for (const { shut } of choices) if (shut) refusals.set(shut.code, wordRefusal(shut, state.almanac));
    const owed = random() < 0.7;
    const open = choices.filter(({ shut, free }) => !shut && !(owed && free));
    const type = pick(random, [...new Set(open.map(({ command }) => command.type))]);
    const choice = pick(
      random,
      open.filter(({ command }) => command.type === type),
    );
    const applied = ichiPlains.apply(
      state,
      move % 200 === 199
        ? { by: 'referee', command: { type: 'grant', seat, grant: { is: 'rank', amount: 40 }, reason: '' } }
        : { by: 'seat', seat, command: sample(choice, random) },
      world,
    );
    if (!applied.ok) continue;
    state = applied.state;
    told.push(...applied.events);
  }
  return { told, refusals, context: { open: ichiPlains.view(state, null).open, players } };
}

describe('a long campaign of random play', () => {
  const { told, refusals, context } = playAtRandom(1);

  test('has a whole sentence for every event', () => {
    expect(new Set(told.map(({ event }) => event.type)).size).toBeGreaterThan(60);
    const sentences = told.map(({ event }) => `${event.type}: ${wordEvent(event, context)}`);
    expect(sentences.filter((sentence) => SLIPS.test(sentence) || !/: [A-Z].*[.!?…]["”’)]?$/.test(sentence))).toEqual(
      [],
    );
  });

  test('has a reason for every shut choice', () => {
    expect(refusals.size).toBeGreaterThan(15);
    for (const reason of refusals.values()) {
      expect(reason).toMatch(/^[A-Z].*\.$/);
      expect(reason).not.toMatch(SLIPS);
    }
  });

  test('makes a journal and a gazette with no slips in them', () => {
    const entries = told.flatMap(({ to, event, chapter }) =>
      chapter && hears(to, 'a') ? [{ move: 0, chapter, event, own: to !== 'all' }] : [],
    );
    const chapters = chaptersOf(entries, context);
    const pages = chapters.flatMap((chapter) => journalPage(chapter, 'a', 'a') ?? []);
    expect(pages.length).toBeGreaterThan(18);
    const lines = (journalMarkdown('Ann', pages) + gazetteMarkdown(chapters.map(editionOf))).split('\n');
    expect(lines.filter((line) => SLIPS.test(line) || /(^|\. )me /.test(line))).toEqual([]);
  });
});

test('a check is told with its odds, the reason for each bonus, and its die', () => {
  const check: RolledCheck = {
    tag: 'climb',
    bonuses: [
      { why: 'item', amount: 1, name: 'Rope' },
      { why: 'knack', amount: 2, name: 'Goat-Footed' },
      { why: 'tired', amount: -1 },
    ],
    target: 3,
    advantage: false,
    helper: null,
    faces: [4],
    passed: false,
  };
  expect(wordCheck(check)).toBe(
    'Climb, 3 in 6 (+1 for Rope, +2 for the Goat-Footed Knack, −1 for a night without rest): rolled 4, a miss.',
  );
});

test('each of the 40 items says what it does, and no two say the same', () => {
  const uses = ITEM_IDS.map((item) => thingAbout(ALMANAC, item));
  expect(new Set(uses).size).toBe(40);
  expect(uses.filter((use) => SLIPS.test(use))).toEqual([]);
});

test('months are named by season and year', () => {
  expect([1, 5, 9, 10].map(wordMonth)).toEqual([
    'Early Thaw, Year 1',
    'High Scorch, Year 1',
    'Late Frost, Year 1',
    'Early Thaw, Year 2',
  ]);
});

test('a lost trainer who went by the player’s name signs the letter with it', () => {
  const { state } = ichiPlains.setup(DEFAULT_OPTIONS, ['a'], { dice: seededDice(1), now: 0 });
  const context = { open: ichiPlains.view(state, null).open, players: playersNamed({ a: 'Ca$&h' }) };
  const lost: Event = { type: 'lost', seat: 'a', name: '', letter: 'Your loving {name}.' };
  expect(wordEvent(lost, context)).toContain('“Your loving Ca$&h.”');
});
