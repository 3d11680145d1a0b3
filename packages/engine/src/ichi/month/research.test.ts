import { expect, test } from 'vitest';
import { DUSTWELL, frontier, MILLBROOK, OLD_WELL, SMALL_WILDS } from '../testing/frontier.ts';

const research = (about, id) => ({ type: 'research', about, id }) as const;
const after = (about, id) => frontier({ ann: {}, bob: {} }).play('ann', research(about, id));

test('researching a route reveals its days, obstacles and landmark, but not its rare species', () => {
  const survey = { ...SMALL_WILDS.surveys.pass, rare: null, researched: true, travelled: false };
  expect(after('route', 'pass').trainer().knows.routes).toEqual({ pass: survey });
});

test('the others hear that there was research, but not into what', () => {
  expect(after('route', 'pass').heardBy('bob')).toEqual(['minorAction']);
});

test('researching a ruin reveals its depths and hazards, but not its secrets', () => {
  const { secrets, ...survey } = SMALL_WILDS.ruins[OLD_WELL];
  expect(after('place', OLD_WELL).trainer().knows.ruins).toEqual({ [OLD_WELL]: { ...survey, researched: true } });
});

test("researching a gym town reveals its leader's team", () => {
  expect(after('place', DUSTWELL).trainer().knows.gymTeams).toEqual({ [DUSTWELL]: SMALL_WILDS.gymTeams[DUSTWELL] });
});

test('researching a species reveals the open routes where it lives, and later ones as they open', () => {
  const table = frontier({ ann: {} }, { month: 9 }).play('ann', research('species', 'sprout'));
  expect(table.trainer().knows.species).toEqual({ sprout: ['lane'] });
  expect(table.endMonth().trainer().knows.species).toEqual({ sprout: ['lane', 'cutoff'] });
});

test.each([
  [research('species', 'wyrm'), research('route', 'pass')],
  [research('route', 'pass'), research('species', 'wyrm')],
])('a rare species shows on its route once both are researched', (first, second) => {
  const table = frontier({ ann: {} }).play('ann', first).endMonth().play('ann', second);
  expect(table.trainer().knows.routes.pass.rare).toBe('wyrm');
});

test('nothing is researched twice, and neither is an unopened route or a town with no gym', () => {
  const table = after('route', 'lane').endMonth();
  const subjects = [research('route', 'lane'), research('route', 'cutoff'), research('place', MILLBROOK)];
  expect(subjects.map((subject) => table.refusal('ann', subject))).toEqual(Array(3).fill('outOfRange'));
  table.play('ann', research('route', 'pass')).endMonth();
  expect(table.choices().find(({ command }) => command.about === 'route').shut).toEqual({ code: 'knownAlready' });
});
