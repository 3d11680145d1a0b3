import { readFileSync } from 'node:fs';
import { pick, type SeatId, sample, seededDice, seededRandom } from '@monster-trainer/engine/core';
import {
  type Battle,
  type Event,
  type Game,
  monsterTrainer,
  type Pace,
  PRESETS,
} from '@monster-trainer/engine/trainer';
import { openReplay, trainerRoom } from '@monster-trainer/protocol';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { TOO_FAR_BEHIND } from '../../../stage/playback.ts';
import { speed } from '../../../stage/speed.ts';
import { movesInPlay } from './display.ts';
import { type PlayedMove, TrainerPlayback } from './playback.ts';
import { isRolled } from './rolls.ts';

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
const has = (type: Event['type']) => (events: Event[]) => events.some((event) => event.type === type);
const goesOn = has('nextRound');
const hits = (events: Event[]) => events.filter((event) => event.type === 'attacked' && event.damage > 0);
const isOrdinary = ({ kind, away }: Battle) => kind !== 'title' && !away.monster.legendary;
const twoBattles = (events: Event[], game: Game) =>
  Object.keys(game.battles).length === 2 &&
  Object.values(game.battles).every(isOrdinary) &&
  has('battleEnded')(events) &&
  !has('battleBegan')(events);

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
    expect(playback.display.value.dice).toMatchObject([{ event: move.events[0], revealed: false }]);
    expect([playback.shown.value, revealed, playback.busy.value]).toEqual([game, [], true]);
    vi.advanceTimersToNextTimer();
    expect([playback.shown.value, revealed]).toEqual([move.game, move.events]);
  });

  const bothHit = (events: Event[]) => hits(events).length === 2 && opensWith('revealed')(events) && goesOn(events);

  test('both moves are shown first, and then the dice of both are thrown together', () => {
    const { playback, move } = before('inTurn', (events) => bothHit(events) && !has('obedience')(events));
    playback.play(move);
    expect(playback.display.value).toMatchObject({ reveal: move.events[0], dice: [] });
    vi.advanceTimersToNextTimer();
    expect(playback.display.value.dice).toMatchObject(hits(move.events).map((event) => ({ event, revealed: false })));
  });

  test('Health falls blow by blow, each when its own roll has been shown', () => {
    const { playback, revealed, game, move, seat } = before('inTurn', bothHit);
    const wounded = () =>
      (['home', 'away'] as const).filter(
        (side) =>
          playback.shown.value?.battles[seat]?.[side].monster.health !== game.battles[seat]?.[side].monster.health,
      );
    playback.play(move);
    const seen = new Set<number>();
    while (playback.busy.value) {
      expect(wounded()).toHaveLength(hits(revealed).length);
      seen.add(wounded().length);
      vi.advanceTimersToNextTimer();
    }
    expect([...seen]).toEqual([0, 1, 2]);
  });

  test.each(['watched', 'skipped'])(
    'a round that is %s leaves its moves and dice to be read under the next tell',
    (how) => {
      const { playback, move, seat } = before('inTurn', bothHit);
      playback.play(move);
      if (how === 'skipped') playback.skip();
      vi.runAllTimers();
      const { reveal, dice, battle } = playback.display.value;
      expect([reveal, battle]).toEqual([move.events[0], move.game.battles[seat]]);
      expect(dice).toMatchObject(hits(move.events).map((event) => ({ event, revealed: true })));
      expect(movesInPlay(playback.display.value)).toBeNull();
    },
  );

  test('a lost obedience roll stays in the tray, in place of the move that it cost', () => {
    const refuses = (event: Event) => event.type === 'obedience' && !event.obeyed;
    const { playback, move } = before(
      'inTurn',
      (events) => events.some(refuses) && has('attacked')(events) && goesOn(events),
    );
    playback.play(move);
    vi.runAllTimers();
    expect(playback.display.value.dice.map(({ event }) => event.type)).toEqual(['obedience', 'attacked']);
  });

  test('the walk to a battle is seen before the battle', () => {
    const { playback, move, seat } = before(
      'inTurn',
      (events) => opensWith('moved')(events) && has('battleBegan')(events),
    );
    playback.play(move);
    expect([playback.display.value.battle, seat in playback.display.value.hops]).toEqual([null, true]);
    vi.advanceTimersToNextTimer();
    expect(playback.display.value.battle?.seat).toBe(seat);
  });

  test('a battle is watched to its banner, and then the map returns', () => {
    const { playback, move, seat } = before('inTurn', has('battleEnded'));
    playback.play(move);
    while (!playback.display.value.ending && playback.busy.value) vi.advanceTimersToNextTimer();
    expect(playback.display.value.battle?.seat).toBe(seat);
    vi.runAllTimers();
    expect(playback.display.value).toMatchObject({ battle: null, ending: null, dice: [] });
  });

  test('the legendary is announced whatever is being watched, and a press does not take the notice away', () => {
    const { playback, move } = before('allAtOnce', has('legendAppeared'));
    playback.play(move);
    playback.skip();
    expect(playback.display.value.news).toMatchObject([
      { event: { type: 'legendAppeared' }, monsters: [{ legendary: true }] },
    ]);
  });

  test.each([1, 2, 3])('every roll and every battle in a replay of format %i is put on the stage', (format) => {
    const file = new URL(`../../../../../server/fixtures/format-${format}/replay.json`, import.meta.url);
    const frames = openReplay(readFileSync(file, 'utf8'), trainerRoom);
    const playback = new TrainerPlayback(() => {});
    const staged = new Set<Event>();
    playback.attach();
    playback.display.subscribe(({ dice, beat }) => {
      for (const { event } of [...dice, ...(beat ? [beat] : [])]) staged.add(event);
    });
    for (const [number, { events, table }] of frames.entries()) {
      const mover = events.find((event) => 'seat' in event)?.seat;
      // Each move is watched from its own player's seat, since at once only one turn is in view.
      playback.me.value = mover ?? null;
      if (table.game) playback.play({ number, events, game: table.game });
      vi.runAllTimers();
    }
    const shown = frames
      .flatMap(({ events }) => events)
      .filter((event) => isRolled(event) || event.type === 'battleEnded');
    expect(shown.filter(({ type }) => type === 'attacked').length).toBeGreaterThan(0);
    expect(shown.filter((event) => !staged.has(event))).toEqual([]);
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
    expect([playback.shown.value, revealed, playback.display.value.dice]).toEqual([game, move.events, []]);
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

  /** Two battles under way, of which the one that is not about to move is a leg of the title match. */
  function withTitleMatch() {
    const { playback, game, seat } = before('allAtOnce', twoBattles);
    const challenger = otherThan(seat, game);
    playback.follow.value = { seat };
    playback.follow.value = 'action';
    const battles = { ...game.battles, [challenger]: { ...game.battles[challenger], kind: 'title' } };
    return { playback, seat, challenger, game: { ...game, battles } };
  }

  test('a title match takes the stage from any other battle that is being watched', () => {
    const { playback, game, seat, challenger } = withTitleMatch();
    expect(playback.display.value.battle?.seat).toBe(seat);
    playback.play({ number: 0, events: [], game });
    expect(playback.display.value.battle?.seat).toBe(challenger);
  });

  test('a title match leaves a player their own turn, and tells them that it has begun', () => {
    const { playback, game, seat, challenger } = withTitleMatch();
    playback.me.value = seat;
    const began: Event = { type: 'legBegan', seat: challenger, rival: 'Holder', leg: 1, legs: 2 };
    playback.play({ number: 0, events: [began], game });
    expect(playback.display.value).toMatchObject({ battle: { seat }, news: [{ event: began }] });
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
      (events, game) =>
        opensWith('moved')(events) && !has('battleBegan')(events) && Object.keys(game.battles).length > 0,
    );
    playback.play(move);
    expect([playback.busy.value, seat in playback.display.value.hops]).toEqual([false, true]);
  });
});
