import { pick, type SeatId, sample, seededDice, seededRandom } from '@monster-trainer/engine/core';
import { type Event, type Game, monsterTrainer, type Pace, PRESETS } from '@monster-trainer/engine/trainer';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { TOO_FAR_BEHIND } from '../../../stage/playback.ts';
import { speed } from '../../../stage/speed.ts';
import { type PlayedMove, TrainerPlayback } from './playback.ts';

/** Random play by three seats, with every state a fresh copy, as it is when it comes over the wire. */
function played(pace: Pace): PlayedMove[] {
  const world = { dice: seededDice(7), now: 0 };
  const random = seededRandom(7);
  let step = monsterTrainer.setup({ ...PRESETS.quick, champion: 20, pace }, ['a', 'b', 'c'], world);
  return Array.from({ length: 1500 }, (_, number) => {
    const move = { number, events: step.events.map(({ event }) => event), game: structuredClone(step.state) };
    const seat = pick(random, monsterTrainer.waitingOn(step.state));
    const open = monsterTrainer.choices(monsterTrainer.view(step.state, seat)).filter((one) => !one.shut && !one.free);
    const command = sample(pick(random, open), random);
    const applied = monsterTrainer.apply(step.state, { by: 'seat', seat, command }, world);
    if (!applied.ok) throw new Error(applied.refusal.code);
    step = applied;
    return move;
  });
}

const GAMES = { inTurn: played('inTurn'), allAtOnce: played('allAtOnce') };

/** A playback with a Board attached, stopped just before the first move that `wanted` accepts. */
function before(pace: Pace, wanted: (events: Event[], game: Game) => boolean) {
  const moves = GAMES[pace];
  const index = moves.findIndex(({ events }, at) => {
    const previous = moves[at - 1];
    return previous && wanted(events, previous.game);
  });
  const [previous, move, ...later] = moves.slice(index - 1);
  if (!previous || !move) throw new Error('The game has no such move');
  const revealed: Event[] = [];
  const playback = new TrainerPlayback((event) => revealed.push(event));
  const detach = playback.attach();
  playback.jump(previous.game);
  const [first] = move.events;
  const seat: SeatId = first && 'seat' in first ? first.seat : '';
  return { playback, revealed, detach, game: previous.game, move, later, seat };
}

const opensWith = (type: Event['type']) => (events: Event[]) => events[0]?.type === type;
const twoBattles = (events: Event[], game: Game) =>
  Object.keys(game.battles).length === 2 && events.some(({ type }) => type === 'battleEnded');

function timeToFinish(playback: { busy: { value: boolean } }): number {
  const start = Date.now();
  while (playback.busy.value) vi.advanceTimersToNextTimer();
  return Date.now() - start;
}

beforeEach(() => {
  vi.useFakeTimers();
  speed.value = 'normal';
});
afterEach(() => vi.useRealTimers());

describe('revealing', () => {
  test.each(['inTurn', 'allAtOnce'] as const)('%s: every event is revealed once, in order, come what may', (pace) => {
    const revealed: [Event, number][] = [];
    const playback = new TrainerPlayback((event, number) => revealed.push([event, number]));
    const random = seededRandom(3);
    playback.attach();
    const meddling = [
      () => playback.skip(),
      () => playback.attach()(),
      () => (playback.me.value = pick(random, ['a', null])),
      () => (playback.follow.value = pick(random, ['action', 'map', { seat: 'b' }] as const)),
      () => (playback.chosenView.value = pick(random, ['map', { battle: 'c' }] as const)),
      () => (playback.picking.value = random() < 0.3),
      () => (speed.value = pick(random, ['relaxed', 'normal', 'fast', 'instant'] as const)),
    ];
    for (const move of GAMES[pace]) {
      playback.play(move);
      vi.advanceTimersByTime(random() * 1200);
      if (random() < 0.3) pick(random, meddling)();
    }
    vi.runAllTimers();
    expect(revealed).toEqual(GAMES[pace].flatMap(({ events, number }) => events.map((event) => [event, number])));
    expect(playback.shown.value).toBe(GAMES[pace].at(-1)?.game);
    expect(playback.busy.value).toBe(false);
  });

  test('nothing gives a roll away while its dice are in the air', () => {
    const { playback, revealed, game, move } = before('inTurn', opensWith('madeMoney'));
    playback.play(move);
    expect(playback.display.value.dice).toMatchObject({ event: move.events[0], revealed: false });
    expect([playback.shown.value, revealed, playback.busy.value]).toEqual([game, [], true]);
    vi.advanceTimersToNextTimer();
    expect([playback.shown.value, revealed]).toEqual([move.game, move.events]);
  });

  test('Health falls blow by blow, each when its own roll has been shown', () => {
    const hits = (events: Event[]) => events.filter((event) => event.type === 'attacked' && event.damage > 0);
    const { playback, revealed, game, move, seat } = before('inTurn', (events, { battles }) => {
      return hits(events).length === 2 && Object.keys(battles).length > 0 && events.at(-1)?.type === 'attacked';
    });
    const wounded = () =>
      (['home', 'away'] as const).filter(
        (side) =>
          playback.shown.value?.battles[seat]?.[side].monster.health !== game.battles[seat]?.[side].monster.health,
      );
    playback.play(move);
    while (playback.busy.value) {
      expect(wounded()).toHaveLength(hits(revealed).length);
      vi.advanceTimersToNextTimer();
    }
  });

  test('an obedience roll starts small whichever way it will fall', () => {
    const { playback, move } = before('inTurn', ([event]) => event?.type === 'obedience' && !event.obeyed);
    playback.play(move);
    expect(playback.display.value).toMatchObject({ dice: null, aside: { revealed: false } });
    vi.advanceTimersToNextTimer();
    expect(playback.display.value).toMatchObject({ dice: { revealed: true }, aside: null });
  });

  test('a battle that begins and ends within one move is watched to its banner', () => {
    const { playback, move, seat } = before(
      'inTurn',
      (events) => events[0]?.type === 'battleBegan' && events.some(({ type }) => type === 'battleEnded'),
    );
    playback.play(move);
    while (!playback.display.value.ending && playback.busy.value) vi.advanceTimersToNextTimer();
    expect(playback.display.value.battle?.seat).toBe(seat);
    vi.runAllTimers();
    expect(playback.display.value).toMatchObject({ battle: null, ending: null, dice: null });
  });

  test('the deal waits for a Board, and holds nothing up', () => {
    const playback = new TrainerPlayback(() => {});
    for (const move of GAMES.inTurn.slice(0, 1)) playback.play(move);
    expect([playback.shown.value?.phase, playback.display.value.deal]).toEqual(['building', 'due']);
    playback.attach();
    expect(playback.display.value.deal).toHaveProperty('start');
  });
});

