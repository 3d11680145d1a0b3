import { hears, pick, sample, seededDice, seededRandom } from '@monster-trainer/engine/core';
import { DEFAULT_OPTIONS } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LOG_LENGTH } from '../../../stage/event-log.ts';
import { speed } from '../../../stage/speed.ts';
import { CampaignPlayback } from './playback.ts';

/** Random play by one trainer, as that trainer sees it. */
function played(count: number) {
  const world = { dice: seededDice(7), now: 0 };
  const random = seededRandom(7);
  let step = ichiPlains.setup(DEFAULT_OPTIONS, ['a'], world);
  return Array.from({ length: count }, (_, move) => {
    const events = step.events.filter(({ to }) => hears(to, 'a')).map(({ event }) => event);
    const view = ichiPlains.view(step.state, 'a');
    const open = ichiPlains.choices(view).filter(({ shut, free }) => !shut && !free);
    const command = sample(pick(random, open), random);
    const applied = ichiPlains.apply(step.state, { by: 'seat', seat: 'a', command }, world);
    if (!applied.ok) throw new Error(applied.refusal.code);
    step = applied;
    return { move, events, view };
  });
}

const MOVES = played(200);

/** A playback with a board attached, which has just been given the first move that opens with an attack. */
function attacking() {
  const index = MOVES.findIndex(({ events }) => events[0]?.type === 'attacked');
  const [previous, move] = MOVES.slice(index - 1);
  if (!previous || !move) throw new Error('The campaign has no attack');
  const playback = new CampaignPlayback();
  playback.attach();
  playback.jump(previous.view, []);
  playback.play(move, move.view);
  return { playback, previous, move };
}

const logged = ({ log }: CampaignPlayback) => log.value.map(({ event }) => event);

beforeEach(() => {
  vi.useFakeTimers();
  speed.value = 'normal';
});
afterEach(() => vi.useRealTimers());

test('every event is logged once, in order, whatever interrupts', () => {
  const playback = new CampaignPlayback();
  const random = seededRandom(3);
  playback.attach();
  const interruptions = [
    () => playback.skip(),
    () => playback.watch(pick(random, ['map', null])),
    () => (speed.value = pick(random, ['relaxed', 'normal', 'fast', 'instant'] as const)),
  ];
  for (const move of MOVES) {
    playback.play(move, move.view);
    vi.advanceTimersByTime(random() * 1200);
    if (random() < 0.3) pick(random, interruptions)();
  }
  vi.runAllTimers();
  const events = MOVES.flatMap((move) => move.events);
  expect(logged(playback)).toEqual(events.slice(-LOG_LENGTH));
  expect(playback.log.value.at(-1)?.id).toBe(events.length);
  expect(playback.shown.value).toBe(MOVES.at(-1)?.view);
});

test('nothing gives an attack away while its dice are in the air', () => {
  const { playback, previous, move } = attacking();
  expect(playback.display.value.dice).toMatchObject({ event: move.events[0], phase: 'roll' });
  expect(playback.shown.value).toBe(previous.view);
  expect(logged(playback)).toEqual([]);
  vi.advanceTimersToNextTimer();
  expect(logged(playback)[0]).toBe(move.events[0]);
});

test('looking at the map cuts a battle short', () => {
  const { playback, move } = attacking();
  playback.watch('map');
  expect(playback.shown.value).toBe(move.view);
  expect([playback.busy.value, playback.display.value.battle]).toEqual([false, null]);
});
