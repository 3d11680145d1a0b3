import { expect, test } from 'vitest';
import { planFor } from '../expedition/plan.ts';
import { feuding, finish, stance } from '../story/story.fixture.ts';
import { DUSTWELL, HIGHGATE, legamon, MILLBROOK, OLD_WELL } from '../testing/frontier.ts';

const RICH = { money: 30_000 };
const LANE = { type: 'travel', route: 'lane' };
const give = (work, amount) => ({ type: 'give', work, amount });
/** Bob has paid for it, and Ann is the one to use it. */
const built = (work, ann = {}) => feuding({ ann, bob: RICH }).play('bob', give(work, 12_000));
const usedIn = (events) => events.find(({ type }) => type === 'workUsed');

test('gifts add up, no more is taken than is needed, and the work bears its givers’ names but earns no Rank', () => {
  const game = feuding({ ann: {}, bob: {} }).play('ann', give('waystation:lane', 300));
  expect(game.told('workBuilt')).toBeUndefined();
  game.play('bob', give('waystation:lane', 1000));
  expect(game.told('workBuilt').givers).toMatchObject([
    { seat: 'bob', amount: 700 },
    { seat: 'ann', amount: 300 },
  ]);
  expect(game.trainer('bob')).toMatchObject({ money: 300, rank: 0, took: { major: false, minor: false } });
  expect(game.refusal('ann', give('waystation:lane', 100))).toBe('outOfRange');
});

test.each([
  ['waystation:lane', 1001],
  ['waystation:lane', 99],
  ['waystation:pass', 100],
  [`bridge:${DUSTWELL}`, 100],
])('a gift to %s of %i is refused', (work, amount) => {
  expect(feuding({ ann: {} }).refusal('ann', give(work, amount))).toBe('outOfRange');
});

test('in a feud of favours a backer’s gift is matched, and is a deed', () => {
  const game = feuding({ ann: {} }, { deeds: 'favours' })
    .play('ann', stance('safe'))
    .play('ann', give('waystation:lane', 1000));
  expect(game.told('workBuilt').givers).toMatchObject([
    { seat: 'ann', amount: 500 },
    { name: 'Horn', amount: 500 },
  ]);
  expect([game.trainer().money, game.game.story.feud.backers.ann.sway]).toEqual([700, 2]);
});

test('a waystation gives a warm night to a trainer with an empty pack, who is told whose it is', () => {
  const game = built('waystation:lane', { pack: {} });
  expect(planFor(game.playerView(), LANE).warnings).toEqual([]);
  const events = finish(game, 'ann', LANE);
  expect(events.find(({ type }) => type === 'camped')).toMatchObject({ rested: true, warm: true });
  expect(usedIn(events)).toMatchObject({ seat: 'ann', givers: [{ seat: 'bob' }] });
});

test('a bridge opens its route at once, and takes a day off it', () => {
  const game = feuding({ ann: {}, bob: RICH }).do((move) =>
    move.set('story', 'closures', { lane: { cause: 'sinkhole', until: 9 } }),
  );
  game.play('bob', give('bridge:lane', 2000)).play('ann', LANE);
  expect(game.trainer()).toMatchObject({ place: MILLBROOK, expedition: null });
});

test('a bridge keeps a magnate from fencing its route', () => {
  const game = feuding({ ann: RICH });
  game
    .play('ann', give(`bridge:${game.game.story.feud.chapter.stakes.tycoon[0].site}`, 2000))
    .endMonth()
    .endMonth();
  expect([game.told('chapterDecided').changes, game.game.story.closures]).toEqual([[], {}]);
});

test('a dig gives one more secret, and a way out without a Rope', () => {
  const game = built(`dig:${OLD_WELL}`, { pack: { kebble: 6 } });
  const events = finish(game, 'ann', { type: 'visitRuin', ruin: OLD_WELL });
  expect(Object.keys(game.trainer().knows.secrets)).toEqual(['0', '1']);
  expect(events.filter(({ purpose }) => purpose === 'climbingOut')).toEqual([]);
});

test('a field clinic makes a night on the way to its settlement a full rest', () => {
  const game = built(`clinic:${MILLBROOK}`).do((move) => Object.assign(move.trainer('ann'), { injuries: 2 }));
  finish(game, 'ann', LANE);
  expect(game.trainer().injuries).toBe(0);
});

test('a school trains the whole team, in its own settlement alone', () => {
  const trained = (place) =>
    built(`school:${DUSTWELL}`, { place, team: [legamon(), legamon({ id: 'other' })] })
      .play('ann', { type: 'train', legamon: 'pet' })
      .trainer()
      .team.map(({ xp }) => xp);
  expect([trained(DUSTWELL), trained(MILLBROOK)]).toEqual([
    [2, 2],
    [2, 0],
  ]);
});

test('railways that join are ridden for one minor action, which leaves the major one', () => {
  const game = built('railway:lane', { place: MILLBROOK });
  const ride = { type: 'ride', to: HIGHGATE };
  expect(game.refusal('ann', ride)).toBe('notNow');
  game.play('bob', give('railway:cutoff', 12_000)).play('ann', ride);
  expect(game.trainer()).toMatchObject({ place: HIGHGATE, rank: 0, took: { major: false, minor: true } });
});
