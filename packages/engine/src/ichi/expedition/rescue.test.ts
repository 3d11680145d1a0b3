import { expect, test } from 'vitest';
import { DUSTWELL, HIGHGATE, legamon, MILLBROOK } from '../testing/frontier.ts';
import { KIT, ON, SUPPER, trail } from './trail.fixture.ts';

const RESCUE = { type: 'rescue', beacon: 'b' };
const plight = { cause: 'pit', route: 'pass', ruin: null, beacon: 'b' };
const stuck = { place: HIGHGATE, plight, injuries: 3, team: [legamon({ hp: 0 })] };
const lit = (seat, ann = {}, month = 1) =>
  trail(
    'quiet',
    ann,
    { month, beacons: { b: { seat, name: 'Zed', place: HIGHGATE, until: month + 1 } } },
    { bob: { pack: KIT }, ...(seat && { cat: stuck }) },
  );

/** A passed search on the first day saves the third. */
const reach = (game, ...dice) =>
  game
    .play('ann', RESCUE, 1, 1, 1)
    .play('ann', SUPPER)
    .play('ann', ON, 1, 1, ...dice);

test('answering a beacon pays 10 Rank, and brings its sender home to the clinic and the table', () => {
  const game = reach(lit('cat'), 1);
  expect(game.trainer()).toMatchObject({ rank: 10, place: MILLBROOK, expedition: null });
  expect(game.trainer('cat')).toMatchObject({
    plight: null,
    place: HIGHGATE,
    injuries: 0,
    team: [{ hp: 15, bond: 3 }],
  });
  expect(game.game.beacons).toEqual({});
});

test('a rescuer who fails every search still arrives on the third day', () => {
  const game = lit(null).play('ann', RESCUE, 1, 6, 1).play('ann', SUPPER).play('ann', ON, 1, 6, 1);
  expect(game.play('ann', SUPPER).play('ann', ON, 1, 1).told('answeredBeacon')).toMatchObject({
    whom: null,
    name: 'Zed',
  });
  expect(game.trainer().rank).toBe(10);
});

test('Rank is paid once a year for each trainer rescued', () => {
  const rank = (rescued, month) => reach(lit('cat', { rescued }, month), 1).trainer().rank;
  expect([rank({ cat: 1 }, 9), rank({ cat: 1 }, 10), rank({ bob: 1 }, 9)]).toEqual([0, 10, 10]);
  expect(reach(lit('cat'), 1).trainer().rescued).toEqual({ cat: 1 });
});

test('of two rescuers, the first to arrive has the credit, and the other comes home', () => {
  const game = reach(lit('cat').play('bob', RESCUE, 1, 6, 1), 1)
    .play('bob', SUPPER)
    .play('bob', ON);
  expect(game.told('returned')).toMatchObject({ seat: 'bob', place: DUSTWELL, achieved: false });
  expect([game.trainer().rank, game.trainer('bob').rank]).toEqual([10, 0]);
});

test('a stuck trainer cannot set out to rescue anyone', () => expect(lit('cat').refusal('cat', RESCUE)).toBe('notNow'));
