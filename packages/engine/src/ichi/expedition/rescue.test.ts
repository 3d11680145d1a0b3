import { expect, test } from 'vitest';
import { DUSTWELL, frontier, HIGHGATE, legamon, MILLBROOK, SMALL_LORE } from '../testing/frontier.ts';
import { FIRST, KIT, ON, SUPPER, trail } from './trail.fixture.ts';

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
const reach = (game, seat = 'ann') => game.play(seat, RESCUE, 1, 1, 1).play(seat, SUPPER).play(seat, ON, 1, 1);
const WINCH = { type: 'approach', index: 1 };

test('answering a beacon pays 10 Rank, and brings its sender home to the clinic and the table', () => {
  const game = reach(lit('cat')).play('ann', WINCH, 1);
  expect(game.trainer()).toMatchObject({ rank: 10, money: 800, place: MILLBROOK, expedition: null });
  expect(game.trainer('cat')).toMatchObject({
    plight: null,
    place: HIGHGATE,
    injuries: 0,
    team: [{ hp: 15, bond: 3 }],
  });
  expect(game.game.beacons).toEqual({});
});

test('a rescue ends in a scene that both trainers read, and nobody else', () => {
  const game = reach(lit('cat')).play('ann', FIRST, 1, 1);
  expect(game.told('rescueTold')).toMatchObject({
    seat: 'ann',
    whom: 'cat',
    text: '{rescuer} finds {stranded}.',
    outcome: '{stranded} is carried up.',
  });
  expect(['ann', 'cat', 'bob'].map((seat) => game.heardBy(seat).includes('rescueTold'))).toEqual([true, true, false]);
});

test('a failed check still gets them out, and pays the Rank that it promised, at a cost to the rescuer', () => {
  const game = reach(lit('cat'));
  expect(game.trainer().expedition.leg.meeting.prospects[0].fail).toEqual([
    { is: 'rank', amount: 10 },
    { is: 'injury' },
  ]);
  game.play('ann', FIRST, 6, 1);
  expect([game.trainer().rank, game.trainer().injuries, game.trainer('cat').plight]).toEqual([10, 1, null]);
});

test('the scene fits the plight, and is one that neither trainer has read', () => {
  const { hole } = SMALL_LORE.rescues;
  const rescues = { hole, camp: { ...hole, title: 'Camp', cause: 'bandits' }, well: { ...hole, title: 'Well' } };
  const game = lit('cat', { knows: { met: { 'rescue:hole': 1 } } });
  game.game.lore = { ...SMALL_LORE, rescues };
  expect(reach(game).told('met').title).toBe('Well');
});

test('a rescuer who fails every search still arrives on the third day', () => {
  const game = lit(null).play('ann', RESCUE, 1, 6, 1).play('ann', SUPPER).play('ann', ON, 1, 6, 1);
  game.play('ann', SUPPER).play('ann', ON, 1, 1).play('ann', WINCH);
  expect(game.told('answeredBeacon')).toMatchObject({ whom: null, name: 'Zed' });
  expect(game.trainer().rank).toBe(10);
});

test('nobody may answer the beacon of a trainer whom they have rescued that year', () => {
  const refusal = (rescued, month) => lit('cat', { rescued }, month).refusal('ann', RESCUE);
  expect([refusal({ cat: 1 }, 9), refusal({ cat: 1 }, 10), refusal({ bob: 1 }, 9)]).toEqual([
    'rescuedAlready',
    null,
    null,
  ]);
  expect(reach(lit('cat')).play('ann', WINCH, 1).trainer().rescued).toEqual({ cat: 1 });
});

test('a beacon that no player may answer is left to the rangers at once', () => {
  const sent = (rescued) =>
    frontier({ ann: { rescued }, cat: { ...stuck, plight: { ...plight, beacon: null } } })
      .loose()
      .play('cat', {
        type: 'sendBeacon',
      });
  expect(sent({}).told('rangerSought')).toBeUndefined();
  expect(sent({ cat: 1 }).told('rangerSought').ranger).toBe('Rhoda');
});

test('of two rescuers, the first to finish has the credit, and the other comes home having paid nothing', () => {
  const game = reach(reach(lit('cat'), 'bob'))
    .play('ann', WINCH, 1)
    .play('bob', WINCH);
  expect(game.told('returned')).toMatchObject({ seat: 'bob', place: DUSTWELL, achieved: false });
  expect([game.trainer().rank, game.trainer('bob').rank, game.trainer('bob').money]).toEqual([10, 0, 1000]);
});

test('a stuck trainer cannot set out to rescue anyone', () => expect(lit('cat').refusal('cat', RESCUE)).toBe('notNow'));
