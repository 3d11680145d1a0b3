import { expect, test } from 'vitest';
import { checkFor } from '../check.ts';
import { evolutionRisks } from '../team/level-up.ts';
import { frontier, legamon } from '../testing/frontier.ts';
import { folkFrontier, reply } from './folk.fixture.ts';

const TIME = { type: 'qualityTime', legamon: 'pet' };
const CANDY = { type: 'useItem', item: 'hardCandy', legamon: 'pet' };
const withPet = (pet = {}, ann = {}) => folkFrontier({}, { ann: { team: [legamon(pet)], ...ann }, bob: {} });
const sceneOf = (game) => game.trainer().folk.visits.legamon;
const checkOf = (game, tag) => checkFor(game.game.almanac, game.trainer(), tag);

test('quality time gives its Bond at once, and a scene that suits the legamon and names it', () => {
  const game = withPet({ name: '{name} Jr' }).play('ann', TIME);
  expect(game.told('bondStage')).toMatchObject({ bond: 3, gained: ['grit'] });
  expect(sceneOf(game)).toMatchObject({ title: 'Fetch', text: '{name} Jr has a stick.' });
  expect(game.play('ann', reply('legamon', 0), 1).trainer().team[0].bond).toBe(4);
  expect(sceneOf(withPet({ species: 'cinder' }).play('ann', TIME)).title).toBe('Warm');
});

test('no scene comes again while another suits, and then the oldest does', () => {
  const game = withPet({ bond: 5 });
  const titles = [1, 2, 3].map(() => {
    const { title } = sceneOf(game.play('ann', TIME));
    game.endMonth();
    return title;
  });
  expect([new Set(titles).size, titles[2]]).toEqual([2, titles[0]]);
});

test('a trainer who is stuck plays the scene too, and nobody waits for it', () => {
  const game = withPet({}, { plight: { cause: 'pit', route: 'pass', ruin: null, beacon: 'lit' } }).play('ann', TIME);
  expect(game.waiting).toEqual(['bob']);
  expect(game.play('ann', reply('legamon', 1)).told('trickLearned')).toBeDefined();
});

test('a trick counts as a relevant move, and takes the place of the oldest when there is no room', () => {
  const game = withPet().play('ann', TIME);
  const known = [
    { name: 'Sit', tag: 'charm' },
    { name: 'Paddle', tag: 'swim' },
  ];
  game.do((move) => Object.assign(move.trainer('ann').folk.tricks, { pet: known }));
  expect(game.play('ann', reply('legamon', 1)).told('trickLearned').forgot).toBe('Sit');
  expect(checkOf(game, 'dig').bonuses).toContainEqual({ why: 'move', amount: 1, name: 'Bury' });
});

test('from Bond 5, a legamon that helps with a check gives a further +1', () => {
  const target = (bond, tag) => checkOf(withPet({ species: 'minnow', bond }), tag).target;
  expect(target(5, 'swim')).toBe(target(4, 'swim') + 1);
  expect(target(5, 'lore')).toBe(target(4, 'lore'));
});

test('a legamon takes one Hard Candy a month', () => {
  const game = withPet({}, { pack: { hardCandy: 2 } }).play('ann', CANDY);
  expect(game.refusal('ann', CANDY)).toBe('hadCandy');
  expect(game.endMonth().play('ann', CANDY).trainer().team[0].bond).toBe(4);
});

test.each([0, 2, 5])('what evolving is said to risk with %i badges is what its rolls take', (held) => {
  const pet = legamon({ bond: 7, level: 2, xp: 6 });
  const ends = [1, 2, 3, 4, 5, 6].map((face) => {
    const game = frontier({ ann: { team: [pet], badges: Array(held).fill(0) } }).loose();
    return game.play('ann', { type: 'levelUp', legamon: 'pet', stat: 'hd', evolve: true }, face);
  });
  const bonds = ends.map((game) => game.trainer().team[0].bond);
  const { least, most, perks } = evolutionRisks(pet, held);
  const lost = ends.flatMap((game) => game.told('bondStage')?.lost ?? []);
  expect([least, most]).toEqual([Math.min(...bonds), Math.max(...bonds)]);
  expect(new Set(perks.map(({ perk }) => perk))).toEqual(new Set(lost));
  for (const { perk, chance } of perks) expect(chance).toBe(lost.filter((each) => each === perk).length / 6);
});

test('a month that would end by itself waits for the scene of its last action', () => {
  const { routine } = withPet().trainer();
  const game = withPet({}, { took: { major: true, minor: false }, routine: { ...routine, monthEnd: 'end' } });
  expect(game.play('ann', TIME).trainer().done).toBe(false);
  expect(game.play('ann', reply('legamon', 1)).trainer().done).toBe(true);
});
