import { expect, test } from 'vitest';
import { checkFor } from '../check.ts';
import { frontier, legamon } from '../testing/frontier.ts';
import { readinessFor } from './readiness.ts';
import { meeting } from './trail.fixture.ts';

const drill = (tag) => ({ type: 'drill', legamon: 'pet', tag });
const targets = (game, ...tags) => tags.map((tag) => checkFor(game.game.almanac, game.trainer(), tag).target);

test('a drill costs 100c and no action, and replaces the legamon’s last', () => {
  const game = frontier({ ann: {} }).play('ann', drill('dig'));
  expect(targets(game, 'dig', 'swim')).toEqual([2, 1]);
  expect(targets(game.play('ann', drill('swim')), 'dig', 'swim')).toEqual([1, 2]);
  expect(game.trainer()).toMatchObject({ money: 800, took: { major: false, minor: false } });
});

test('there is no drilling without the money, on the trail, or in a skill that it has', () => {
  expect(frontier({ ann: { money: 99 } }).refusal('ann', drill('dig'))).toBe('needsMoney');
  expect(meeting({}).refusal('ann', drill('dig'))).toBe('notNow');
  expect(frontier({ ann: { team: [legamon({ species: 'minnow' })] } }).refusal('ann', drill('swim'))).toBe(
    'outOfRange',
  );
});

test('what readiness suggests raises the check by 1 each, until there is nothing left to suggest', () => {
  const game = frontier({ ann: {} });
  const readiness = () => readinessFor(game.playerView(), 'climb', ['climb', 'swim']);
  const { drill: lesson, tool } = readiness();
  game.play('ann', lesson.command).play('ann', tool.command);
  expect(game.trainer()).toMatchObject({ money: 1000 - lesson.price - tool.price, pack: { rope: 1 } });
  expect(readiness()).toMatchObject({ check: { target: 3 }, drill: null, tool: null });
});

test('readiness fetches before it buys, and spares a drill that the expedition needs', () => {
  const ann = { stored: { headband: 1 }, team: [legamon(), legamon({ id: 'b' })], drills: { pet: 'lore', b: 'swim' } };
  expect(readinessFor(frontier({ ann }).playerView(), 'climb', ['climb', 'swim'])).toMatchObject({
    drill: { command: { legamon: 'pet' } },
    tool: { command: { type: 'fetch', thing: 'headband' }, price: 0 },
  });
});
