import { expect, test } from 'vitest';
import { campaignWriting } from './threads.ts';

const meeting = (title, day = 1) => ({
  day,
  goal: { kind: 'ruin', ruin: 3 },
  leg: { at: 'meeting', meeting: { title } },
});

function threadsOf(trainers, more = {}) {
  const bySeat = Object.fromEntries(trainers.map((trainer) => [trainer.seat, trainer]));
  return campaignWriting.threads({ month: 4, trainers: bySeat, parties: {}, rosters: {}, ...more });
}

test("a party shares its scene's thread, and somebody alone at the same place has their own", () => {
  const expedition = meeting('A pit');
  const trainers = [
    { seat: 's1', party: 'p', expedition },
    { seat: 's2', expedition },
    { seat: 's3', party: 'p', expedition },
    { seat: 's4', expedition: { ...expedition, leg: { at: 'camp' } } },
  ];
  expect(threadsOf(trainers).map(({ seats }) => seats)).toEqual([['s1', 's3'], ['s2']]);
});

test("a scene's branches keep its thread, and the next day's scene has another", () => {
  const [first, branch, next] = [meeting('A pit'), meeting('At the bottom'), meeting('A pit', 2)].map(
    (expedition) => threadsOf([{ seat: 's1', expedition }])[0].id,
  );
  expect([branch === first, next === first]).toEqual([true, false]);
});

test("a party's thread is open while it is out, and for the rest of its month", () => {
  const roster = (month) => ({ month, towards: 'Dry Fork', seats: ['s1', 's2'] });
  const rosters = { old: roster(3), out: roster(3), home: roster(4) };
  expect(threadsOf([], { rosters, parties: { out: {} } }).map(({ id }) => id)).toEqual(['party:out', 'party:home']);
});
