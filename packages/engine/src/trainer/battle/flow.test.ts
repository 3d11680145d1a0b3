import { expect, test } from 'vitest';
import { monsterTrainer } from '../ruleset.ts';
import { find, monster, scene } from '../testing/scene.ts';

const [ATTACK, SPECIAL, OUTFLANK, ESCAPE, CAPTURE] = ['attack', 'specialAttack', 'outflank', 'escape', 'capture'].map(
  (type) => ({ type }),
);
const facing = (own, ...foe) => scene({ ann: { team: [monster(own)] }, bob: {} }).meet(find(...foe));
function afterRounds(rounds) {
  const table = facing();
  for (let round = 0; round < rounds; round++) table.play('ann', ATTACK, 0, 0, 0, 0);
  return table;
}

test('the winner of the Dashing contest acts first, and a tie goes to the player whose turn it is', () => {
  const first = (...dice) =>
    scene({ ann: {} })
      .offer('ann', find())
      .play('ann', { type: 'battle', find: 'foe' }, ...dice).game.battles.ann.first;
  expect([first(2, 1), first(1, 1), first(0, 1, 0, 0)]).toEqual(['home', 'home', 'away']);
});

test("an Attack's margin comes off Health, and a tie does nothing", () => {
  expect(facing().play('ann', ATTACK, 4, 1, 2, 2).game.battles.ann).toMatchObject({
    round: 2,
    home: { monster: { health: 8 } },
    away: { monster: { health: 5 } },
  });
});

test('from round 6 a hit deals 2 more, and a miss still nothing', () => {
  const damage = (rounds) =>
    afterRounds(rounds)
      .play('ann', ATTACK, 1, 0, 0, 0)
      .events.map((event) => event.damage);
  expect([damage(4), damage(5)]).toEqual([
    [1, 0],
    [3, 0],
  ]);
});

test('after 20 rounds a battle ends undecided', () => {
  expect(afterRounds(19).game.battles.ann.round).toBe(20);
  expect(afterRounds(20).told('battleEnded').result).toEqual({ how: 'undecided' });
});

test('a Special attack is for once a battle, and only for the four that attack', () => {
  expect(facing({ special: 'stunning' }).play('ann', SPECIAL, 0, 0, 0).refusal('ann', SPECIAL)).toBe('specialUsed');
  expect(facing({ special: 'predator' }).refusal('ann', SPECIAL)).toBe('noSpecialAttack');
});

test('a tie on Outflank gives no Advantage', () => {
  expect(facing().play('ann', OUTFLANK, 1, 1, 0, 0).game.battles.ann.advantage).toBeNull();
});

test('the Advantage lasts until the enemy takes it, which a quick rival tries to', () => {
  const table = facing({}, { stats: { dashing: 12 } }, {}).play('ann', OUTFLANK, 1, 0, 0, 0);
  expect(table.refusal('ann', OUTFLANK)).toBe('hasAdvantage');
  expect(table.play('ann', ATTACK, 0, 0, 1, 0).game.battles.ann.advantage).toBe('away');
});

test('a rival uses a Special attack that is worth the action', () => {
  expect(
    facing({}, { special: 'skinning', stats: { special: 8 } }, {})
      .play('ann', ATTACK, 0, 0, 3)
      .told('usedSpecial'),
  ).toMatchObject({ side: 'away', dice: 4 });
});

test('a rival’s Monster that has been Provoked only attacks', () => {
  const provoking = () => facing({ special: 'provoking' }, { special: 'skinning', stats: { special: 8 } }, {});
  expect(provoking().play('ann', SPECIAL, 0, 3).events.at(-1)).toMatchObject({ type: 'usedSpecial', side: 'away' });
  expect(provoking().play('ann', SPECIAL, 1, 0, 0, 0, 0).events.at(-1)).toMatchObject({ type: 'attacked' });
});

test.each([ATTACK, SPECIAL, OUTFLANK])('if Wildness beats Training, the $type is lost', (action) => {
  const { events } = facing({ special: 'stunning', stats: { wildness: 3 } }).play('ann', action, 2, 1, 0, 0);
  expect(events).toMatchObject([
    { type: 'obedience', obeyed: false },
    { type: 'attacked', side: 'away' },
  ]);
});

test('a Monster obeys on a tie, and a wild one does not roll', () => {
  const { events } = facing({ stats: { wildness: 3 } }, { stats: { wildness: 9 } }).play(
    'ann',
    ATTACK,
    2,
    2,
    1,
    0,
    0,
    0,
  );
  expect(events).toMatchObject([{ obeyed: true }, { damage: 1 }, { side: 'away', damage: 0 }]);
});

test.each([ESCAPE, CAPTURE])('$type needs no obedience, and a tie fails', (action) => {
  expect(facing({ stats: { wildness: 3 } }).play('ann', action, 1, 1, 0, 0).events[0]).toMatchObject({ won: false });
});

test('a wild Monster tries to Escape at a quarter of its Health, unless it is Provoked; a rival never does', () => {
  const reply = (table, hits) => table.play('ann', ATTACK, hits, 0, 0, 0).events[1].type;
  expect([reply(facing(), 5), reply(facing(), 6)]).toEqual(['attacked', 'triedEscape']);
  expect(reply(facing({ special: 'provoking' }).play('ann', SPECIAL, 1, 0, 0), 6)).toBe('attacked');
  expect(reply(facing({}, {}, {}), 6)).toBe('attacked');
});

test('a Capture is Training against a die for each point of Health, and only in the wild', () => {
  const { own, against } = facing({}, { health: 3 }).play('ann', CAPTURE, 1, 0).told('triedCapture').contest;
  expect([own.pool, against.pool]).toEqual([{ training: 7 }, { health: 3 }]);
  expect(facing({}, {}, {}).refusal('ann', CAPTURE)).toBe('wildOnly');
});

test('a wild Monster brought to 0 allows one last Capture roll, against its Base Stat', () => {
  const table = facing({}, { health: 3 }).play('ann', ATTACK, 5, 0);
  expect(table.refusal('ann', ATTACK)).toBe('notNow');
  expect(table.play('ann', CAPTURE, 1, 1).told('triedCapture').contest.against.pool).toEqual({ base: 3 });
  expect([table.trainer().team, table.waiting]).toMatchObject([[{ marks: 4 }], ['bob']]);
});

test('Auto-battle hands the fight to a bot until it is taken back', () => {
  const table = facing();
  expect(monsterTrainer.delegated(table.play('ann', { type: 'autoBattle', on: true }).game)).toEqual(['ann']);
  expect(monsterTrainer.delegated(table.play('ann', { type: 'autoBattle', on: false }).game)).toEqual([]);
});

test('a rival does not try to Outflank a Monster that is nearly as quick', () => {
  const table = facing({ stats: { dashing: 12, health: 30 } }, { stats: { dashing: 13 } }, {});
  expect(table.play('ann', ATTACK, 0, 0, 0, 0).events[1]).toMatchObject({ type: 'attacked', side: 'away' });
});
