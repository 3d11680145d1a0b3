import { expect, test } from 'vitest';
import { DUSTWELL, frontier, legamon, MILLBROOK, SMALL_WILDS } from '../testing/frontier.ts';

const CHALLENGE = { type: 'challengeGym' } as const;
const challenge = (ann) => frontier({ ann }).loose().play('ann', CHALLENGE);
const GIANT = { stats: { hd: 50, stamina: 20 } };

test.each([
  [0, 2, 3],
  [1, 3, 5],
  [2, 4, 7],
  [3, 5, 9],
  [4, 6, 10],
])('against %i badges, a leader fields %i legamon of level %i', (held, size, level) => {
  const badges = Array.from({ length: held }, (_, index) => 100 + index);
  const { away } = challenge({ badges, team: [legamon(GIANT)] }).battle();
  expect([away.name, away.team.map((member) => member.level)]).toEqual(['Lena', Array(size).fill(level)]);
});

test('a badge is worth 20 Rank, 500c, and 5 XP to the whole team', () => {
  const table = challenge({ team: [legamon(GIANT), legamon({ id: 'second' })] });
  while (table.battle()) {
    const open = table.choices().filter(({ shut, free }) => !shut && !free);
    table.play('ann', open[0].command);
  }
  expect(table.trainer()).toMatchObject({ badges: [DUSTWELL], rank: 20, took: { major: true } });
  expect(table.allTold('money').map(({ cause, amount }) => `${cause} ${amount}`)).toEqual(['battle 1200', 'badge 500']);
  expect(table.trainer().team[1].xp).toBe(5);
});

test('a lost challenge uses up the major action, and wins nothing', () => {
  const table = challenge({ team: [legamon(GIANT)] }).play('ann', { type: 'forfeit' });
  expect([table.told('gymDecided').won, table.refusal('ann', CHALLENGE)]).toEqual([false, 'notNow']);
  expect(table.trainer()).toMatchObject({ badges: [], rank: 0, money: 1000 });
});

test('there is one badge to a gym, and none where there is no gym', () => {
  expect(frontier({ ann: { badges: [DUSTWELL] } }).refusal('ann', CHALLENGE)).toBe('badgeHeld');
  expect(frontier({ ann: { place: MILLBROOK } }).refusal('ann', CHALLENGE)).toBe('noGym');
});

const planned = () =>
  frontier(
    { ann: { team: [legamon(GIANT)] }, bob: {} },
    { wilds: { ...SMALL_WILDS, gymPlans: { [DUSTWELL]: 'wall' } } },
  ).loose();

test('a leader’s plan is in no view until it is learned, and hides each move', () => {
  const table = planned();
  expect(JSON.stringify(table.playerView())).not.toContain('"wall"');
  expect(table.play('ann', CHALLENGE).battle().away).toMatchObject({ intent: null, form: { defence: 2 } });
});

test('research teaches the plan, to that trainer alone, who then sees each move coming', () => {
  const table = planned().play('ann', { type: 'research', about: 'place', id: DUSTWELL });
  expect(['ann', 'bob'].map((seat) => table.playerView(seat).own.gymPlans)).toEqual([{ [DUSTWELL]: 'wall' }, {}]);
  expect(table.play('ann', CHALLENGE).battle().away.intent).toMatchObject({ dice: expect.any(Number) });
});

test('losing teaches the plan too', () => {
  const table = planned().play('ann', CHALLENGE).play('ann', { type: 'forfeit' });
  expect([table.told('planLearned').plan, table.playerView().own.gymPlans]).toEqual(['wall', { [DUSTWELL]: 'wall' }]);
  expect(table.heardBy('bob')).not.toContain('planLearned');
});
