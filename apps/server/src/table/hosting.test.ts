import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';
import { summaryOf } from './summary.ts';
import { whyNoEntry } from './table.ts';

const lobby = () => new TestTable(['Ada', 'Bo', 'Cy']);

test.each([
  ['stands up', lobby, { type: 'stand' }],
  ['resigns', () => lobby().start(), { type: 'resign' }],
  ['hands their seat to a bot', () => lobby().start(), { type: 'handOver', seat: 's1', to: null }],
])('a host who %s keeps the table', (_, make, command) => {
  const t = make();
  expect([t.ask('Ada', command), t.table.host]).toEqual(['ok', 'Ada']);
});

test('hosting is never lent to a spectator, or to somebody idle', () => {
  const t = new TestTable(['Ada', 'Bo']).start().watch('Di').leave('Ada');
  t.idle = ['Bo'];
  expect([t.fromServer({ type: 'hostAway' }), t.table.host]).toEqual(['noSuchPerson', 'Ada']);
});

function lent() {
  const t = lobby().start();
  expect(t.fromServer({ type: 'hostAway' })).toBe('stillHere');
  t.leave('Ada').fromServer({ type: 'hostAway' });
  return t;
}

test('hosting is lent while the host is away, from hand to hand, and is theirs again once they do something', () => {
  const t = lent();
  expect(t.notices).toEqual([{ type: 'hostingLent', name: 'Ada', to: 'Bo' }]);
  t.ask('Bo', { type: 'makeHost', person: 'Cy' });
  t.watch('Ada').fromServer({ type: 'returned', person: 'Ada', sign: 'reconnected' });
  expect(t.table).toMatchObject({ host: 'Cy', lender: 'Ada' });
  t.fromServer({ type: 'returned', person: 'Ada', sign: 'acted' });
  expect(t.table).toMatchObject({ host: 'Ada', lender: null });
});

test.each([
  { type: 'kick', person: 'Ada' },
  { type: 'mute', person: 'Ada', on: true },
  { type: 'handOver', seat: 's1', to: null },
  { type: 'reissue', seat: 's1', ticketHash: 'hash' },
])('whoever has borrowed hosting cannot $type the host', (command) => {
  expect(lent().ask('Bo', command)).toBe('onlyLent');
});

test('a lock does not shut out a seatless host whose hosting is on loan', () => {
  const t = lobby().start();
  t.ask('Ada', { type: 'handOver', seat: 's1', to: null });
  t.leave('Ada').fromServer({ type: 'hostAway' });
  t.ask('Bo', { type: 'setSettings', settings: { locked: true } });
  expect(whyNoEntry(t.table, 'Ada')).toBeNull();
});

test('the host may pass hosting to any player or anybody present, and then has no powers', () => {
  const t = lobby().leave('Cy');
  expect(['Ada', 'Di', 'Cy', 'Ada'].map((person) => t.ask('Ada', { type: 'makeHost', person }))).toEqual([
    'notYourself',
    'noSuchPerson',
    'ok',
    'hostOnly',
  ]);
});

test('a locked table seats nobody new, and lets back only its players and those who were there', () => {
  const t = new TestTable(['Ada', 'Bo']).leave('Bo').watch('Cy');
  t.ask('Ada', { type: 'setSettings', settings: { locked: true } });
  t.leave('Cy').ask('Ada', { type: 'setSettings', settings: { locked: true, botSpeed: 'relaxed' } });
  expect(['Bo', 'Cy', 'Di'].map((person) => whyNoEntry(t.table, person))).toEqual([null, null, 'locked']);
  expect(t.sit('Cy')).toBe('locked');
  t.ask('Ada', { type: 'setSettings', settings: { locked: false } });
  expect([whyNoEntry(t.table, 'Di'), t.sit('Cy')]).toEqual([null, 'ok']);
});

test('a game is listed only when the host asks, and not while it is locked', () => {
  const t = lobby();
  const listed = [{}, { listed: true }, { locked: true }].map((settings) => {
    t.ask('Ada', { type: 'setSettings', settings });
    return summaryOf(t.table, t.game.ruleset).listed;
  });
  expect(listed).toEqual([false, true, false]);
});

test('nobody plays while the game is paused, not even a bot', () => {
  const t = lobby().start();
  const bid = { type: 'bid', amount: 1 };
  t.ask('Cy', { type: 'cover', seat: 's3', on: true });
  t.ask('Ada', { type: 'pause', on: true });
  expect(t.play('Bo', bid)).toBe('paused');
  expect(t.fromServer({ type: 'botPlays', seat: 's3', decision: 0, command: bid })).toBe('paused');
  t.ask('Ada', { type: 'pause', on: false });
  expect(t.notices).toEqual([{ type: 'resumed' }]);
  expect(t.play('Bo', bid)).toBe('ok');
});

test('the host mutes others who are known, and can unmute them after they have left', () => {
  const t = lobby().watch('Di');
  const mute = (person, on) => t.ask('Ada', { type: 'mute', person, on });
  expect([mute('Ada', true), mute('Ed', true), mute('Di', true)]).toEqual(['notYourself', 'noSuchPerson', 'ok']);
  expect(t.table.muted).toEqual(['Di']);
  t.leave('Di');
  mute('Di', false);
  expect(t.table.muted).toEqual([]);
});
