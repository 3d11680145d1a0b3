import { commitmentOf } from '@monster-trainer/engine/core';
import { nameAt } from '@monster-trainer/protocol';
import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';
import { botDecides, owing, whyNoEntry } from './table.ts';

const BID = { type: 'bid', amount: 5 };
const REISSUE = { type: 'reissue', seat: 's2', ticketHash: commitmentOf('ticket') };
const CLAIM = { type: 'claim', ticket: 'ticket' };
const game = () => new TestTable(['Ada', 'Bo', 'Cy']).start();
const botPlaysFor = (t, seat) => botDecides(t.table, t.game.ruleset, seat);

test('nobody waits for a player who has resigned', () => {
  const t = game();
  expect([t.ask('Bo', { type: 'resign' }), t.ask('Di', { type: 'resign' })]).toEqual(['ok', 'notSeated']);
  expect(owing(t.table, t.game.ruleset)).toEqual(['s1', 's3']);
  expect(t.ask('Bo', { type: 'handOver', seat: 's2', to: null })).toBe('noSuchSeat');
});

test.each([
  { type: 'cover', seat: 's2', on: true },
  { type: 'handOver', seat: 's2', to: null },
])("$type is for a seat's holder, or for the host while they are away", (command) => {
  expect(game().ask('Bo', command)).toBe('ok');
  const t = game();
  expect(t.ask('Ada', command)).toBe('stillHere');
  expect(t.leave('Bo').ask('Cy', command)).toBe('hostOnly');
  expect(botPlaysFor(t, 's2')).toBe(false);
  expect(t.ask('Ada', command)).toBe('ok');
  expect(botPlaysFor(t, 's2')).toBe(true);
});

test.each([
  ['playing', (t) => t.play('Bo', BID)],
  ['asking', (t) => t.ask('Bo', { type: 'cover', seat: 's2', on: false })],
])('a player ends cover by %s', (_, act) => {
  const t = game();
  t.ask('Bo', { type: 'cover', seat: 's2', on: true });
  act(t);
  expect(t.notices).toEqual([{ type: 'returned', name: 'Bo' }]);
  expect(botPlaysFor(t, 's2')).toBe(false);
});

test.each([
  ['they asked for', 'Bo', (t) => t, []],
  ['was given while they were idle', 'Ada', (t) => t.idle.push('Bo'), ['opened']],
  ['was given while they were away', 'Ada', (t) => t.leave('Bo'), ['opened', 'reconnected']],
])('a cover that %s ends only on the right sign of them', (_, by, before, signs) => {
  const ending = ['opened', 'reconnected', 'acted'].filter((sign) => {
    const t = game();
    before(t);
    expect(t.ask(by, { type: 'cover', seat: 's2', on: true })).toBe('ok');
    t.fromServer({ type: 'returned', person: 'Bo', sign });
    return !t.seat('Bo').covered;
  });
  expect(ending).toEqual(signs);
});

test('a seat that has changed hands still knows what it was called at each move', () => {
  const t = game().watch('Di').watch('Ed');
  const { move } = t.table;
  t.ask('Bo', { type: 'handOver', seat: 's2', to: 'Di' });
  t.ask('Di', { type: 'handOver', seat: 's2', to: 'Ed' });
  expect([0, 1, 2].map((later) => nameAt(t.seat('Ed'), move + later))).toEqual(['Bo', 'Di', 'Ed']);
});

test('a seat is handed to a bot of the level asked for, or else to Normal', () => {
  const t = game();
  t.ask('Bo', { type: 'handOver', seat: 's2', to: null, level: 'hard' });
  t.ask('Cy', { type: 'handOver', seat: 's3', to: null });
  expect([t.table.seats.s2.level, t.table.seats.s3.level]).toEqual(['hard', 'normal']);
});

test('nothing covers for a bot', () => {
  const t = new TestTable(['Ada']);
  t.ask('Ada', { type: 'addBot' });
  expect(t.start().ask('Ada', { type: 'cover', seat: 's2', on: true })).toBe('noSuchSeat');
});

