import { expect, test } from 'vitest';
import { REFEREE } from '../../core/ruleset.ts';
import { DUSTWELL, legamon, OLD_WELL, SMALL_WILDS } from '../testing/frontier.ts';
import { viewOf } from '../view.ts';
import { gatesOf } from './sites.ts';
import { leaderOf, swayOf } from './standing.ts';
import { feuding, finish, moveTo, stance } from './story.fixture.ts';

const feudOf = ({ game }) => game.story.feud;
const sway = (game, side) => swayOf(feudOf(game), feudOf(game).chapter, side);
const SCHOLAR = {
  knows: { secrets: { 0: SMALL_WILDS.secrets[0], 1: SMALL_WILDS.secrets[1] }, answer: SMALL_WILDS.answer },
};
const toLastChapter = (game) => game.endMonth().endMonth();

test('a chapter opens with its site and both sides’ stakes in plain view, and nobody is waited on to answer', () => {
  const game = feuding({ ann: {} });
  const { site, stakes, until, text } = viewOf(game.game, null).open.story.feud.chapter;
  expect(text).toBe(`There is trouble at ${game.game.region.routes[site].name}.`);
  expect({ until, ...stakes }).toMatchObject({
    until: 3,
    baron: [{ is: 'waystation', site }],
    tycoon: [{ is: 'fence', site }],
  });
  expect(game.endMonth().game.month).toBe(3);
});

test('a safe stance earns 1 sway and its present, costs no action, and is taken once', () => {
  const game = feuding({ ann: {} }).play('ann', stance('safe'));
  expect(feudOf(game).backers.ann).toMatchObject({ side: 'baron', sway: 1 });
  expect(game.trainer()).toMatchObject({ money: 1200, took: { major: false, minor: false } });
  expect(game.refusal('ann', stance('dare'))).toBe('notNow');
});

test.each([
  [1, 4, 'Up you go.'],
  [6, 0, 'Down you come.'],
])('a bold stance whose check rolls %i earns %i sway, and takes the side either way', (face, earned, text) => {
  const game = feuding({ ann: {} }).play('ann', stance('dare'), face);
  expect(feudOf(game).backers.ann).toMatchObject({ side: 'baron', sway: earned });
  expect(game.playerView().own.story.replies).toMatchObject([{ text, sway: earned }]);
});

test('a stance that takes money or a secret is shut without it', () => {
  const game = feuding({ ann: { money: 499 }, bob: { knows: { secrets: { 0: SMALL_WILDS.secrets[0] } } } });
  expect([game.refusal('ann', stance('spend')), game.refusal('ann', stance('reveal'))]).toEqual([
    'needsMoney',
    'needsSecrets',
  ]);
  expect(game.refusal('bob', stance('reveal'))).toBeNull();
  expect(game.play('bob', stance('spend')).trainer('bob').money).toBe(500);
});

test('a hired hand matches the two best legamon, and the stance is settled by the battle', () => {
  const team = [3, 5, 1].map((level) => legamon({ id: `pet${level}`, level }));
  const game = feuding({ ann: { team } }).play('ann', stance('fight'));
  expect(game.battle().away.team.map(({ level }) => level)).toEqual([5, 3]);
  game.play('ann', game.choices().find(({ command }) => command.type === 'forfeit').command);
  expect(game.told('stanceSettled')).toMatchObject({ passed: false, text: 'You run.' });
  expect([sway(game, 'baron'), game.game.script.fights]).toEqual([0, {}]);
});

test('beating the hired hand earns the bold stance’s sway', () => {
  const game = feuding({ ann: { team: [legamon({ stats: { hd: 40, stamina: 9 } })] } }).play('ann', stance('fight'));
  const attack = ({ command, shut }) => !shut && command.type === 'strike' && !command.pull;
  while (game.battle()) game.play('ann', game.choices().find(attack).command);
  expect(sway(game, 'baron')).toBe(4);
});

test('the magnates wait at the end of the site’s route, and finishing any route is a deed', () => {
  const game = feuding({ ann: {} }).play('ann', stance('safe'));
  const route = feudOf(game).chapter.site;
  expect(game.refusal('ann', stance('safe', 'site'))).toBe('notNow');
  finish(moveTo(game, 'ann', gatesOf(game.game.region, route)[0]), 'ann', { type: 'travel', route });
  expect(sway(game.play('ann', stance('safe', 'site')), 'baron')).toBe(1 + 1 + 2);
});

test('in a feud over relics, a journey is no deed and the bottom of a ruin is', () => {
  const game = feuding({ ann: {}, bob: {} }, { deeds: 'relics' });
  finish(game, 'ann', { type: 'travel', route: 'lane' });
  finish(game, 'bob', { type: 'visitRuin', ruin: OLD_WELL });
  expect(['ann', 'bob'].map((seat) => feudOf(game).backers[seat]?.sway ?? 0)).toEqual([0, 1]);
});

