import { expect, test } from 'vitest';
import { DEEP_SHAFT, DUSTWELL, frontier, HIGHGATE } from '../testing/frontier.ts';
import { tellRumour } from './rumour.ts';

const gossip = (...dice) => frontier({ ann: {}, bob: {} }).play('ann', { type: 'gossip' }, ...dice);

test('gossip may tell of a call, which is posted for that trainer alone', () => {
  const table = gossip(1, 1, 1);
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

const hear = (table) => table.do((move) => tellRumour(move, 'ann')).events.at(-1);

test('no rumour is told twice, a season has one call, and after the news come the routes', () => {
  const table = frontier({ ann: {} }).loose();
  const heard = Array.from({ length: 8 }, () => hear(table));
  expect(new Set(heard.map((event) => JSON.stringify(event))).size).toBe(8);
  expect(heard.filter(({ rumour }) => rumour?.is === 'call')).toHaveLength(1);
  expect(heard.slice(6).map(({ type }) => type)).toEqual(['researched', 'researched']);
  expect(hear(table).rumour.is).toBe('call');
});

test('a new season may bring another call', () => {
  const dealt = { pleas: [], threats: [], tips: { ann: 3 } };
  const first = (month) => frontier({ ann: {} }, { month, dealt }).loose().play('ann', { type: 'gossip' }, 1);
  expect([3, 4].map((month) => first(month).told('heard').rumour.is)).toEqual(['rare', 'call']);
});
