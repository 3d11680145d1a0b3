import { pick, seededDice, seededRandom } from '@monster-trainer/engine/core';
import { DEFAULT_OPTIONS, majorsFrom, placeAfter, playerViewOf } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { expect, test } from 'vitest';
import { suggest } from './suggest.ts';

const JOB = { type: 'job' };

/** Ann leaves orders and misses every month. Bo only ends his. */
function absence(seed = 1) {
  const world = { dice: seededDice(seed), now: 0 };
  const t = {
    state: ichiPlains.setup(DEFAULT_OPTIONS, ['ann', 'bo'], world).state,
    told: [],
    view: () => playerViewOf(ichiPlains.view(t.state, 'ann')),
    act(act) {
      const applied = ichiPlains.apply(t.state, act, world);
      if (!applied.ok) throw new Error(JSON.stringify(applied.refusal));
      t.state = applied.state;
      t.told.push(...applied.events);
    },
    play: (command, seat = 'ann') => t.act({ by: 'seat', seat, command }),
    order: (months, budget = 1000) => t.play({ type: 'setStanding', months, budget }),
    change(part) {
      t.state = { ...t.state, trainers: { ...t.state.trainers, ann: { ...t.state.trainers.ann, ...part } } };
    },
    miss() {
      const { month, closesAt } = t.state;
      world.now = closesAt;
      t.act({ by: 'system', command: { type: 'deadline' } });
      while (t.state.month === month) {
        const [seat] = ichiPlains.delegated(t.state);
        t.play(suggest(ichiPlains.view(t.state, seat), 'cautious'), seat);
      }
      return t.state.trainers.ann?.standing;
    },
    road: () => majorsFrom(t.view(), t.view().trainer.place)[0],
  };
  for (const seat of ['ann', 'bo']) t.play(suggest(ichiPlains.view(t.state, seat)), seat);
  return t;
}

test('in missed months any orders are carried out within their budget, or stop with a reason', () => {
  const done = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const t = absence(seed);
    const random = seededRandom(seed);
    const budget = pick(random, [300, 600]);
    let at = t.view().trainer.place;
    const months = [1, 2, 3].map(() => {
      const major = pick(random, majorsFrom(t.view(), at));
      at = placeAfter(t.state.region, at, major);
      return { major, minor: JOB };
    });
    t.order(months, budget);
    for (const { major } of months) {
      t.told = [];
      const wasStuck = !!t.view()?.trainer.plight;
      t.miss();
      const own = t.told.map(({ event }) => event).filter(({ seat }) => seat === 'ann');
      const types = own.map(({ type }) => type);
      if (!types.includes('standingFollowed')) {
        expect(types).not.toContain('setOut');
        expect(types.includes('standingStopped') || wasStuck).toBe(true);
        break;
      }
      done.add(major.type);
      expect(types).toContain(major.type === 'challengeGym' ? 'gymChallenged' : 'setOut');
      expect(types).not.toContain('stayedPut');
      if (!types.includes('stuck')) expect(types).toContain('worked');
      expect(own.reduce((sum, { type, money }) => sum + (type === 'bought' ? money : 0), 0)).toBeLessThanOrEqual(
        budget,
      );
    }
  }
  expect([...done]).toEqual(expect.arrayContaining(['travel', 'challengeGym', 'visitRuin']));
}, 30_000);

test('a month in which the player acts uses up no order', () => {
  const t = absence();
  t.order([{ major: null, minor: { type: 'gossip' } }]);
  t.play(JOB);
  expect(t.miss()).toMatchObject({ begun: [], months: [{}] });
  expect(t.miss()).toMatchObject({ begun: [{ month: 2 }], months: [], stopped: null });
});

test('orders cannot be left once time is up', () => {
  const t = absence();
  const months = [{ major: null, minor: JOB }];
  t.play({ type: 'setStanding', months, budget: 0 }, 'bo');
  t.act({ by: 'referee', command: { type: 'closeMonth' } });
  expect(ichiPlains.delegated(t.state)).toEqual(['bo']);
  expect(() => t.order(months)).toThrow('notNow');
});

const elsewhere = (t) => placeAfter(t.state.region, t.view().trainer.place, t.road());

test.each([
  ['stuck', (t) => t.change({ beaconsSent: 1 })],
  ['scarred', (t) => t.change({ scars: 1 })],
  ['legamonGone', (t) => t.change({ team: [{ ...t.view().trainer.team[0], id: 'another' }] })],
  ['elsewhere', (t) => t.change({ place: elsewhere(t) })],
  ['food', (t) => t.change({ money: 0, pack: {} })],
  [
    'beacon',
    (t) => Object.assign(t.state, { beacons: { b: { seat: 'bo', name: '', place: elsewhere(t), until: 5 } } }),
  ],
  ['shut', (t) => t.change({ team: t.view().trainer.team.map((legamon) => ({ ...legamon, hp: 0 })) })],
])('orders stop for good, and the player alone is told why: %s', (why, change) => {
  const t = absence();
  t.order([{ major: t.road(), minor: JOB }]);
  t.state = { ...t.state };
  change(t);
  expect(t.miss()).toMatchObject({ begun: [], stopped: { month: 1, why } });
  expect(t.miss().begun).toEqual([]);
  expect(t.told.filter(({ event }) => event.type.startsWith('standing'))).toEqual([
    { to: ['ann'], event: { type: 'standingStopped', seat: 'ann', why }, chapter: 1 },
  ]);
  expect(JSON.stringify(ichiPlains.view(t.state, 'bo'))).not.toContain('"standing"');
});

test('orders stop after a gym challenge that was lost', () => {
  const t = absence();
  t.order([{ major: null, minor: JOB }]);
  const { standing, place } = t.view().trainer;
  t.change({ standing: { ...standing, begun: [{ major: { type: 'challengeGym' }, at: place, month: 0 }] } });
  expect(t.miss().stopped.why).toBe('gymLost');
});

test('an order that cannot be carried out from where its month begins is refused, with its number', () => {
  const t = absence();
  const stay = { major: null, minor: JOB };
  expect(() => t.order([stay, { major: { type: 'travel', route: 'nowhere' }, minor: null }])).toThrow('"month":2');
  expect(() => t.order([{ major: null, minor: { type: 'train', legamon: 'nobody' } }])).toThrow('cannotOrder');
});
