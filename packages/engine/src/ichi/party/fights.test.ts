import { expect, test } from 'vitest';
import { activeOf, alliedSides } from '../battle/battle.ts';
import { FIRST, PASS } from '../expedition/trail.fixture.ts';
import { maxHp } from '../legamon.ts';
import { legamon, MILLBROOK } from '../testing/frontier.ts';
import { friends, LIVE, out } from './party.fixture.ts';
import { USUAL_TERMS } from './party.ts';

const STRIKE = { type: 'strike', dice: 1, pull: false, guard: 'evade' };
const FAILS = 6;
const strong = (id) => ({ team: [legamon({ id, stats: { hd: 30, stamina: 4 } })] });
const terms = (change) => ({ terms: { ...USUAL_TERMS, ...change } });
const BOTH = { ann: strong('a'), bob: strong('b') };

const angry = (sketches, changes = {}) =>
  out(friends('wild', sketches, { ...changes, rulings: { angryOneIn: 1 } }), PASS);
const calm = (sketches, changes = {}) =>
  out(friends('wild', sketches, { ...changes, rulings: { angryOneIn: 9999 } }), PASS);
const ambushed = (sketches) => out(friends('bandits', sketches, {}, ['ambush']), PASS).play('ann', FIRST, FAILS);
const attackers = (game) => game.allTold('attacked').map(({ by }) => by.seat);

/** Returns every event of the fight. */
function fightOut(game, seat = 'ann') {
  const events = [];
  while (game.battle(seat)) {
    const open = game.choices(seat).filter(({ shut, free }) => !shut && !free);
    events.push(...game.play(seat, open[0].command).events);
  }
  return events;
}

test('the party fights one battle, which each sees from their own side, against a foe with its hp once for each', () => {
  const game = angry(BOTH, LIVE);
  expect(Object.keys(game.game.battles)).toHaveLength(1);
  for (const seat of ['ann', 'bob']) expect(game.playerView(seat).own.battle.home.seat).toBe(seat);
  const foe = activeOf(game.battle().away);
  expect([foe.hp, maxHp(foe)]).toEqual(Array(2).fill(2 * maxHp({ ...foe, losses: { hd: 0 } })));
});

test('live, all choose unseen and then act, and the foe goes for each in turn', () => {
  const game = angry(BOTH, LIVE);
  const before = game.playerView('bob').own.battle;
  expect([game.play('ann', STRIKE).events, game.waiting]).toEqual([[], ['bob', 'zed']]);
  expect(JSON.stringify(game.playerView('bob').own)).not.toContain('sealed');
  game.play('bob', STRIKE);
  expect(attackers(game).sort()).toEqual(['ann', 'bob', null]);
  expect([before.aim, game.battle().aim]).toEqual(['ann', 'bob']);
  expect(game.allTold('attacked').find(({ by }) => !by.seat).ally).toBe('ann');
});

test('by post a round is played as soon as anybody chooses, and whoever comes may take it up', () => {
  const game = angry(BOTH);
  expect(attackers(game.play('ann', STRIKE))).toContain('bob');
  expect(attackers(game.play('bob', STRIKE))).toContain('ann');
});

test('a wary member’s legamon never faints, and their pack is never opened, however the fight goes', () => {
  const pack = { gruffleMilk: 2, legablock: 3 };
  for (let seed = 0; seed < 12; seed++) {
    const game = friends('wild', { ann: {}, bob: { pack } }, { rulings: { angryOneIn: 1, wildSpread: [8] } });
    const events = [...out(game.loose(seed), PASS).events, ...fightOut(game)];
    expect(events.filter(({ type }) => type === 'fainted').map(({ on }) => on.seat)).toEqual(['ann']);
    expect([game.trainer('bob').pack, game.trainer('bob').plight]).toEqual([pack, null]);
  }
});

test('one whose terms keep them out of fights only watches, and earns nothing', () => {
  const game = angry({ ann: strong('a'), bob: terms({ fights: 'never' }) });
  const { xp } = game.trainer('bob').team[0];
  expect(alliedSides(game.battle()).map((side) => side.out)).toEqual([undefined, 'watching']);
  expect(fightOut(game).filter(({ by }) => by?.seat === 'bob')).toEqual([]);
  expect(game.trainer('bob').team[0].xp).toBe(xp);
});

test('bandits bring a legamon for each, and their purse is divided', () => {
  const game = ambushed(BOTH);
  const { team } = game.battle().away;
  expect(team).toHaveLength(2);
  fightOut(game);
  const half = 100 * team.reduce((sum, { level }) => sum + level, 0);
  expect(['ann', 'bob'].map((seat) => game.trainer(seat).money)).toEqual([1000 + half, 1000 + half]);
});

