import { expect, test } from 'vitest';
import { frontier, legamon, SMALL_LORE, SMALL_WILDS } from '../testing/frontier.ts';
import { DAY, FIRST, LANE, meeting, ON, PASS, SUPPER, sure, trail } from './trail.fixture.ts';

const { cliff } = SMALL_LORE.encounters;
const { boone } = SMALL_LORE.characters;
const loreOf = (encounters, characters = {}) => ({ lore: { ...SMALL_LORE, encounters, characters } });
const titled = (title, more = {}) => ({ ...cliff, title, ...more });
const nextDay = (game, ...dice) => game.play('ann', SUPPER).play('ann', ON, ...DAY, ...dice);

test.each([
  [8, undefined],
  [9, 'wild'],
  [41, 'obstacle'],
  [57, 'obstacle'],
  [66, 'trap'],
  [70, 'homesteader'],
  [77, 'trainer'],
  [85, 'bandits'],
  [89, 'remnant'],
  [92, 'character'],
])('a %i on the trail brings %s', (face, kind) => {
  const game = frontier({ ann: {} }).loose().play('ann', LANE, 1, face);
  expect(game.told('sighted') ? 'wild' : game.told('met')?.kind).toBe(kind);
});

test('an encounter keeps to its lands and seasons, and with none to draw the day is quiet', () => {
  const lore = loreOf({ a: titled('A', { where: ['forest'] }), b: titled('B', { seasons: ['frost'] }) });
  const met = (month) => trail('obstacle', {}, { ...lore, month }).play('ann', PASS, ...DAY);
  expect(met(1).trainer().expedition.leg.at).toBe('camp');
  expect(met(7).told('met').title).toBe('B');
});

test('no encounter is met twice in two years, though the days go quiet for it', () => {
  const game = trail('obstacle', {}, loreOf({ a: titled('A'), b: titled('B') })).play('ann', PASS, ...DAY, 2);
  const titles = [game.told('met').title];
  while (titles.length < 3) titles.push(nextDay(game.play('ann', { type: 'approach', index: 1 })).told('met')?.title);
  expect(titles).toEqual(['B', 'A', undefined]);
});

test('after two years, the encounter met longest ago comes back first', () => {
  const lore = loreOf({ a: titled('A'), b: titled('B') });
  const met = (month) =>
    trail('obstacle', { knows: { met: { a: 2, b: 1 } } }, { ...lore, month })
      .play('ann', PASS, ...DAY)
      .told('met')?.title;
  expect([18, 19, 20].map(met)).toEqual([undefined, 'B', 'B']);
});

test('a kind that has run dry gives way to an obstacle', () => {
  const game = trail('bandits', { knows: { met: { ambush: 1, pitfall: 1 } } }).play('ann', PASS, ...DAY);
  expect(game.told('met').title).toBe('Cliff');
});

test('a route’s own hazard comes again, but not twice on one expedition', () => {
  const game = meeting({}, { knows: { met: { cliff: 1 } } });
  expect(game.told('met').title).toBe('Cliff');
  expect(nextDay(game.play('ann', { type: 'approach', index: 1 })).told('met')).toBeUndefined();
});

test('an approach may lead on to a second scene on the same day', () => {
  const scene = { title: 'Ledge', text: '', approaches: [sure({ is: 'overcome' })] };
  const game = meeting({ approaches: [sure({ is: 'next', scene })] }).play('ann', FIRST);
  expect(game.trainer().expedition).toMatchObject({ day: 1, leg: { meeting: { title: 'Ledge' } } });
  expect(game.play('ann', FIRST).trainer()).toMatchObject({ team: [{ xp: 1 }], expedition: { leg: { at: 'camp' } } });
});

test('research gives +1 against the hazards that it foresaw, and only those', () => {
  const knows = (researched) => ({ routes: { pass: { ...SMALL_WILDS.surveys.pass, researched, travelled: true } } });
  const bonuses = (happening, researched) =>
    trail(happening, { knows: knows(researched) })
      .play('ann', PASS, ...DAY)
      .trainer().expedition.leg.meeting.prospects[0].check.bonuses;
  expect(bonuses('hazard', true)).toEqual([{ why: 'research', amount: 1 }]);
  expect(bonuses('hazard', false)).toEqual([]);
  expect(bonuses('trap', true)).toEqual([]);
});

test.each([
  [{ is: 'money', amount: 1001 }, 'needsMoney'],
  [{ is: 'item', item: 'rope', spend: false }, 'needsThing'],
  [{ is: 'type', type: 'fire' }, 'needsType'],
  [{ is: 'type', type: 'normal' }, null],
])('an approach that needs %j is refused with %s', (needs, code) => {
  expect(meeting({ approaches: [{ ...sure(), needs }, sure()] }).refusal('ann', FIRST)).toBe(code);
});

test('Weedkiller clears a plant, and nothing else', () => {
  const KILL = { type: 'killWeeds' };
  const pack = { weedkiller: 1 };
  expect(meeting({}, { pack }).refusal('ann', KILL)).toBe('notNow');
  expect(meeting({ plant: true }).refusal('ann', KILL)).toBe('needsThing');
  const trainer = meeting({ plant: true }, { pack }).play('ann', KILL).trainer();
  expect(trainer).toMatchObject({ team: [{ xp: 1 }], expedition: { leg: { at: 'camp' } } });
  expect(trainer.pack).toEqual({});
});

test('a character’s scenes come in order, each once and in a month of its own, and friendship pays XP once', () => {
  const scenes = ['One', 'Two'].map((title) => ({ title, text: '', approaches: [sure({ is: 'friend' })] }));
  const setOut = (month, ann = {}) =>
    trail('character', ann, { month, ...loreOf({}, { boone: { ...boone, scenes } }) })
      .loose()
      .play('ann', PASS);
  let game = setOut(1);
  const titles = [game.told('met').title];
  for (const month of [2, 3]) {
    const { knows, team } = game.play('ann', FIRST).trainer();
    game = setOut(month, { knows, team });
    titles.push(game.told('met')?.title);
  }
  expect(titles).toEqual(['One', 'Two', undefined]);
  expect(game.trainer()).toMatchObject({ team: [{ xp: 1 }], knows: { characters: { boone: { friend: true } } } });
});

test.each([
  ['encounter', loreOf({ a: titled('Boone', { author: 'bob' }) })],
  ['character', loreOf({}, { boone: { ...boone, author: 'bob' } })],
])('a designed %s comes up half the time until it has appeared, and pays its author 1 XP', (kind, lore) => {
  expect(trail('quiet', {}, lore).play('ann', PASS, 1, 4, 1).told('met')).toBeUndefined();
  const game = trail('quiet', {}, lore).play('ann', PASS, 1, 3);
  expect(game.told('designAppeared')).toMatchObject({ seat: 'bob', kind, name: 'Boone' });
  expect(game.trainer('bob').team[0].xp).toBe(1);
  expect(nextDay(game.play('ann', { type: 'approach', index: 1 })).told('met')).toBeUndefined();
});

test('a helper healed in the middle of a meeting counts towards its checks', () => {
  const team = [legamon(), legamon({ id: 'b', moves: ['scramble'], hp: 0 })];
  const game = meeting({}, { team, pack: { yummyJuice: 1 } });
  const target = () => game.trainer().expedition.leg.meeting.prospects[0].check.target;
  expect(target()).toBe(1);
  game.play('ann', { type: 'useItem', item: 'yummyJuice', legamon: 'b' }, 3);
  expect(target()).toBe(2);
});
