import { readFileSync } from 'node:fs';
import { suggest, winChances } from '@monster-trainer/bots';
import { seededDice, seededRandom } from '@monster-trainer/engine/core';
import { monsterTrainer, PRESETS } from '@monster-trainer/engine/trainer';
import { openReplay, trainerRoom } from '@monster-trainer/protocol';
import { expect, test } from 'vitest';
import { emblemsOf, pinsOf } from '../../../table/review/plot.ts';
import { formerRanks } from './former-ranks.ts';
import { reviewOf } from './trainer-review.ts';
import { turnsOf } from './turns.ts';

const NAMES = { s1: 'Ada', s2: 'Bo', s3: 'Cy' };

const chancesIn = (frames) => frames.map(({ table }) => (table.game ? winChances(table.game) : {}));

/** A game's frames. Seats take it in turns to move, so that at once their turns are interleaved. */
function played(options, interrupt = () => null) {
  const [world, random] = [{ dice: seededDice(3), now: 0 }, seededRandom(3)];
  let { state } = monsterTrainer.setup({ ...options, champion: 5 }, Object.keys(NAMES), world);
  let seats = Object.fromEntries(Object.entries(NAMES).map(([seat, name]) => [seat, { name, decision: 0 }]));
  const frames = [{ events: [], table: { game: state, seats } }];
  while (state.phase !== 'over') {
    const waiting = monsterTrainer.waitingOn(state);
    const seat = waiting[frames.length % waiting.length];
    const act = interrupt(state) ?? { by: 'seat', seat, command: suggest(state, seat, random) };
    const applied = monsterTrainer.apply(state, act, world);
    state = applied.state;
    if (act.seat) seats = { ...seats, [seat]: { ...seats[seat], decision: frames.length } };
    frames.push({ events: applied.events.map(({ event }) => event), table: { game: state, seats } });
  }
  return frames;
}

/** The dice are seeded, so every Quick game here has these chances. */
const QUICK_CHANCES = chancesIn(played(PRESETS.quick));

test.each(['classic', 'quick'])('in a %s game, every change of chance belongs to one turn of one player', (preset) => {
  const frames = played(PRESETS[preset]);
  const chances = preset === 'quick' ? QUICK_CHANCES : chancesIn(frames);
  const start = frames.findIndex(({ table }) => table.game.phase === 'playing');
  const turns = turnsOf(frames, chances, start);
  const { winners } = frames.at(-1).table.game;
  for (const seat of Object.keys(NAMES)) {
    const total = turns.reduce((sum, { change }) => sum + (change[seat] ?? 0), 0);
    expect(chances[start][seat] + total).toBeCloseTo(winners.includes(seat) ? 1 / winners.length : 0);
  }
  for (const { seat, events } of turns)
    expect(events.filter((event) => event.seat && event.seat !== seat && event.type !== 'turnBegan')).toEqual([]);
  expect(turns.filter(({ seat }) => seat === null)).toEqual([]);
});

test('a turning point tells the battle that moved the chances, and links to its deciding move', () => {
  const frames = played(PRESETS.quick);
  const won = frames.findIndex(({ events }) => events.some(({ type }) => type === 'beatRival'));
  const { seat, rival } = frames[won].events.find(({ type }) => type === 'beatRival');
  const other = seat === 's1' ? 's2' : 's1';
  const chances = frames.map((_, move) => (move < won ? { [seat]: 0.4, [other]: 0.6 } : { [seat]: 0.7, [other]: 0.3 }));
  const name = NAMES[seat];
  expect(reviewOf(frames, chances).turningPoints).toEqual([
    {
      stop: expect.any(Number),
      move: won,
      seat,
      what: expect.stringMatching(
        `^${name}’s \\S+ beats ${rival}, a Rank.\\d rival, in .+\\. ${name} rises to Rank \\d!$`,
      ),
      effect: `${name}’s chance rises by 30 points, to 70%.`,
      good: true,
    },
  ]);
});

