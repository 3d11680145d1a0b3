// Sending a replay while it is made.
import { get, ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import { fetchReplay, streamReplay } from '@monster-trainer/client/core';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { eventually } from '../../testing/eventually.ts';
import { TestSite } from '../../testing/site.ts';
import { gzipPieces } from '../reading/gzip-pieces.ts';
import { ReadingProcess } from '../reading/process.ts';

const site = await new TestSite({ LOG_LEVEL: 'silent' }, { registry: undefined }).start();
const [{ code }] = await site.lobby(['Ada']);
afterEach(() => vi.restoreAllMocks());
afterAll(() => site.close());

/** Has the reading process make these texts instead. Returns the signals of its reads. */
function make(texts) {
  const signals = [];
  vi.spyOn(ReadingProcess.prototype, 'perform').mockImplementation(async (_, signal, send) => {
    signals.push(signal);
    for await (const piece of gzipPieces(texts(signal))) send(piece);
  });
  return signals;
}

test('the start arrives while the rest is still being made', async () => {
  let goOn = () => {};
  make(async function* () {
    yield 'The start, ';
    await new Promise((resolve) => {
      goOn = resolve;
    });
    yield 'and the rest';
  });
  const pieces = streamReplay(site.url, code);
  expect((await pieces.next()).value).toBe('The start, ');
  goOn();
  expect([(await pieces.next()).value, (await pieces.next()).done]).toEqual(['and the rest', true]);
});

test('a failure part-way breaks the connection and is logged, with or without gzip', async () => {
  const logged = vi.spyOn(site.running.log, 'error');
  make(async function* () {
    yield 'The start';
    await setImmediate();
    throw new Error('The disk is on fire');
  });
  await expect(fetchReplay(site.url, code)).rejects.toThrow();
  const plain = fetch(`${site.url}api/games/${code}/replay`, { headers: { 'accept-encoding': 'identity' } });
  await expect(plain.then((response) => response.text())).rejects.toThrow();
  expect(logged.mock.calls.map(([{ err }]) => err.message)).toEqual(Array(2).fill('The disk is on fire'));
});

async function* startOnly(signal) {
  yield 'The start';
  await new Promise((resolve) => signal.addEventListener('abort', resolve));
}

test('a reader who leaves part-way calls the read off', async () => {
  const signals = make(startOnly);
  for await (const _ of streamReplay(site.url, code)) {
    expect(signals[0].aborted).toBe(false);
    break;
  }
  await eventually(() => expect(signals[0].aborted).toBe(true));
});

test('an answer that stalls is dropped', async () => {
  const signals = make(startOnly);
  const patience = vi.spyOn(ServerResponse.prototype, 'setTimeout');
  await new Promise((resolve) =>
    get(`${site.url}api/games/${code}/replay`, { headers: { 'accept-encoding': 'gzip' } }, (response) =>
      resolve(response.on('error', () => {})),
    ),
  );
  expect([patience.mock.calls, signals[0].aborted]).toEqual([[[30_000]], false]);
  patience.mock.contexts[0].socket.emit('timeout');
  await eventually(() => expect(signals[0].aborted).toBe(true));
});
