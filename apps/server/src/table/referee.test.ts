import { commitmentOf } from '@monster-trainer/engine/core';
import { belongs } from '@monster-trainer/protocol/table';
import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';
import { whyNoEntry } from './table.ts';

const NEWS = { type: 'order', order: { type: 'postNews', text: 'Dust on the horizon' } };
const CLOSE = { type: 'order', order: { type: 'closeMonth' } };

const lobby = (names = ['Ada', 'Bo']) => new TestTable(names, { lateJoin: true }, 'ichi-plains').watch('Rex');
const appoint = (t, person, by = 'Ada') => t.ask(by, { type: 'makeReferee', person });

test('the host makes somebody referee who is present and has no seat, and everyone is told', () => {
  const t = lobby();
  expect([appoint(t, 'Rex', 'Bo'), appoint(t, 'Bo'), appoint(t, 'Far')]).toEqual([
    'hostOnly',
    'alreadySeated',
    'noSuchPerson',
  ]);
  appoint(t, 'Rex');
  expect([t.table.referee, t.notices]).toEqual(['Rex', [{ type: 'refereeChanged', name: 'Rex' }]]);
  appoint(t, null);
  expect([t.table.referee, t.notices]).toEqual([null, [{ type: 'refereeChanged', name: '' }]]);
});

test('a referee with no name is not announced as no referee', () => {
  const t = lobby().watch('Rex', '');
  appoint(t, 'Rex');
  expect(t.notices[0].name).not.toBe('');
});

test('a host without a seat may be referee', () => {
  const t = lobby(['Bo']).watch('Ada');
  appoint(t, 'Ada');
  expect([t.start().ask('Ada', NEWS), t.ask('Ada', CLOSE)]).toEqual(['ok', 'ok']);
});

test('a game without orders for a referee has none', () => {
  expect(appoint(new TestTable(['Ada']).watch('Rex'), 'Rex')).toBe('noReferee');
});

test("the referee alone gives the referee's orders, and none of the host's", () => {
  const t = lobby().start();
  expect(t.ask('Ada', NEWS)).toBe('refereeOnly');
  appoint(t, 'Rex');
  expect(['Ada', 'Bo', 'Rex'].map((person) => t.ask(person, NEWS))).toEqual(['refereeOnly', 'refereeOnly', 'ok']);
  expect(['Rex', 'Ada'].map((person) => t.ask(person, CLOSE))).toEqual(['hostOnly', 'ok']);
});

test.each([
  ['from the start', (t) => [appoint(t, 'Rex'), t.start()]],
  ['for a moment', (t) => [t.start(), appoint(t, 'Rex'), appoint(t, null)]],
])('whoever has been referee %s can never get a seat', (_, serve) => {
  const t = lobby();
  serve(t);
  t.leave('Bo').ask('Ada', { type: 'reissue', seat: 's2', ticketHash: commitmentOf('ticket') });
  expect([
    t.sit('Rex'),
    t.ask('Rex', { type: 'claim', ticket: 'ticket' }),
    t.ask('Ada', { type: 'handOver', seat: 's2', to: 'Rex' }),
  ]).toEqual(['sawHidden', 'sawHidden', 'sawHidden']);
  expect(t.sit('Cy')).toBe('ok');
});

test('a referee who sits down in the lobby has seen nothing, and gives up the office', () => {
  const t = lobby();
  appoint(t, 'Rex');
  expect([t.sit('Rex'), t.table.referee]).toEqual(['ok', null]);
});

test('the referee belongs at a locked table, until the host removes them', () => {
  const t = lobby();
  appoint(t, 'Rex');
  t.leave('Rex').ask('Ada', { type: 'setSettings', settings: { locked: true } });
  expect([belongs(t.table, 'Rex'), whyNoEntry(t.table, 'Rex')]).toEqual([true, null]);
  t.ask('Ada', { type: 'kick', person: 'Rex' });
  expect([t.table.referee, whyNoEntry(t.table, 'Rex')]).toEqual([null, 'barred']);
});

test('the game is told who runs the table, at the start and whenever that changes', () => {
  const t = lobby();
  const after = (_) => t.table.state.officials;
  expect([
    after(t.start()),
    after(appoint(t, 'Rex')),
    after(t.ask('Ada', { type: 'resign' })),
    after(t.ask('Ada', { type: 'makeHost', person: 'Bo' })),
  ]).toEqual([
    { host: 's1', referee: false },
    { host: 's1', referee: true },
    { host: null, referee: true },
    { host: 's2', referee: true },
  ]);
});