test('left alone, a chapter goes to the magnate with the head start, and the map changes', () => {
  const game = feuding({ ann: {} });
  const { site } = feudOf(game).chapter;
  toLastChapter(game);
  expect(game.told('chapterDecided')).toMatchObject({ winner: 'tycoon', heroes: [], ending: false });
  expect(game.game.story.closures[site]).toEqual({ cause: 'fence', until: 6 });
});

test('one trainer can turn a chapter, is named and paid for it, and keeps their side but not their sway', () => {
  const game = toLastChapter(feuding({ ann: {} }).play('ann', stance('spend')));
  expect(game.told('chapterDecided')).toMatchObject({ winner: 'baron', heroes: [{ seat: 'ann' }] });
  expect(game.told('workBuilt')).toMatchObject({
    kind: 'waystation',
    givers: [{ seat: null, name: 'Horn', amount: 1000 }],
  });
  expect(game.trainer().money).toBe(1000 - 500 + 400);
  expect(feudOf(game)).toMatchObject({
    backers: { ann: { side: 'baron', sway: 0 } },
    chapter: { own: { baron: 3, tycoon: 0 } },
  });
});

test('at a table of sixteen the head start is 8, a tie goes to its holder, and one more point wins', () => {
  const seats = Array.from({ length: 16 }, (_, at) => `s${at}`);
  const game = feuding(Object.fromEntries(seats.map((seat) => [seat, {}])));
  for (const seat of seats.slice(0, 8)) game.play(seat, stance('safe'));
  expect(leaderOf(feudOf(game), feudOf(game).chapter)).toBe('tycoon');
  game.play('s8', stance('safe'));
  expect(leaderOf(feudOf(game), feudOf(game).chapter)).toBe('baron');
});

test('changing sides loses half the sway, rounded up, and cannot be done with none', () => {
  const game = feuding({ ann: {} }).play('ann', stance('spend'));
  const sways = ['tycoon', 'baron', 'tycoon'].map(
    (side) => feudOf(game.play('ann', { type: 'changeSides', side })).backers.ann.sway,
  );
  expect(sways).toEqual([2, 1, 0]);
  expect(game.refusal('ann', { type: 'changeSides', side: 'baron' })).toBe('noSwayToBring');
});

test('an answer meant for the last chapter is not taken for this one', () => {
  expect(toLastChapter(feuding({ ann: {} })).refusal('ann', stance('safe'))).toBe('notNow');
});

test('a trainer who knows the answer opens a third side, which anyone may join with all their sway', () => {
  const game = toLastChapter(feuding({ ann: SCHOLAR, bob: {} }));
  game.play('bob', stance('spend', 'town', 2));
  expect(game.refusal('bob', { type: 'changeSides', side: 'truth' })).toBe('needsAnswer');
  game.play('ann', stance('truth', 'town', 2));
  expect(game.heardBy(null)).toContain('truthTold');
  expect(sway(game.play('bob', { type: 'changeSides', side: 'truth' }), 'truth')).toBe(6 + 4 + 4);
  game.endMonth().endMonth();
  expect(game.told('chapterDecided')).toMatchObject({
    winner: 'truth',
    ending: true,
    text: 'All is known. So it ends.',
  });
  expect(game.told('workBuilt')).toMatchObject({ kind: 'school', givers: [{ seat: 'ann' }] });
  expect(game.endMonth().game.story.feud).toMatchObject({ chapter: null, past: { length: 2 } });
});

test('only the referee sees how a stance turns out, what the outcomes say, or what is still buried', () => {
  const { game } = feuding({ ann: { place: DUSTWELL } });
  const hidden = [
    'She nods back.',
    'Down you come.',
    'Beds at',
    'Tell all',
    'New Hole',
    'So it ends.',
    'Lots.',
    'Spades.',
  ];
  const seenBy = (viewer) => hidden.filter((text) => JSON.stringify(viewOf(game, viewer)).includes(text));
  expect([seenBy('ann'), seenBy(null), seenBy(REFEREE)]).toEqual([[], [], hidden]);
});

test('nothing is committed once time is up', () => {
  const game = feuding({ ann: {}, bob: {} })
    .play('bob', { type: 'travel', route: 'lane' })
    .order({ type: 'closeMonth' });
  expect(game.choices().filter(({ command }) => ['takeStance', 'give', 'changeSides'].includes(command.type))).toEqual(
    [],
  );
});

test('a backer who is lost to the wild as the chapter closes counts for nothing in it', () => {
  const game = feuding({ ann: {}, bob: {} }).play('bob', stance('spend')).endMonth();
  game.do((move) => {
    move.game.rulings = { ...move.game.rulings, rangerChance: 0 };
    move.set('beacons', 'flare', { seat: 'bob', name: '', place: DUSTWELL, until: 3 });
    Object.assign(move.trainer('bob'), {
      beaconsSent: 2,
      plight: { cause: 'pit', route: 'lane', ruin: null, beacon: 'flare' },
    });
  });
  expect(game.endMonth().told('lost')).toMatchObject({ seat: 'bob' });
  expect(game.told('chapterDecided')).toMatchObject({ winner: 'tycoon' });
});
