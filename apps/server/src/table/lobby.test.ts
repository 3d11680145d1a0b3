import { suggest } from '@monster-trainer/bots/ichi';
import { commitmentOf } from '@monster-trainer/engine/core';
import { expect, test } from 'vitest';
import { TestTable } from '../../testing/table.ts';

const names = ({ table }) => table.seating.map((id) => table.seats[id].name);

test('people are seated in the order they sit, each with a counter of their own', () => {
  const t = new TestTable([]);
  t.ask('Ada', { type: 'sit', name: 'Ada', counter: 'moon', salt: 'a' });
  t.ask('Bo', { type: 'sit', name: 'Bo', counter: 'moon', salt: 'b' });
  expect(names(t)).toEqual(['Ada', 'Bo']);
  expect([t.seat('Ada').counter, t.seat('Bo').counter]).toEqual(['moon', 'flame']);
  expect(t.notices).toEqual([{ type: 'sat', name: 'Bo' }]);
});

test('a seat needs a name that nobody has, in any letter case or width', () => {
  const t = new TestTable(['Ada']);
  expect(['', 'ADA', 'Ａｄａ', 'Adam'].map((name) => t.sit('Bo', name))).toEqual([
    'nameMissing',
    'nameTaken',
    'nameTaken',
    'ok',
  ]);
});

test('nobody sits twice, and a full table takes neither person nor bot', () => {
  const t = new TestTable(['Ada', 'Bo', 'Cy']);
  expect(t.sit('Ada', 'Again')).toBe('alreadySeated');
  expect(t.sit('Di')).toBe('tableFull');
  expect(t.ask('Ada', { type: 'addBot' })).toBe('tableFull');
});

test('a player may change to a name and counter that are free', () => {
  const t = new TestTable(['Ada', 'Bo']);
  expect(t.ask('Bo', { type: 'restyle', name: 'Bea', counter: 'flame' })).toBe('counterTaken');
  expect(t.ask('Bo', { type: 'restyle', name: 'ada', counter: 'sun' })).toBe('nameTaken');
  expect(t.ask('Cy', { type: 'restyle', name: 'Cy', counter: 'sun' })).toBe('notSeated');
  expect(t.ask('Bo', { type: 'restyle', name: 'BO', counter: 'sun' })).toBe('ok');
  expect(t.seat('Bo')).toMatchObject({ name: 'BO', counter: 'sun' });
});

test('standing frees the seat, and its id is never used again', () => {
  const t = new TestTable(['Ada', 'Bo']);
  expect([t.ask('Bo', { type: 'stand' }), t.ask('Bo', { type: 'stand' })]).toEqual(['ok', 'notSeated']);
  t.sit('Bo');
  expect(t.table.seating).toEqual(['s1', 's3']);
});

test('the host adds, reorders and removes bots, but cannot remove a person that way', () => {
  const t = new TestTable(['Ada']);
  t.ask('Ada', { type: 'addBot' });
  t.ask('Ada', { type: 'addBot' });
  t.ask('Ada', { type: 'moveUp', seat: 's3' });
  t.ask('Ada', { type: 'moveUp', seat: 's1' });
  expect(names(t)).toEqual(['Ada', 'Widget', 'Cogsley']);
  expect(t.ask('Ada', { type: 'moveUp', seat: 's9' })).toBe('noSuchSeat');
  expect(t.ask('Ada', { type: 'removeBot', seat: 's1' })).toBe('noSuchSeat');
  expect(t.ask('Ada', { type: 'removeBot', seat: 's2' })).toBe('ok');
  expect(names(t)).toEqual(['Ada', 'Widget']);
});

test("the game starts with the host's options and the players' salts", () => {
  expect(new TestTable([]).ask('Ada', { type: 'start' })).toBe('nobodySeated');
  const t = new TestTable(['Ada', 'Bo']);
  t.ask('Ada', { type: 'addBot' });
  t.ask('Ada', { type: 'setOptions', options: { lasts: 1e15 } });
  const { table } = t.start();
  expect(table).toMatchObject({ phase: 'playing', salts: ['salt of Ada', 'salt of Bo'] });
  expect(table.commitment).toBe(commitmentOf(table.secret));
  expect(table.state.closesAt).toBeGreaterThan(1e15);
});

