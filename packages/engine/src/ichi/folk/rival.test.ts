import { expect, test } from 'vitest';
import { legamon, MILLBROOK } from '../testing/frontier.ts';
import { folkFrontier, reply } from './folk.fixture.ts';
import { rivalLineUp } from './rival-team.ts';

const [BATTLE, ODDS, TALK] = [0, 1, 2].map((index) => reply('rival', index));
const met = (ann = {}, month = 3) => folkFrontier({ rivals: true }, { ann, bob: {} }, { month });
const rivalOf = (game, seat = 'ann') => game.trainer(seat).folk.rival;
const nextSeason = (game) => game.endMonth().endMonth().endMonth();

/** Ends Ann's battle as if it had been fought out. */
const settle = (game, winner) =>
  game
    .do((move) => {
      move.edit('battles', game.battle().id).result = { how: 'defeated', winner };
    })
    .advance();

test('a rival’s starter has the better of the trainer’s', () => {
  const game = met({ team: [legamon({ species: 'cinder' })] }, 1);
  expect(rivalOf(game).roster[0].species).toBe('minnow');
  expect(game.told('rivalSpoke').line).toBe('Minnow beats Cinder.');
});

test('a table shares no temperament until it must, and no rival', () => {
  const game = folkFrontier({ rivals: true }, { ann: {}, bob: {}, cat: {}, dan: {} });
  const rivals = game.game.seats.map((seat) => rivalOf(game, seat));
  expect(rivals[0].temperament).not.toBe(rivals[1].temperament);
  expect(new Set(rivals.map(({ name }) => name)).size).toBe(4);
});

test('a latecomer gets a rival, and a new character after a loss gets a new one', () => {
  const plight = { cause: 'pit', route: 'pass', ruin: null, beacon: null };
  const game = met({ plight }, 1).system({ type: 'lateJoin', seat: 'cat' });
  game.play('cat', game.choices('cat')[0].command);
  expect(game.told('rivalMet')).toMatchObject({ seat: 'cat' });
  game.play('ann', { type: 'giveUp' }).play('ann', game.choices()[0].command);
  expect(game.told('rivalMet')).toMatchObject({ seat: 'ann' });
});

test('the rival’s team keeps pace with the trainer’s best, boarded or not, and never shrinks back', () => {
  const game = met({ team: [legamon()], boarded: [legamon({ id: 'big', species: 'hound', level: 5 })] });
  const rival = { ...rivalOf(game), roster: [{ species: 'pup', level: 1 }], score: { won: 1, lost: 1 } };
  const lineUp = (changes) => rivalLineUp(game.game, game.trainer(), { ...rival, ...changes });
  expect(lineUp({})).toEqual([{ species: 'hound', level: 5 + game.game.rulings.rivalEdge.level }]);
  expect(lineUp({ score: { won: 9, lost: 0 } })[0].level).toBe(5 + game.game.rulings.rivalEdge.most);
  expect(lineUp({ score: { won: 0, lost: 9 } })[0].level).toBe(5 + game.game.rulings.rivalEdge.least);
  expect(lineUp({ roster: [{ species: 'hound', level: 8 }] })).toEqual([{ species: 'hound', level: 8 }]);
});

test('a match takes no action, fields the team that was shown, and starts and ends with a full rest', () => {
  const game = met({ team: [legamon({ level: 3, hp: 1 })] });
  const shown = rivalLineUp(game.game, game.trainer(), rivalOf(game));
  const { home, away } = game.play('ann', BATTLE).told('battleBegan').opening;
  expect(away).toMatchObject({ name: rivalOf(game).name, team: shown });
  expect(home.team[0].hp).toBe(15);
  game.play('ann', { type: 'forfeit' });
  expect(game.told('rivalFought')).toMatchObject({ parting: 'lost', won: 0, lost: 1 });
  expect(game.trainer()).toMatchObject({ took: { major: false, minor: false }, team: [{ hp: 15 }] });
});

test('the trainer is told of the full rest that follows a match', () => {
  const game = met().play('ann', BATTLE).play('ann', { type: 'forfeit' });
  expect(game.heardBy('ann').filter((type) => type === 'battleEnded' || type === 'healed')).toEqual([
    'battleEnded',
    'healed',
  ]);
});

test('odds give each of theirs a die more in every pool, and a win then pays a Manual', () => {
  const dice = (game) => Object.values(game.battle().away.team[0].stats).reduce((sum, each) => sum + each);
  const [even, odds] = [met().play('ann', BATTLE), met().play('ann', ODDS)];
  expect(dice(odds)).toBe(dice(even) + 3);
  expect(settle(even, 'home').told('gained')).toBeUndefined();
  expect(settle(odds, 'home').told('gained').thing).toMatch(/^manual:/);
});

test('the rival remembers how the last meeting ended, and has heard of a badge once', () => {
  const game = settle(met().play('ann', BATTLE), 'home');
  game.do((move) => move.trainer('ann').badges.push(MILLBROOK));
  const visit = () => nextSeason(game).trainer().folk.visits.rival;
  expect(visit()).toMatchObject({ title: 'Second', recall: '“Last time you won. A badge at Millbrook.”' });
  expect(game.play('ann', TALK).told('heard')).toBeDefined();
  expect(visit().recall).toBe('“Last time you ducked.”');
});

test('a qualifier’s rival is in IPRIC’s draw, has a word before and after their match, and it counts', () => {
  const others = Object.fromEntries(['bob', 'cat'].map((seat) => [seat, { rank: 200 }]));
  const game = folkFrontier({ rivals: true }, { ann: { rank: 100 }, ...others }, { month: 9 }).endMonth();
  const names = ['bob', 'cat', 'ann'].map((seat) => rivalOf(game, seat).name);
  expect(game.game.bracket.entrants.slice(3, 6).map(({ name }) => name)).toEqual(names);
  expect(game.allTold('rivalSpoke')).toMatchObject([{ seat: 'ann', line: 'At last.' }]);
  settle(game, 'home');
  expect(game.told('rivalSpoke').line).toBe('Go on.');
  expect(rivalOf(game).score.won).toBe(1);
});

test('a rival fields one fewer than the trainer carries, until they have been beaten once', () => {
  const game = met({ team: ['a', 'b', 'c'].map((id) => legamon({ id })) });
  const fielded = (won) => rivalLineUp(game.game, game.trainer(), { ...rivalOf(game), score: { won, lost: 2 } }).length;
  expect([fielded(0), fielded(1)]).toEqual([2, 3]);
});
