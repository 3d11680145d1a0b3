import { expect, test } from 'vitest';
import { MAX_TRAINERS } from '../options.ts';
import { frontier } from '../testing/frontier.ts';
import { findCurio, payAuthor } from './designs.ts';

const form = (kind = 'encounter') =>
  ({
    type: 'design',
    kind,
    name: 'Glass Dune',
    about: 'It hums.',
    tag: 'dig',
    success: 'Yes.',
    failure: 'No.',
  }) as const;
const judge = (approve = true) => ({ type: 'judge', design: 'ann-1', approve }) as const;
const submitted = (officials, kind?) => frontier({ ann: {}, bob: {}, cy: {} }, { officials }).play('ann', form(kind));
const approved = (kind) => submitted({ host: null, referee: true }, kind).order(judge());

test.each([
  [{ host: 'bob', referee: true }, []],
  [{ host: 'bob', referee: false }, ['bob']],
  [{ host: 'ann', referee: false }, ['bob', 'cy']],
  [{ host: null, referee: false }, ['bob', 'cy']],
])('with officials %j, the seats that may read and judge a design are %j', (officials, judges) => {
  const table = submitted(officials);
  expect(['ann', 'bob', 'cy'].filter((seat) => !table.refusal(seat, judge()))).toEqual(judges);
  expect(['bob', 'cy'].filter((seat) => 'ann-1' in table.playerView(seat).own.designs)).toEqual(judges);
});

test('a design that is turned down is gone', () => {
  const table = submitted({ host: 'bob', referee: false });
  const { lore } = table.game;
  expect([table.play('bob', judge(false)).game.designs, table.game.lore]).toEqual([{}, lore]);
});

test('a seat has at most three designs pending, and only so many in a campaign', () => {
  const table = frontier({ ann: {} }).play('ann', form()).play('ann', form()).play('ann', form());
  expect(table.refusal('ann', form())).toBe('tooManyDesigns');
  const prolific = frontier({ ann: {} }, { approved: { ann: 11 } }).play('ann', form());
  expect(prolific.order(judge()).refusal('ann', form())).toBe('tooManyDesigns');
});

test.each([{ name: '' }, { name: 'x'.repeat(61) }, { about: 'x'.repeat(601) }, { tag: 'fly' }, { kind: 'species' }])(
  'a form outside its limits is refused (%#)',
  (change) => expect(frontier({ ann: {} }).refusal('ann', { ...form(), ...change })).toBe('outOfRange'),
);

test("with nobody to judge, a design is approved as the month closes, and a host's own at the season's end", () => {
  expect(frontier({ ann: {} }).play('ann', form()).endMonth().told('judged').approved).toBe(true);
  const table = submitted({ host: 'ann', referee: false });
  expect([1, 2, 3].map(() => Object.keys(table.endMonth().game.designs).length)).toEqual([1, 1, 0]);
  const refereed = submitted({ host: 'ann', referee: true }).endMonth().endMonth().endMonth();
  expect(refereed.game.designs).toHaveProperty('ann-1');
});

test.each([
  ['encounter', 'encounters'],
  ['character', 'characters'],
])('an approved %s joins the lore, and pays nothing yet', (kind, shelf) => {
  const table = approved(kind);
  expect([table.game.lore[shelf]['design:ann-1'].author, table.trainer().team[0].xp]).toEqual(['ann', 0]);
});

test('an approved item waits to be found, once, and then pays its author 1 XP', () => {
  const table = approved('item');
  const found = [];
  table.do((move) => found.push(findCurio(move, 'bob'), findCurio(move, 'bob')));
  expect([found, table.trainer('bob').pack, table.trainer().team[0].xp]).toEqual([
    [true, false],
    { 'curio:ann-1': 1 },
    1,
  ]);
  expect(table.game.almanac.curios).toEqual({ 'ann-1': { name: 'Glass Dune', about: 'It hums.', tag: 'dig' } });
});

test('an approved location becomes a ruin on a free card as the next month begins, with its own secret', () => {
  const table = approved('location');
  const before = table.game.region;
  const { region, wilds } = table.endMonth().game;
  const [place, { base }] = Object.entries(region.ruins).find(([, { name }]) => name === 'Glass Dune');
  expect([place in before.ruins, place in before.settlements, base in before.settlements]).toEqual([
    false,
    false,
    true,
  ]);
  expect(wilds.ruins[place].secrets.map((index) => wilds.secrets[index].text)).toEqual(['Yes.']);
  expect([wilds.pieces, wilds.waiting]).toEqual([2, []]);
});

test('the author of a location is paid 5 XP when anyone first visits it', () => {
  const table = approved('location').endMonth().loose();
  const [place, { base }] = Object.entries(table.game.region.ruins).find(([, { name }]) => name === 'Glass Dune');
  for (const seat of ['bob', 'cy']) {
    table.do((move) => Object.assign(move.trainer(seat), { place: base }));
    table.play(seat, { type: 'visitRuin', ruin: Number(place) });
    expect(table.trainer().team[0].xp).toBe(5);
  }
});

test.each([
  ['location', 5],
  ['character', 1],
  ['encounter', 1],
  ['item', 1],
])('a designed %s that gets used is worth %i XP', (kind, xp) => {
  const table = frontier({ ann: {} }).do((move) => payAuthor(move, 'ann', kind, 'Glass Dune'));
  expect(table.trainer().team[0].xp).toBe(xp);
});

test('an author who has left is still credited', () => {
  const table = frontier({ ann: {} }).do((move) => payAuthor(move, 'gone', 'item', 'Glass Dune'));
  expect(table.heardBy('ann')).toEqual(['designAppeared']);
});

test('however many players come and go, a campaign takes no more designs than a full table may make', () => {
  const table = frontier({ ann: {} }, { rulings: { mostDesigns: 1 } }).loose();
  for (let guest = 0; guest < MAX_TRAINERS; guest++) {
    const seat = `guest${guest}`;
    table.system({ type: 'lateJoin', seat }).play(seat, table.choices(seat)[0].command).play(seat, form());
    table.order({ ...judge(), design: Object.keys(table.game.designs)[0] }).system({ type: 'resign', seat });
  }
  expect(table.refusal('ann', form())).toBe('tooManyDesigns');
});
