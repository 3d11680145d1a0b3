import { expect, test } from 'vitest';
import { TestTable } from '../testing/table.ts';
import { summaryOf } from './summary.ts';
import { whyNoEntry } from './table.ts';

const lobby = () => new TestTable(['Ada', 'Bo', 'Cy']);

test.each([
  ['stands up', lobby, { type: 'stand' }],
  ['resigns', () => lobby().start(), { type: 'resign' }],
  ['hands their seat to a bot', () => lobby().start(), { type: 'handOver', seat: 's1', to: null }],
])('when the host %s, the next player present hosts', (_, make, command) => {
  const t = make().leave('Bo');
  t.ask('Ada', command);
  expect(t.table.host).toBe('Cy');
  expect(t.notices).toContainEqual({ type: 'hostChanged', name: 'Cy' });
});

test('a host with nobody to follow them stays the host, and hosting never falls to a spectator', () => {
  const t = new TestTable(['Ada']).watch('Di');
  expect(t.ask('Ada', { type: 'stand' })).toBe('ok');
  expect(t.table.host).toBe('Ada');
});

test('a host who is back in time keeps hosting', () => {
  const t = lobby();
  expect(t.prompt({ type: 'hostAway' })).toBe('stillHere');
  t.leave('Ada').prompt({ type: 'hostAway' });
  expect(t.table.host).toBe('Bo');
});

test('the host may pass hosting to anybody present, and then has no powers', () => {
  const t = lobby().leave('Cy');
  expect(['Ada', 'Cy', 'Bo', 'Ada'].map((person) => t.ask('Ada', { type: 'makeHost', person }))).toEqual([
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
  expect(t.prompt({ type: 'botPlays', seat: 's3', decision: 0, command: bid })).toBe('paused');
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