test('a seat is handed only to a spectator who is present, and is then theirs alone', () => {
  const t = game();
  expect(t.ask('Bo', { type: 'handOver', seat: 's2', to: 'Cy' })).toBe('alreadySeated');
  expect(t.ask('Bo', { type: 'handOver', seat: 's2', to: 'Di' })).toBe('noSuchPerson');
  t.watch('Di').ask('Bo', { type: 'handOver', seat: 's2', to: 'Di' });
  expect(t.notices).toEqual([{ type: 'handedOver', name: 'Bo', to: 'Di' }]);
  expect([t.play('Bo', BID), t.play('Di', BID)]).toEqual(['notSeated', 'ok']);
  expect(t.table.seats.s2.name).toBe('Di');
});

test.each(['', 'Cy'])("a spectator called '%s' plays on under the name of the seat", (name) => {
  const t = game().watch('Di', name);
  t.ask('Bo', { type: 'handOver', seat: 's2', to: 'Di' });
  expect(t.seat('Di').name).toBe('Bo');
});

test('a reissue is announced, and its ticket claims the seat once', () => {
  const t = game();
  expect(t.ask('Ada', REISSUE)).toBe('stillHere');
  t.leave('Bo').ask('Ada', REISSUE);
  expect(t.notices).toEqual([{ type: 'reissued', name: 'Bo' }]);
  expect(t.ask('Di', { type: 'claim', ticket: 'guess' })).toBe('badTicket');
  expect(t.ask('Cy', CLAIM)).toBe('alreadySeated');
  expect([t.ask('Di', CLAIM), t.ask('Ed', CLAIM)]).toEqual(['ok', 'badTicket']);
  expect([t.play('Bo', BID), t.play('Di', BID)]).toEqual(['notSeated', 'ok']);
});

test('a ticket takes nothing from a holder who comes back first', () => {
  const t = game();
  t.leave('Bo').ask('Ada', REISSUE);
  expect(t.watch('Bo').ask('Di', CLAIM)).toBe('stillHere');
  t.fromServer({ type: 'returned', person: 'Bo', sign: 'opened' });
  expect(t.leave('Bo').ask('Di', CLAIM)).toBe('badTicket');
});

test('a ticket opens a locked table only while its seat is there', () => {
  const t = new TestTable(['Ada', 'Bo']).leave('Bo');
  t.ask('Ada', { type: 'setSettings', settings: { locked: true } });
  t.ask('Ada', REISSUE);
  expect([whyNoEntry(t.table, 'Di'), whyNoEntry(t.table, 'Di', 'ticket')]).toEqual(['locked', null]);
  t.ask('Ada', { type: 'kick', person: 'Bo' });
  expect(whyNoEntry(t.table, 'Di', 'ticket')).toBe('locked');
});

test('a kick empties a seat in the lobby, and gives it to a bot in a game', () => {
  const [lobby, playing] = [new TestTable(['Ada', 'Bo']), game()];
  for (const t of [lobby, playing]) t.ask('Ada', { type: 'kick', person: 'Bo' });
  expect(lobby.table.seating).toEqual(['s1']);
  expect(playing.table.seats.s2).toMatchObject({ name: 'Bo', person: null, resigned: false });
});

test('whoever is kicked stays out until the host readmits them', () => {
  const t = new TestTable(['Ada', 'Bo']);
  expect(t.ask('Ada', { type: 'kick', person: 'Ada' })).toBe('notYourself');
  expect(t.ask('Ada', { type: 'kick', person: 'Di' })).toBe('noSuchPerson');
  t.ask('Ada', { type: 'kick', person: 'Bo' });
  expect([whyNoEntry(t.table, 'Bo'), t.sit('Bo')]).toEqual(['barred', 'notSeated']);
  t.ask('Ada', { type: 'readmit' });
  expect([whyNoEntry(t.table, 'Bo'), t.sit('Bo')]).toEqual([null, 'ok']);
});
