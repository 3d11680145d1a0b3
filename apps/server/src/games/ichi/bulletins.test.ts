import { expect, test } from 'vitest';
import { TestTable } from '../../../testing/table.ts';
import { bulletinsAt, postsRaised } from '../../alerts/group/bulletins.ts';

const DAY = 24 * 3_600_000;
const campaign = () => new TestTable(['Ada', 'Bo'], {}, 'ichi-plains');

/** What is posted when the state gains these parts. */
function postsFor(t, parts) {
  const after = { ...t.table, state: { ...t.table.state, ...parts } };
  expect(postsRaised(after, after, t.game, t.now)).toEqual([]);
  expect(postsRaised(t.table, after, t.game, t.now)).toHaveLength(1);
  return bulletinsAt(after, t.game).map(({ kind, by, word }) => ({ kind, by, text: word().text }));
}

test('a player’s beacon is posted, and a generated one is not', () => {
  const t = campaign().start();
  const [place, { name }] = Object.entries(t.table.state.region.settlements)[0];
  const beacons = {
    a: { seat: 's2', name: '', place, until: 3 },
    b: { seat: null, name: 'A tinker', place, until: 3 },
  };
  expect(postsFor(t, { beacons })).toEqual([
    { kind: 'beacon', by: 's2', text: `Bo is Stuck and Helpless near ${name}, and has lit a beacon.` },
  ]);
});

test('each year’s Champion is a result', () => {
  const champions = [{ year: 1, seat: 's1', name: '' }];
  expect(postsFor(campaign().start(), { champions })).toEqual([
    { kind: 'result', text: 'Ada is IPRIC Champion of year 1.' },
  ]);
});

test('a month in which nobody moved has no Gazette posted', () => {
  const t = campaign();
  t.table = { ...t.table, options: { ...t.table.options, deadlineMinutes: 24 * 60 } };
  t.start();
  const lapse = () => {
    const before = t.table;
    t.wait(DAY).fromServer({ type: 'deadline' });
    return postsRaised(before, t.table, t.game, t.now).map(({ key }) => key);
  };
  expect([lapse(), lapse()]).toEqual([['gazette 1'], []]);
});
