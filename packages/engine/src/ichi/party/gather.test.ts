import { expect, test } from 'vitest';
import { LANE, PASS } from '../expedition/trail.fixture.ts';
import { DUSTWELL, MILLBROOK, OLD_WELL } from '../testing/frontier.ts';
import { lingering } from './gather.ts';
import { friends, gathered, out, TOGETHER } from './party.fixture.ts';
import { planKey, USUAL_TERMS } from './party.ts';

const two = (bob = {}, changes = {}) => friends('quiet', { ann: {}, bob }, changes);
const invite = (to, plan = PASS) => ({ type: 'invite', to, plan: planKey(plan) });
const notice = { place: MILLBROOK, until: 3, answered: [], only: null, title: '', text: '', tags: [] };
const plea = { ...notice, kind: 'homesteader', name: 'Hal', scene: 'fence' };
const known = { days: 4, hazards: [], landmark: {}, species: ['cinder'], rare: null, remoteness: 0, travelled: true };

test.each([
  ['a route', PASS, {}, {}],
  ['a ruin', { type: 'visitRuin', ruin: OLD_WELL }, { place: DUSTWELL }, {}],
  ['a trail that only its founder knows', { type: 'track', route: 'pass', species: 'cinder' }, {}, {}],
  [
    'a beacon',
    { type: 'rescue', beacon: 'b' },
    {},
    { beacons: { b: { seat: null, name: 'Hal', place: 3, until: 1 } } },
  ],
  [
    'a call that only its founder heard',
    { type: 'answerCall', call: 'c' },
    {},
    { calls: { c: { ...plea, only: 'ann' } } },
  ],
])('a party sets out for %s, on one expedition, and each spends their major action', (_, plan, both, changes) => {
  const game = out(
    friends('quiet', { ann: { ...both, knows: { routes: { pass: known } } }, bob: both }, changes),
    plan,
  );
  const [ann, bob] = ['ann', 'bob'].map((seat) => game.trainer(seat));
  expect(bob.expedition).toMatchObject({ goal: ann.expedition.goal, day: 1, weather: ann.expedition.weather });
  expect([ann.took.major, bob.took.major]).toEqual([true, true]);
  expect(game.told('setOut').sharedBy).toEqual(expect.arrayContaining(['ann', 'bob']));
});

test('only somebody in the same settlement, with their action unspent, can be asked, and only to an open plan', () => {
  expect(two().refusal('ann', invite('zed'))).toBe('notNow');
  expect(two({ took: { major: true, minor: false } }).refusal('ann', invite('bob'))).toBe('actionSpent');
  expect(two().refusal('ann', invite('bob', { type: 'visitRuin', ruin: OLD_WELL }))).toBe('outOfRange');
  expect(two().refusal('ann', { type: 'invite', to: 'bob', plan: '{' })).toBe('outOfRange');
});

test('a party has room for four', () => {
  const game = friends('quiet', { ann: {}, bob: {}, cy: {}, di: {}, ed: {} });
  for (const seat of ['bob', 'cy', 'di']) game.play('ann', invite(seat));
  expect(game.refusal('ann', invite('ed'))).toBe('partyFull');
});

test('any member may give the word, even for one who has ended their month', () => {
  const game = gathered(two(), PASS).play('ann', { type: 'endMonth' }).play('bob', TOGETHER);
  expect(game.trainer('ann').expedition.day).toBe(1);
});

test('one whose terms say so is taken along without being asked', () => {
  const game = two({ terms: { ...USUAL_TERMS, joins: 'always' } }).play('ann', invite('bob'));
  expect(game.play('ann', TOGETHER).trainer('bob').expedition.day).toBe(1);
});

test('nobody answers a call twice by going with a friend', () => {
  const plan = { type: 'answerCall', call: 'c' };
  const game = two({}, { calls: { c: { ...plea, answered: ['bob'] } } }).play('ann', invite('bob', plan));
  expect(game.refusal('bob', { type: 'joinParty', party: game.trainer().party, follow: false })).toBe(
    'answeredAlready',
  );
  expect(out(two({}, { calls: { c: plea } }), plan).game.calls.c.answered).toEqual(['ann', 'bob']);
});

test.each([
  ['its founder sets out alone', (game) => game.play('ann', LANE)],
  ['its other member does', (game) => game.play('bob', LANE)],
  ['its founder resigns', (game) => game.system({ type: 'resign', seat: 'ann' })],
  ['both end their month', (game) => game.play('ann', { type: 'endMonth' }).play('bob', { type: 'endMonth' })],
  ['the month is closed', (game) => game.order({ type: 'closeMonth' })],
])('a gathering party breaks up when %s, and its roster is kept', (_, act) => {
  const { game } = act(gathered(two(), PASS));
  expect([game.parties, game.trainers.bob.party]).toEqual([{}, undefined]);
  expect(Object.values(game.rosters)).toEqual([{ month: 1, towards: 'Highgate', seats: ['ann', 'bob'] }]);
});

test('a bot that has joined waits for the word, and has its month back if the party never goes', () => {
  const game = two().play('ann', invite('bob'));
  game.play('bob', { type: 'joinParty', party: game.trainer().party, follow: true });
  expect([lingering(game.game, ['ann']), game.refusal('bob', TOGETHER)]).toEqual([['bob'], 'notNow']);
  game.play('ann', { type: 'endMonth' });
  expect([lingering(game.game, ['ann']), game.game.parties]).toEqual([[], {}]);
});

test('a bot lingers while a person in its settlement could invite it, and no longer', () => {
  const game = two();
  expect(lingering(game.game, ['ann'])).toEqual(['bob']);
  expect(lingering(two().play('ann', invite('bob')).game, ['ann'])).toEqual([]);
  expect(lingering(two().play('ann', LANE).game, ['ann'])).toEqual([]);
  expect(lingering(game.play('ann', { type: 'endMonth' }).game, ['ann'])).toEqual([]);
});
