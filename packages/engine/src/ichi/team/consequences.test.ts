import { expect, test } from 'vitest';
import { fullRest, type Legamon, maxHp, memberOf, usableMoves } from '../legamon.ts';
import { type Faces, frontier, legamon } from '../testing/frontier.ts';
import { faint } from './consequences.ts';

const STRONG = { hp: 0, stats: { hd: 4, stamina: 4, fd: 4 }, moves: ['tackle'] };

function fainting(team: Legamon[], dice: Faces[], retire = false) {
  const table = frontier({ ann: { team } }, { options: { retire } });
  return table.do((move) => faint(move, 'ann', memberOf(move.team('ann'), 'pet')), ...dice);
}

test.each([
  [1, 0, 'outOfBreath', { winded: true }],
  [2, 0, 'moping', { winded: true }],
  [3, 0, 'fatigue', { losses: { stamina: 1 }, stamina: 3 }],
  [4, 0, 'dizzy', { losses: { fd: 1 }, focus: 3 }],
  [5, 0, 'bruised', { losses: { hd: 1 } }],
  [6, 0, 'amnesia', { forgotten: ['tackle'] }],
  [6, 1, 'brokenBone', { losses: { stamina: 1, hd: 1 }, stamina: 3 }],
  [6, 2, 'struggling', { losses: { hd: 2, stamina: 1, fd: 1 }, struggling: true }],
  [6, 5, 'struggling', { losses: { hd: 2, stamina: 1, fd: 1 }, struggling: true }],
])('a %i after %i earlier rolls is %s', (face, faints, consequence, change) => {
  const table = fainting([legamon({ ...STRONG, faints })], [face]);
  expect(table.told('consequence')).toMatchObject({ total: face + faints, consequence });
  expect(table.trainer().team).toEqual([legamon({ ...STRONG, ...change, faints: faints + 1 })]);
});

test('the move lost is a random one of those left', () => {
  const table = fainting([legamon({ hp: 0, moves: ['tackle', 'ember', 'lash'], forgotten: ['tackle'] })], [6, 2]);
  expect(table.trainer().team.map(usableMoves)).toEqual([['ember']]);
});

test('pools keep 1 die, and a full rest restores everything', () => {
  const stats = { hd: 1, stamina: 1, fd: 1 };
  const pet = memberOf(fainting([legamon({ hp: 0, stats, faints: 2 })], [6]).trainer().team, 'pet');
  expect([maxHp(pet), pet.stamina, pet.focus]).toEqual([12, 1, 1]);
  fullRest(pet);
  expect(pet).toEqual(legamon({ stats }));
});

const doomed = () => [legamon({ hp: 0, struggling: true, held: 'fang', faints: 3 }), legamon({ id: 'other' })];

test.each([
  [false, 'died'],
  [true, 'retired'],
])('a Struggling legamon that faints is gone on a 1, and leaves what it held (retire: %s)', (retire, fate) => {
  const table = fainting(doomed(), [1], retire);
  expect(table.told('lifeRisked')?.fate).toBe(fate);
  expect(table.trainer()).toMatchObject({ team: [{ id: 'other' }], pack: { fang: 1 } });
});

test('on a 2 it lives and rolls on the table, but Struggling costs nothing twice', () => {
  const table = fainting(doomed(), [2, 6]);
  expect(table.trainer().team[0]).toMatchObject({ faints: 4, losses: { hd: 0, stamina: 0, fd: 0 } });
});

test('the last of a team always lives', () => {
  const table = fainting(doomed().slice(0, 1), [1, 1]);
  expect([table.told('lifeRisked')?.fate, table.trainer().team.length]).toEqual(['lived', 1]);
});