describe('catching up', () => {
  type Setup = ReturnType<typeof before>;
  test.each<[string, (setup: Setup) => void]>([
    ['skipping', ({ playback }) => playback.skip()],
    ['losing the Board', ({ detach }) => detach()],
    ['choosing instant speed', () => (speed.value = 'instant')],
  ])('%s shows the present at once', (_, interrupt) => {
    const setup = before('inTurn', opensWith('battleBegan'));
    const { playback, revealed, move } = setup;
    playback.play(move);
    interrupt(setup);
    expect([playback.shown.value, revealed, playback.busy.value]).toEqual([move.game, move.events, false]);
  });

  test('a queue that is several moves behind is not animated', () => {
    const { playback, move, later } = before('inTurn', opensWith('madeMoney'));
    playback.play(move);
    const pushes = later.findIndex((next) => {
      playback.play(next);
      return playback.shown.value === next.game;
    });
    expect(pushes + 1).toBeGreaterThanOrEqual(TOO_FAR_BEHIND);
    expect(pushes).toBeLessThan(TOO_FAR_BEHIND * 3);
  });

  test('a queue that is a little behind plays faster', () => {
    const timeFor = (together: boolean) => {
      const { playback, move, later } = before('inTurn', opensWith('battleBegan'));
      let time = 0;
      for (const next of [move, ...later.slice(0, 2)]) {
        playback.play(next);
        if (!together) time += timeToFinish(playback);
      }
      return time + timeToFinish(playback);
    };
    expect(timeFor(true)).toBeLessThan(timeFor(false));
  });

  test('a jump drops no event, and leaves nothing moving', () => {
    const { playback, revealed, game, move } = before('inTurn', opensWith('madeMoney'));
    playback.play(move);
    playback.jump(game);
    vi.runAllTimers();
    expect([playback.shown.value, revealed, playback.display.value.dice]).toEqual([game, move.events, null]);
  });

  test('a disposed playback reveals no more', () => {
    const { playback, revealed, move } = before('inTurn', opensWith('madeMoney'));
    playback.play(move);
    playback.dispose();
    vi.runAllTimers();
    expect(revealed).toEqual([]);
  });
});

describe('focus', () => {
  const otherThan = (seat: SeatId, game: Game) => Object.keys(game.battles).find((other) => other !== seat) ?? null;

  test('my own battle wins over whoever I follow, and the others take no time', () => {
    const { playback, game, move, seat } = before('allAtOnce', twoBattles);
    playback.follow.value = { seat };
    playback.me.value = otherThan(seat, game);
    playback.play(move);
    expect([playback.shown.value, playback.display.value.battle?.seat]).toEqual([move.game, playback.me.value]);
  });

  test('following the action stays with one battle until it ends, then takes the next', () => {
    const { playback, game, move, seat } = before('allAtOnce', twoBattles);
    playback.follow.value = { seat };
    playback.follow.value = 'action';
    playback.play(move);
    expect(playback.display.value.battle?.seat).toBe(seat);
    vi.runAllTimers();
    expect(playback.display.value.battle?.seat).toBe(otherThan(seat, game));
  });

  test('following the map shows no battle', () => {
    const { playback, move } = before('inTurn', opensWith('battleBegan'));
    playback.follow.value = 'map';
    playback.play(move);
    expect([playback.busy.value, playback.display.value.battle]).toEqual([false, null]);
  });

  test('cards to pick bring the map back from someone else’s battle', () => {
    const { playback, move } = before('allAtOnce', twoBattles);
    playback.play(move);
    playback.picking.value = true;
    expect(playback.display.value.battle).toBeNull();
  });

  test('a look away from my battle lasts until it moves on', () => {
    const { playback, move, seat } = before('allAtOnce', twoBattles);
    playback.me.value = seat;
    playback.chosenView.value = 'map';
    expect(playback.display.value.battle).toBeNull();
    playback.play(move);
    expect(playback.display.value.battle?.seat).toBe(seat);
  });

  test('a counter out of focus hops without holding anything up', () => {
    const { playback, move, seat } = before(
      'allAtOnce',
      ([event], game) => event?.type === 'moved' && Object.keys(game.battles).length > 0,
    );
    playback.play(move);
    expect([playback.busy.value, seat in playback.display.value.hops]).toEqual([false, true]);
  });
});