test('each has the Rank for a threat that they beat together', () => {
  const notice = { place: MILLBROOK, until: 3, answered: [], only: null, title: '', text: '', tags: [] };
  const calls = { c: { ...notice, kind: 'threat', species: 'sprout', scene: 'prowler' } };
  const giant = (id) => ({ team: [legamon({ id, stats: { hd: 200, stamina: 9 } })] });
  const game = out(friends('quiet', { ann: giant('a'), bob: giant('b') }, { calls }), {
    type: 'answerCall',
    call: 'c',
  });
  for (let day = 0; day < 3; day++) game.play('ann', FIRST);
  expect(game.battle().allies).toHaveLength(1);
  fightOut(game);
  expect(['ann', 'bob'].map((seat) => game.trainer(seat).rank)).toEqual([10, 10]);
});

test('one who runs leaves the fight to a friend who is present, and takes an absent one along', () => {
  const RUN = { type: 'run', drop: null };
  const quick = { rulings: { angryOneIn: 1, angrySuccesses: 1 } };
  const runner = { ann: { ...strong('a'), pack: { runningShoes: 1 } }, bob: strong('b') };
  for (const [changes, over] of [
    [quick, true],
    [{ ...quick, ...LIVE }, false],
  ]) {
    const game = out(friends('wild', runner, changes), PASS);
    while (!game.told('running')?.away) {
      game.do((move) => Object.assign(move.trainer('ann'), { injuries: 0 })).play('ann', RUN);
      if (!over) game.play('bob', { ...STRIKE, pull: true });
    }
    expect(game.battle('bob') === undefined).toBe(over);
  }
});

test('one who forfeits is asked no more, and the round is played for a friend who has chosen', () => {
  const game = out(friends('trainer', BOTH, LIVE, ['drifter']), PASS)
    .play('ann', FIRST)
    .play('bob', FIRST, FAILS);
  game.play('ann', STRIKE).play('bob', { type: 'forfeit' });
  expect([game.told('stoodBack').seat, game.waiting]).toEqual(['bob', ['ann', 'zed']]);
  expect(attackers(game)).toContain('ann');
});

test('a member who resigns in a fight leaves it to the rest', () => {
  const game = angry(BOTH, LIVE).play('bob', STRIKE).system({ type: 'resign', seat: 'ann' });
  expect(attackers(game)).toContain('bob');
  fightOut(game, 'bob');
  expect([game.trainer('bob').expedition.leg.at, game.game.parties]).toEqual(['camp', {}]);
});

test('each has a calm legamon of their own to catch, and the day goes on when all have done', () => {
  const catcher = { pack: { prestigeblock: 1 } };
  const game = calm({ ann: catcher, bob: catcher }, LIVE);
  for (const seat of ['ann', 'bob']) {
    expect(game.trainer(seat).expedition.leg.at).toBe('sighting');
    game.play(seat, { type: 'engage' }).play(seat, { type: 'throwBlock', item: 'prestigeblock' }, 8);
  }
  const caught = ['ann', 'bob'].map((seat) => game.trainer(seat).team[1].id);
  expect([new Set(caught).size, game.trainer().expedition.leg.at]).toEqual([2, 'camp']);
});

test.each([
  ['pass', ['passedBy']],
  ['fight', ['battleEnded']],
  ['catch', ['blockThrown', 'battleEnded']],
])('an absent member whose terms say %s meets a calm legamon so', (wild, types) => {
  const game = calm({ ann: {}, bob: { ...strong('b'), pack: { prestigeblock: 1 }, ...terms({ wild }) } });
  const told = game.events.map(({ type }) => type);
  expect(told.filter((type) => ['passedBy', 'blockThrown', 'battleEnded'].includes(type))).toEqual(types);
});

test('a lead who leaves in the middle of their own battle holds nobody up', () => {
  const game = calm(BOTH).play('ann', { type: 'engage' });
  expect(game.waiting).toEqual(['ann', 'zed']);
  expect(game.play('bob', { type: 'leadOn' }).trainer('bob').expedition.leg.at).toBe('camp');
});

test('a legamon caught in a shared fight is its own size again', () => {
  const game = angry({
    ann: { ...strong('a'), pack: { prestigeblock: 9 } },
    bob: { ...strong('b'), ...terms({ fights: 'bold' }) },
  });
  while (game.battle()) game.play('ann', { type: 'throwBlock', item: 'prestigeblock' });
  const [, caught] = game.trainer().team;
  expect([caught.losses.hd, caught.hp <= maxHp(caught)]).toEqual([0, true]);
});
