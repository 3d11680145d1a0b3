import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

const BID = { type: 'bid', amount: 5 };
const PLAY = { type: 'play', decision: 0, command: BID };
const ORDER = { type: 'order', order: { type: 'close' } };

function tableIn(phase) {
  const t = new TestTable(['Ada', 'Bo']).watch('Di');
  if (phase !== 'lobby') t.start();
  if (phase === 'over') t.ask('Ada', ORDER);
  return t;
}

const HOSTS_IN_LOBBY = [
  { type: 'setOptions', options: { lasts: 1 } },
  { type: 'addBot' },
  { type: 'removeBot', seat: 's2' },
  { type: 'moveUp', seat: 's2' },
  { type: 'start' },
];
const HOSTS_IN_PLAY = [ORDER, { type: 'pause', on: true }];
const HOSTS_ALWAYS = [
  { type: 'setSettings', settings: { listed: true } },
  { type: 'reissue', seat: 's2', ticketHash: 'hash' },
  { type: 'mute', person: 'Ada', on: true },
  { type: 'kick', person: 'Ada' },
  { type: 'readmit' },
  { type: 'makeHost', person: 'Bo' },
];
const SEATS_IN_PLAY = [
  PLAY,
  { type: 'resign' },
  { type: 'handOver', seat: 's1', to: 'Di' },
  { type: 'cover', seat: 's1', on: true },
];

test.each([...HOSTS_IN_LOBBY, ...HOSTS_IN_PLAY, ...HOSTS_ALWAYS])('only the host may $type', (command) => {
  for (const t of ['lobby', 'playing', 'over'].map(tableIn))
    expect(['Bo', 'Di'].map((person) => t.ask(person, command))).toEqual(['hostOnly', 'hostOnly']);
});

test.each([...HOSTS_IN_LOBBY, { type: 'stand' }, { type: 'restyle', name: 'A', counter: 'sun' }])(
  '$type is for the lobby alone',
  (command) => {
    expect(['playing', 'over'].map((phase) => tableIn(phase).ask('Ada', command))).toEqual(['lobbyOnly', 'gameOver']);
  },
);

test.each([...HOSTS_IN_PLAY, ...SEATS_IN_PLAY])('$type is for a game in play alone', (command) => {
  const answers = ['lobby', 'playing', 'over'].map((phase) => tableIn(phase).ask('Ada', command));
  expect(answers).toEqual(['notStarted', 'ok', 'gameOver']);
});

test.each(SEATS_IN_PLAY)('a spectator cannot $type, even for a player who is away', (command) => {
  expect(tableIn('playing').leave('Ada').ask('Di', command)).toBe('seat' in command ? 'hostOnly' : 'notSeated');
});

test('a rematch waits for the end', () => {
  expect(tableIn('playing').ask('Ada', { type: 'rematch' })).toBe('notOver');
});

test("a play must quote its own seat's decision, so two seats may act in the same instant", () => {
  const t = new TestTable(['Ada', 'Bo', 'Cy']).start();
  expect([t.play('Ada', BID, 1), t.ask('Ada', PLAY), t.ask('Bo', PLAY), t.ask('Ada', PLAY)]).toEqual([
    'stale',
    'ok',
    'ok',
    'stale',
  ]);
});

test("the rules' own refusal is passed on, and uses up no decision", () => {
  const t = tableIn('playing');
  expect(t.play('Ada', { type: 'bid', amount: 0 }, 0)).toBe('outOfRange');
  expect(t.play('Ada', BID, 0)).toBe('ok');
});

test('a bot never plays for a person who has neither asked nor run out of time', () => {
  const t = tableIn('playing').leave('Bo');
  expect(t.fromServer({ type: 'botPlays', seat: 's2', decision: 0, command: BID })).toBe('stale');
  expect(t.fromServer({ type: 'botPlays', seat: 's9', decision: 0, command: BID })).toBe('noSuchSeat');
});
