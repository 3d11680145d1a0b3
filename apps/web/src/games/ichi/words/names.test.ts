import { frontier } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { who } from './events/voice.ts';
import { withNames } from './names.ts';
import { playersNamed } from './specimens.fixture.ts';

const RESTED = { type: 'stayedPut', seat: 'ann' };
const lost = (name) => ({ type: 'lost', seat: 'ann', name, letter: '' });
const created = (name) => ({ type: 'created', seat: 'ann', name });

/** Who each event, one to a move, is credited to. `character` is the seat's present one. */
function credited(events, character, formerNames = []) {
  const { open } = frontier({ bo: {}, ann: character === null ? null : { name: character } }).playerView('bo');
  const players = { ann: { ...playersNamed({ ann: 'Ann' }).ann, formerNames } };
  const dated = events.map((event, move) => ({ move, event }));
  return withNames(dated, { open, players }).map(({ context }) => who(context, 'ann'));
}

test('a lost character keeps their deeds, though the log begins after they were made', () => {
  const events = [RESTED, lost('Dusty'), RESTED, created('Sage'), RESTED];
  expect(credited(events, 'Sage')).toEqual(['Dusty', 'Dusty', 'Ann', 'Sage', 'Sage']);
  expect(credited([RESTED, lost(''), created('Sage')], 'Sage')).toEqual(['Ann', 'Ann', 'Sage']);
});

test('a character who has left keeps their deeds', () => {
  expect(credited([RESTED, { type: 'resigned', seat: 'ann', name: 'Dusty' }], null)).toEqual(['Dusty', 'Dusty']);
});

test('a seat that has changed hands credits each move to whoever held it then', () => {
  const former = [{ name: 'Old hand', until: 2 }];
  expect(credited([created(''), RESTED, RESTED], '', former)).toEqual(['Old hand', 'Old hand', 'Ann']);
  expect(credited([RESTED, RESTED, RESTED], 'Dusty', former)).toEqual(['Dusty', 'Dusty', 'Dusty']);
});