test('a turn is credited to whoever had the seat then', () => {
  const frames = played(PRESETS.quick);
  const handedOver = Math.floor(frames.length / 2);
  for (const { table } of frames.slice(handedOver))
    table.seats = { ...table.seats, s2: { ...table.seats.s2, name: 'Di' } };
  const { stops } = reviewOf(frames, QUICK_CHANCES);
  const movesOf = (name) => stops.flatMap(({ when, move }) => (when.includes(`after ${name}’s`) ? move : []));
  expect(movesOf('Bo').at(-1)).toBeLessThan(handedOver);
  expect(movesOf('Di')[0]).toBeGreaterThanOrEqual(handedOver);
});

test('whoever resigns stays on the chart, and their leaving can be a turning point', () => {
  const resign = { by: 'system', command: { type: 'resign', seat: 's2' } };
  const frames = played(PRESETS.classic, ({ round, order }) => (round === 1 && order.includes('s2') ? resign : null));
  const left = frames.findIndex(({ events }) => events[0]?.type === 'resigned');
  const untilLeft = frames.slice(0, left + 1);
  const { players, turningPoints, stops } = reviewOf(untilLeft, chancesIn(untilLeft));
  expect([players.length, stops.at(-1).values.s2]).toEqual([3, 0]);
  expect(turningPoints).toMatchObject([
    { what: 'Bo resigns.', effect: expect.stringMatching(/^Bo’s chance falls .* 0%/) },
  ]);
});

test('a game that has not reached its first round has nothing to chart', () => {
  expect(reviewOf(played(PRESETS.quick).slice(0, 2), []).stops).toEqual([]);
});

test('a review has its five largest swings at most, in order, and chances that add up', () => {
  const frames = played(PRESETS.quick);
  const { stops, turningPoints } = reviewOf(frames, QUICK_CHANCES);
  for (const { values } of stops) expect(Object.values(values).reduce((a, b) => a + b)).toBeCloseTo(1);
  const order = turningPoints.map(({ stop }) => stop);
  expect(order).toEqual(order.toSorted((a, b) => a - b).slice(0, 5));
  expect(order.length).toBeGreaterThan(0);
  expect(formerRanks(frames)).toBeNull();
});

test('a game whose rules changed is judged only from the change, and shows its Ranks until then', () => {
  const frames = played(PRESETS.quick);
  const change = frames.findIndex(({ table }) => table.game.round === 4);
  for (const { table } of frames.slice(0, change)) table.formerRules = true;
  const { stops, turningPoints } = reviewOf(frames, QUICK_CHANCES);
  expect(stops[0]).toMatchObject({ move: change, when: 'When the rules changed' });
  expect(Math.min(...turningPoints.map(({ move }) => move))).toBeGreaterThan(change);
  expect(formerRanks(frames).stops.map(({ chapter }) => chapter)).toEqual(['Start', 'Round 1', 'Round 2', 'Round 3']);
});

test('a replay of the first format is not judged, and shows the Ranks that were reached', () => {
  const text = readFileSync(new URL('../../../../../server/fixtures/format-1/replay.json', import.meta.url), 'utf8');
  const frames = openReplay(text, trainerRoom);
  expect(reviewOf(frames, []).stops).toEqual([]);
  const { trainers, round } = frames.at(-1).table.game;
  const { stops, turningPoints } = formerRanks(frames);
  expect([stops.length, turningPoints]).toEqual([round + 1, []]);
  expect(stops.at(-1).values).toEqual(
    Object.fromEntries(Object.values(trainers).map(({ seat, rank }) => [seat, rank])),
  );
});

test('pins at the same place are moved apart, and emblems keep clear of them and of each other', () => {
  const review = {
    measure: { ticks: [0, 1] },
    players: [{ seat: 's1' }, { seat: 's2' }],
    stops: [0.5, 0.5, 0.9, 0.7, 1].map((chance) => ({ values: { s1: chance, s2: 1 - chance } })),
    turningPoints: [2, 2].map((stop) => ({ stop, seat: 's1' })),
  };
  const pins = pinsOf(review);
  expect(pins.map(({ x, y }) => [x, y])).toEqual([
    [50, 10],
    [50, 22],
  ]);
  expect(emblemsOf(review, pins)).toMatchObject({ s1: { x: 75 }, s2: { x: 50 } });
});
