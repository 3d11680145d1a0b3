import { setImmediate } from 'node:timers/promises';
import { beforeEach, expect, test } from 'vitest';
import { Reader } from './reader.ts';

const BOUNDS = { running: { each: 1, all: 2 }, held: { each: 3, all: 8 } };

let begun: {
  code: string;
  signal: AbortSignal;
  send(piece: string): void;
  finish(result?: string): void;
  fail(error: object): void;
}[];
let reader: Reader;
beforeEach(() => {
  begun = [];
  const perform = ({ code }, signal, send) =>
    new Promise((finish, reject) => {
      begun.push({ code, signal, send, finish, fail: reject });
      signal.addEventListener('abort', () => reject(new Error('Cancelled')));
    });
  reader = new Reader({ perform, stop: async () => {} }, { replays: BOUNDS, others: BOUNDS });
});

function ask(network, code, { is = 'replay' } = {}) {
  const leaving = new AbortController();
  const outcome = reader.read({ is, code }, { network, signal: leaving.signal }).catch((error) => error.code);
  return { outcome, leave: () => leaving.abort() };
}
function watch() {
  const leaving = new AbortController();
  const pieces = reader.stream({ is: 'replay', code: 'game' }, { network: 'a', signal: leaving.signal }, 'same');
  const next = () =>
    pieces.next().then(
      ({ done, value }) => (done ? 'the end' : value),
      (error) => error.code,
    );
  return { next, leave: () => leaving.abort() };
}
const codesBegun = () => setImmediate().then(() => begun.map(({ code }) => code));

test('only so many reads run at once, and one address cannot keep another waiting', async () => {
  for (const [network, code] of ['a1', 'a2', 'a3', 'b1', 'c1']) ask(network, network + code);
  expect(await codesBegun()).toEqual(['a1', 'b1']);
  begun[0].finish('done');
  expect(await codesBegun()).toEqual(['a1', 'b1', 'c1']);
});

test('a journal does not wait behind replays', async () => {
  for (const network of 'abc') ask(network, network);
  ask('a', 'journal', { is: 'journal' });
  expect((await codesBegun()).sort()).toEqual(['a', 'b', 'journal']);
});

test('an address that holds its share is refused until one of its answers has been sent', async () => {
  const [first] = ['1', '2', '3'].map((code) => ask('a', code));
  await codesBegun();
  begun[0].finish('done');
  expect([await first.outcome, await ask('a', '4').outcome]).toEqual(['done', 'tooManyRequests']);
  first.leave();
  ask('a', '5');
  for (const at of [1, 2]) await codesBegun().then(() => begun[at].finish('done'));
  expect(await codesBegun()).toEqual(['1', '2', '3', '5']);
});

test('the last places in the queue are kept for addresses that have none', async () => {
  for (const network of 'aabbcc') ask(network, network);
  expect(await ask('a', 'more').outcome).toBe('unavailable');
  const newcomers = [...'def'].map((network) => ask(network, network).outcome);
  expect(await Promise.all(newcomers.map((outcome) => Promise.race([outcome, setImmediate('waits')])))).toEqual([
    'waits',
    'waits',
    'unavailable',
  ]);
});

test('a read is called off when its requester leaves, and never begun if it was still waiting', async () => {
  const [running, waiting] = ['1', '2', '3'].map((code) => ask('a', code));
  await codesBegun();
  waiting.leave();
  running.leave();
  expect(await codesBegun()).toEqual(['1', '3']);
  expect(begun.map(({ signal }) => signal.aborted)).toEqual([true, false]);
});

test('like requests share one read, which goes on while any of them waits', async () => {
  const [first, ...rest] = Array.from({ length: 20 }, watch);
  first.next();
  const asked = rest.map(({ next }) => next());
  await codesBegun();
  first.leave();
  expect(await codesBegun()).toEqual(['game']);
  begun[0].send('one');
  expect(await Promise.all(asked)).toEqual(rest.map(() => 'one'));
  for (const { leave } of rest) leave();
  expect(begun[0].signal.aborted).toBe(true);
});

test('a piece is handed on as it is made, and whoever joins late still gets them all', async () => {
  const [early, late] = [watch(), watch()];
  const first = early.next();
  await codesBegun();
  begun[0].send('one');
  expect(await first).toBe('one');
  begun[0].send('two');
  begun[0].finish();
  expect([await late.next(), await late.next(), await late.next()]).toEqual(['one', 'two', 'the end']);
  expect(await codesBegun()).toEqual(['game']);
});

test('a read that fails part-way gives its pieces and then its error, and no end', async () => {
  const { next } = watch();
  const first = next();
  await codesBegun();
  begun[0].send('one');
  begun[0].fail({ code: 'damaged' });
  expect([await first, await next()]).toEqual(['one', 'damaged']);
});

test('stopping calls off every read, and takes no more', async () => {
  const asked = [ask('a', '1'), ask('a', '2')];
  await codesBegun();
  await reader.stop();
  const outcomes = await Promise.all([...asked, ask('b', '3')].map(({ outcome }) => outcome));
  expect([outcomes, await codesBegun()]).toEqual([Array(3).fill('unavailable'), ['1']]);
});
