import { expect, test } from 'vitest';
import { DEEP_SHAFT, DUSTWELL, frontier, HIGHGATE } from '../testing/frontier.ts';
import { tellRumour } from './rumour.ts';

const gossip = (...dice) => frontier({ ann: {}, bob: {} }).play('ann', { type: 'gossip' }, ...dice);

test('gossip may tell of a call, which is posted for that trainer alone', () => {
  const table = gossip(1, 1, 1, 1);
  expect(table.told('heard').rumour).toEqual({ is: 'call', place: DUSTWELL, title: 'A fallen fence' });
  expect(Object.values(table.playerView().own.calls)).toMatchObject([
    { text: 'Neighbour 1 of Dustwell needs a hand.' },
  ]);
  const { open, own } = table.playerView('bob');
  expect([open.calls, own.calls, table.heardBy('bob')]).toEqual([{}, {}, ['minorAction']]);
});

test('gossip may tell of a rare species', () => {
  const table = gossip(2, 1);
  expect(table.told('heard').rumour).toEqual({ is: 'rare', species: 'wyrm', route: 'pass' });
  expect(table.trainer().knows.species).toEqual({ wyrm: ['pass'] });
});

test("gossip may tell of a gym's team", () => {
  expect(gossip(3, 2).trainer().knows.gymTeams).toEqual({ [HIGHGATE]: Array(6).fill('cinder') });
});

test('gossip may give a clue to a secret', () => {
  expect(gossip(4, 2).trainer().knows.clues).toEqual({ 1: { place: DEEP_SHAFT, text: 'A clue to Secret 2.' } });
});

test('no rumour is told twice, and when all else is known there is still a call', () => {
  const table = frontier({ ann: {} }).loose();
  const rumours = Array.from({ length: 30 }, () => table.do((move) => tellRumour(move, 'ann')).told('heard').rumour);
  const news = rumours.filter(({ is }) => is !== 'call').map((rumour) => JSON.stringify(rumour));
  expect([news.length, new Set(news).size]).toEqual([5, 5]);
});
