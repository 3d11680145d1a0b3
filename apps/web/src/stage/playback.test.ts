import { effect } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LOG_LENGTH } from './event-log.ts';
import { PlainPlayback } from './plain-playback.ts';
import { type Beat, type Timing, TOO_FAR_BEHIND } from './playback.ts';
import { speed } from './speed.ts';

const TIMINGS: Record<string, Timing> = { roll: { roll: 600, result: 400 }, banner: { roll: 0, result: 1000 } };

/** A game whose state is a number, and in which only a 'roll' and a 'banner' take time. */
class TimedPlayback extends PlainPlayback<number, string> {
  readonly beats: string[] = [];

  get revealed(): string[] {
    return this.log.value.map(({ event }) => event);
  }

  protected override timingOf(event: string): Timing | null {
    return TIMINGS[event] ?? null;
  }

  protected override onBeat({ event, phase, ms }: Beat<string>): void {
    this.beats.push(`${event} ${phase} ${Math.round(ms)}`);
  }
}

/** A playback with a board attached, which has been given these moves. The state after each is its number. */
function playing(...moves: string[][]) {
  const playback = new TimedPlayback();
  const detach = playback.attach();
  playback.jump(0, []);
  for (const [index, events] of moves.entries()) playback.play({ move: index + 1, events }, index + 1);
  const seen = () => [playback.shown.value, playback.revealed, playback.busy.value];
  return { playback, detach, seen };
}

beforeEach(() => {
  vi.useFakeTimers();
  speed.value = 'normal';
});
afterEach(() => vi.useRealTimers());

test('an event is revealed between its roll and its result, with the untimed ones that follow it', () => {
  const { seen } = playing(['before', 'roll', 'after', 'banner']);
  vi.advanceTimersByTime(599);
  expect(seen()).toEqual([0, ['before'], true]);
  vi.advanceTimersByTime(1);
  expect(seen()).toEqual([0, ['before', 'roll', 'after'], true]);
  vi.advanceTimersByTime(400);
  expect(seen()).toEqual([1, ['before', 'roll', 'after', 'banner'], true]);
  vi.advanceTimersByTime(1000);
  expect(seen()).toEqual([1, ['before', 'roll', 'after', 'banner'], false]);
});

test('a move with no events waits its turn, and is then shown', () => {
  const { seen } = playing(['roll'], []);
  expect(seen()).toEqual([0, [], true]);
  vi.runAllTimers();
  expect(seen()).toEqual([2, ['roll'], false]);
});

test.each([
  ['relaxed', ['roll roll 900', 'roll result 600']],
  ['normal', ['roll roll 600', 'roll result 400']],
  ['fast', ['roll roll 330', 'roll result 220']],
  ['instant', ['roll result 0']],
] as const)('at %s speed the beats are %j', (chosen, beats) => {
  speed.value = chosen;
  const { playback } = playing(['roll']);
  vi.runAllTimers();
  expect(playback.beats).toEqual(beats);
});

test('each waiting move that will take time speeds up the one before it', () => {
  const { playback } = playing(['roll'], ['untimed'], ['banner']);
  vi.runAllTimers();
  expect(playback.beats).toEqual(['roll roll 600', 'roll result 250', 'banner result 1000']);
});

test('a queue that falls too far behind skips to the present', () => {
  const { playback } = playing(...Array.from({ length: TOO_FAR_BEHIND }, () => ['roll']));
  expect(playback.shown.value).toBe(0);
  playback.play({ move: 99, events: ['roll'] }, 99);
  expect([playback.shown.value, playback.busy.value]).toEqual([99, false]);
});

test.each<[string, (setup: ReturnType<typeof playing>) => void]>([
  ['skipping', ({ playback }) => playback.skip()],
  ['losing the board', ({ detach }) => detach()],
  ['choosing instant speed', () => (speed.value = 'instant')],
])('%s reveals everything at once, and only once', (_, interrupt) => {
  const setup = playing(['roll', 'after'], ['banner']);
  interrupt(setup);
  expect(setup.seen()).toEqual([2, ['roll', 'after', 'banner'], false]);
  expect(vi.getTimerCount()).toBe(0);
});

test('moves take time while any board is left, and none without one', () => {
  const { playback, detach, seen } = playing(['roll']);
  playback.attach()();
  expect(seen()).toEqual([0, [], true]);
  detach();
  playback.play({ move: 2, events: ['banner'] }, 2);
  expect(seen()).toEqual([2, ['roll', 'banner'], false]);
});

test('a jump drops what was queued, and starts the log again', () => {
  const { playback, seen } = playing(['before', 'roll']);
  playback.jump(7, [{ move: 7, events: ['history'] }]);
  vi.runAllTimers();
  expect(seen()).toEqual([7, ['history'], false]);
});

test('a disposed playback reveals no more', () => {
  const { playback } = playing(['roll']);
  playback.dispose();
  speed.value = 'instant';
  vi.runAllTimers();
  expect(playback.revealed).toEqual([]);
});

test('an effect that plays a move does not come to depend on the playback', () => {
  const { playback } = playing();
  const stop = effect(() => playback.play({ move: 1, events: ['roll'] }, 1));
  vi.runAllTimers();
  stop();
  expect(playback.revealed).toEqual(['roll']);
});

test('a game with no stage shows each move as it arrives, and logs the latest events', () => {
  const playback = new PlainPlayback<string, number>();
  playback.attach();
  playback.play({ move: 1, events: Array.from({ length: LOG_LENGTH }, (_, index) => index) }, 'first');
  playback.play({ move: 2, events: [-1] }, 'second');
  expect([playback.shown.value, playback.busy.value]).toEqual(['second', false]);
  expect(playback.log.value).toHaveLength(LOG_LENGTH);
  expect(playback.log.value.at(-1)).toMatchObject({ move: 2, event: -1 });
});