test('a latecomer is seated only if the host allows it, and changes no roll', () => {
  const t = new TestTable(['Ada']).start();
  expect(t.sit('Bo')).toBe('lateJoinOff');
  t.ask('Ada', { type: 'setSettings', settings: { lateJoin: true } });
  expect(t.sit('Bo')).toBe('ok');
  expect(Object.keys(t.table.state.hands)).toEqual(['s1', 's2']);
  expect(t.table.salts).toEqual(['salt of Ada']);
});

test('latecomers who sit and resign cannot make a table grow for ever', () => {
  const t = new TestTable(['Ada'], { lateJoin: true }).start();
  const answers = Array.from({ length: 12 }, (_, n) => [t.sit(`P${n}`), t.ask(`P${n}`, { type: 'resign' })][0]);
  expect(answers).toEqual([...Array(11).fill('ok'), 'tableFull']);
});

test('a rematch is one new lobby with the same bots and terms, and new dice, hosted by whoever asked first', () => {
  const t = new TestTable(['Ada', 'Bo'], { turnSeconds: 30 });
  t.ask('Ada', { type: 'addBot' });
  t.watch('Troll').ask('Ada', { type: 'kick', person: 'Troll' });
  t.start().ask('Ada', { type: 'order', order: { type: 'close' } });
  expect(t.sit('Cy')).toBe('gameOver');
  expect(t.ask('Cy', { type: 'rematch' })).toBe('notSeated');
  t.ask('Bo', { type: 'rematch' });
  const next = t.spawned;
  expect(next).toMatchObject({ host: 'Bo', phase: 'lobby', barred: ['Troll'], settings: { turnSeconds: 30 } });
  expect(names({ table: next })).toEqual(['Cogsley']);
  expect(next.secret).not.toBe(t.table.secret);
  expect(t.ask('Ada', { type: 'rematch' })).toBe('ok');
  expect([t.spawned, t.table.rematch]).toEqual([null, next.code]);
});

test('a bot is Normal unless the host says otherwise, and a change during play is announced', () => {
  const t = new TestTable(['Ada', 'Bo']);
  const setLevel = (by, seat) => t.ask(by, { type: 'setBotLevel', seat, level: 'easy' });
  t.ask('Ada', { type: 'addBot' });
  expect(t.table.seats.s3.level).toBe('normal');
  expect([setLevel('Bo', 's3'), setLevel('Ada', 's2'), setLevel('Ada', 's9'), setLevel('Ada', 's3')]).toEqual([
    'hostOnly',
    'noSuchSeat',
    'noSuchSeat',
    'ok',
  ]);
  expect([t.notices, t.start().table.seats.s3.level]).toEqual([[], 'easy']);
  t.ask('Ada', { type: 'setBotLevel', seat: 's3', level: 'hard' });
  expect(t.notices).toEqual([{ type: 'levelChanged', name: t.table.seats.s3.name, level: 'hard' }]);
  expect(t.table.seats.s3.level).toBe('hard');
});

test("a rematch keeps each bot's level", () => {
  const t = new TestTable(['Ada']);
  for (const level of ['hard', 'easy']) t.ask('Ada', { type: 'addBot', level });
  t.start().ask('Ada', { type: 'order', order: { type: 'close' } });
  t.ask('Ada', { type: 'rematch' });
  expect(Object.values(t.spawned.seats).map(({ level }) => level)).toEqual(['hard', 'easy']);
});

test("switching game and back keeps each game's options and pack", () => {
  const t = new TestTable(['Ada'], {}, 'ichi-plains');
  const chosen = { options: { ...t.game.defaults, deadlineMinutes: 15 }, pack: { summary: {}, content: {} } };
  t.ask('Ada', { type: 'setOptions', options: chosen.options });
  t.ask('Ada', { type: 'setPack', pack: chosen.pack });
  t.ask('Ada', { type: 'setGame', ruleset: 'monster-trainer' });
  expect(t.table.pack).toBeNull();
  t.ask('Ada', { type: 'setGame', ruleset: 'ichi-plains' });
  expect(t.table).toMatchObject(chosen);
});

test("a character cannot take another player's name, nor a latecomer a character's", () => {
  const t = new TestTable(['Ada', 'Bo'], { lateJoin: true }, 'ichi-plains').start();
  const create = (name) => t.play('Ada', { ...suggest(t.game.ruleset.view(t.table.state, 's1')), name });
  expect([create('BO'), create('Wren'), t.sit('Cy', 'wren')]).toEqual(['nameTaken', 'ok', 'nameTaken']);
});
