import { expect, test } from 'vitest';
import { DUSTWELL, frontier, MILLBROOK } from '../testing/frontier.ts';
import { postBeacon, settleBeacons } from './beacons.ts';

const SEND = { type: 'sendBeacon' };
const stuck = (ann = {}) => ({
  name: 'Ann',
  plight: { cause: 'pit', route: 'lane', ruin: null, beacon: null },
  ...ann,
});
const sent = (ann) => frontier({ ann: stuck(ann), bob: {} }, { rulings: { beaconChance: 0 } }).play('ann', SEND);
const due = (beaconsSent, ...dice) =>
  sent({ beaconsSent })
    .endMonth()
    .do(settleBeacons, ...dice);

test('a stuck trainer owes a beacon, and counts as done once it is sent', () => {
  expect(frontier({ ann: stuck(), bob: {} }).waiting).toEqual(['ann', 'bob']);
  expect(sent().waiting).toEqual(['bob']);
  expect(sent().refusal('ann', SEND)).toBe('notNow');
});

test('a beacon stands through the next month', () => {
  const game = sent().endMonth();
  expect(Object.values(game.game.beacons)).toEqual([{ seat: 'ann', name: 'Ann', place: DUSTWELL, until: 2 }]);
  expect(game.endMonth().game.beacons).toEqual({});
  expect(game.trainer().plight).toBeNull();
});

test('a ranger always answers a trainer’s first beacon', () => {
  expect(due(0, 1).told('rangerSought')).toMatchObject({ roll: null, ranger: 'Rhoda', line: 'So says Rhoda.' });
});

test('a ranger answers a later beacon 4 times in 6, and otherwise the character is lost, with a letter', () => {
  expect(due(1, 4, 1).trainer().plight).toBeNull();
  const game = due(1, 5);
  expect(game.told('lost').letter).toBe('Ann will not be coming home to Dustwell.');
  expect(game.game.trainers.ann).toBeUndefined();
  expect(game.waiting).toContain('ann');
});

test('with no player free to answer, the ranger is rolled at once', () => {
  const others = { bob: stuck(), cat: null };
  expect(
    frontier({ ann: stuck(), ...others })
      .play('ann', SEND, 1)
      .trainer().plight,
  ).toBeNull();
});

test('a trainer who sends no beacon is lost', () => {
  const game = frontier({ ann: stuck(), bob: {} }).play('ann', { type: 'giveUp' });
  expect(game.heardBy(null)).toEqual(['lost']);
  expect(game.game.trainers.ann).toBeUndefined();
});

test('a stranger’s beacon appears 1 month in 6, and lapses at the month’s end', () => {
  expect(frontier({ ann: {} }).do(postBeacon, 2).game.beacons).toEqual({});
  const game = frontier({ ann: {} }).do(postBeacon, 1, 5, 2);
  expect(Object.values(game.game.beacons)).toEqual([{ seat: null, name: 'Neighbour 5', place: MILLBROOK, until: 1 }]);
  expect(game.do(settleBeacons).game.beacons).toEqual({});
});

test('the letter of a trainer who goes by the player’s name is left for the client to sign', () => {
  const game = frontier({ ann: { ...stuck(), name: '' }, bob: {} }).play('ann', { type: 'giveUp' });
  expect(game.told('lost').letter).toBe('{name} will not be coming home to Dustwell.');
});
