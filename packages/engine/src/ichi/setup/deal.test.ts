import { expect, test } from 'vitest';
import { isFaceCard, neighbours } from '../../core/map.ts';
import { seededDice } from '../../core/random.ts';
import { ALMANAC } from '../content/base.ts';
import { DEFAULT_OPTIONS } from '../options.ts';
import { ichiPlains } from '../ruleset.ts';

const dealt = (seed, pack?) =>
  ichiPlains.setup(DEFAULT_OPTIONS, ['ann'], { dice: seededDice(seed), now: 0 }, pack).state;
const CAMPAIGNS = Array.from({ length: 25 }, (_, seed) => dealt(seed));
const always = (title, check) => test(title, () => CAMPAIGNS.forEach(check));
const placesIn = (table) => Object.keys(table).map(Number);
const distinct = (items) => new Set(items).size === items.length;
const allRoutes = ({ region, wilds }) => [...Object.values(region.routes), ...wilds.unopened.map(({ route }) => route)];

const living = ({ region, wilds }) => [
  ...Object.keys(region.routes).flatMap((id) => [...wilds.surveys[id].species, wilds.surveys[id].rare]),
  ...Object.values(wilds.ruins).flatMap(({ species }) => species),
];

always('face cards are settlements and aces are ruins: at least five and two', ({ region }) => {
  const where = (fits) => placesIn(region.map.cards).filter((place) => fits(region.map.cards[place]));
  expect(placesIn(region.settlements)).toEqual(where(isFaceCard));
  expect(placesIn(region.ruins)).toEqual(where(({ value }) => value === 1));
  expect(placesIn(region.settlements).length).toBeGreaterThanOrEqual(5);
  expect(placesIn(region.ruins).length).toBeGreaterThanOrEqual(2);
});

always('five gyms have five types and five leaders, and only their towns sell manuals', ({ region, wilds }) => {
  const towns = Object.entries(region.settlements);
  const gyms = towns.flatMap(([, { gym }]) => gym ?? []);
  expect([new Set(gyms.map(({ type }) => type)).size, new Set(gyms.map(({ leader }) => leader)).size]).toEqual([5, 5]);
  for (const [place, { gym, manuals }] of towns) {
    expect(new Set(manuals).size).toBe(gym ? 4 : 0);
    const ofType = (wilds.gymTeams[place] ?? []).filter((id) => ALMANAC.species[id].types.includes(gym.type));
    expect(ofType).toHaveLength(gym ? 6 : 0);
  }
});

always('each settlement offers three different starters', ({ region }) => {
  for (const { starters } of Object.values(region.settlements)) {
    expect(new Set(starters.filter((id) => ALMANAC.species[id].starter)).size).toBe(3);
  }
});

always('the open routes connect every settlement, and three start uncharted', ({ region }) => {
  const routes = Object.values(region.routes);
  const reached = new Set([routes[0].from]);
  for (const town of reached) {
    for (const { from, to } of routes) if (from === town || to === town) reached.add(from).add(to);
  }
  expect([...reached].sort()).toEqual(placesIn(region.settlements).sort());
  expect(routes.filter(({ charted }) => charted === null)).toHaveLength(3);
});

always('every route has its own name and way, card by card, and takes 2 to 6 days', (game) => {
  const routes = allRoutes(game);
  expect([distinct(routes.map(({ name }) => name)), distinct(routes.map(({ path }) => path.join()))]).toEqual([
    true,
    true,
  ]);
  for (const { from, to, path } of routes) {
    expect([path[0], path.at(-1)]).toEqual([from, to]);
    expect(path.slice(1).every((place, step) => neighbours(game.region.map, path[step]).includes(place))).toBe(true);
  }
  const days = Object.values(game.wilds.surveys).map((survey) => survey.days);
  expect([days.length, days.every((length) => length >= 2 && length <= 6)]).toEqual([routes.length, true]);
});

always('a route is left to open in each of at least ten years', ({ wilds }) => {
  expect(wilds.unopened.length).toBeGreaterThanOrEqual(10);
});

always('every settlement has a charted route with no remoteness', ({ region, wilds }) => {
  const easy = Object.entries(region.routes).filter(
    ([id, { charted }]) => charted === 0 && !wilds.surveys[id].remoteness,
  );
  expect(new Set(easy.flatMap(([, { from, to }]) => [from, to]))).toEqual(new Set(placesIn(region.settlements)));
});

always('every line of species lives somewhere from the start', (game) => {
  const lines = Object.keys(ALMANAC.species).filter((id) => ALMANAC.species[id].stage === 1);
  expect(living(game)).toEqual(expect.arrayContaining(lines));
});

always('one mystery is kept, and its four secrets are shared among all the ruins', ({ lore, wilds }) => {
  expect(Object.values(lore.mysteries).map(({ answer }) => answer)).toEqual([wilds.answer]);
  const shares = Object.values(wilds.ruins).map(({ secrets }) => secrets);
  expect(shares.flat().sort()).toEqual([0, 1, 2, 3]);
  expect(shares.every((share) => share.length > 0)).toBe(true);
});

test('campaigns differ in their mystery', () => {
  expect(new Set(CAMPAIGNS.map(({ wilds }) => wilds.answer.text)).size).toBeGreaterThan(1);
});

test("a pack's content is saved with the campaign, and all its species live somewhere, however many are rare", () => {
  const [model] = Object.values(ALMANAC.species);
  const ids = Array.from({ length: 24 }, (_, index) => `added${index}`);
  const species = Object.fromEntries(ids.map((id, index) => [id, { ...model, evolvesTo: null, rare: index % 2 > 0 }]));
  const encounter = Object.values(CAMPAIGNS[0].lore.encounters)[0];
  const move = ALMANAC.moves[model.move];
  const game = dealt(1, { name: 'Extras', species, moves: { extra: move }, encounters: { extra: encounter } });
  expect([game.pack, game.almanac.moves['extra-move'], game.lore.encounters['extra-scene']]).toEqual([
    'Extras',
    move,
    encounter,
  ]);
  expect(living(game)).toEqual(expect.arrayContaining(ids));
  expect(ALMANAC.species).not.toHaveProperty('added0');
});
