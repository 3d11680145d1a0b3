import { createGame, myGames, newToken, publicGames } from '@monster-trainer/client';
import { LIMITS } from '@monster-trainer/protocol';
import { afterEach, expect, test } from 'vitest';
import { playOn, SHORT_GAME, TestSite } from '../../testing/site.ts';
import { REPLAYS_PER_MINUTE } from './api.ts';

const [HERE, THERE] = ['192.0.2.1', '192.0.2.2'];
let site: TestSite;
afterEach(() => site.close());

async function start(env) {
  site = await new TestSite(env).start();
}
const outcome = async (...call) => (await site.call(...call)).body.error?.code ?? 'ok';
const create = (from) => outcome('games', { token: newToken() }, from);
const join = (code, from, token = newToken()) => outcome(`games/${code}/join`, { token }, from);
async function times(count, act) {
  const outcomes = new Set();
  for (let n = 0; n < count; n++) outcomes.add(await act(n));
  return [...outcomes];
}

test('an address may make so many games an hour, and an IPv6 prefix is one address', async () => {
  await start({ GAMES_PER_HOUR: '2' });
  expect(await times(2, (n) => create(`2001:db8:0:${n}::1`))).toEqual(['ok']);
  expect([await create('2001:db8::abcd'), await create(THERE)]).toEqual(['tooManyGames', 'ok']);
});

test('an address cannot be forged past the proxy that is trusted', async () => {
  await start({ GAMES_PER_HOUR: '1' });
  expect(await times(2, (n) => create(`198.51.100.${n}, ${HERE}`))).toEqual(['ok', 'tooManyGames']);
});

test('rematches are no way round the limit on games', async () => {
  await start({ GAMES_PER_HOUR: '1' });
  let [ada] = await site.lobby(['Ada']);
  const finishAndAsk = async () => {
    for (const type of ['start', 'resign']) await ada.send({ type });
    return ada.send({ type: 'rematch' });
  };
  await finishAndAsk();
  ada = await site.connect(ada.snapshot.table.rematch, ada.token);
  await ada.sit('Ada');
  expect(await finishAndAsk()).toMatchObject({ refusal: { code: 'tooFast' } });
});

test('past the limit on guesses a right code looks like a wrong one, except to its own players', async () => {
  await start({ GUESSES_PER_HOUR: '3' });
  const [{ code, token }] = await site.lobby(['Ada']);
  expect(await times(3, () => join('CCCCCC', HERE))).toEqual(['noSuchGame']);
  const past = [join('CCCCCC', HERE), join(code, HERE), outcome(`games/${code}/replay`, undefined, HERE)];
  expect(await Promise.all(past)).toEqual(Array(3).fill('tooManyGuesses'));
  expect([await join(code, HERE, token), await join(code, THERE)]).toEqual(['ok', 'ok']);
});

test('an address may make so many requests a minute, so reservations cannot pile up', async () => {
  await start({ REQUESTS_PER_MINUTE: '5' });
  const [{ code, token }] = await site.lobby(['Ada']);
  expect(await times(5, () => join(code, HERE, token))).toEqual(['ok']);
  expect([await join(code, HERE, token), await join(code, THERE, token)]).toEqual(['tooManyRequests', 'ok']);
});

test('an address may fetch so many replays a minute', async () => {
  await start();
  const [{ code }] = await site.lobby(['Ada']);
  const replay = () => outcome(`games/${code}/replay`);
  expect(await times(REPLAYS_PER_MINUTE, replay)).toEqual(['ok']);
  expect(await replay()).toBe('tooManyRequests');
});

test('one address cannot take all the places to watch, and a full room still lets its players in', async () => {
  await start({ TRUST_PROXY: 'loopback' });
  const [{ code, token }] = await site.lobby(['Ada']);
  // Reservations are held for as long as this test may take.
  (await site.running.rooms.wake(code)).setSeatReservationTime(60);
  const each = site.running.settings.SPECTATORS_PER_ADDRESS;
  expect(await times(each, () => join(code, HERE))).toEqual(['ok']);
  expect(await join(code, HERE)).toBe('roomFull');
  expect(await times(LIMITS.spectators - each, (n) => join(code, `198.51.100.${n % 250}`))).toEqual(['ok']);
  expect([await join(code, THERE), await join(code, HERE, token)]).toEqual(['roomFull', 'ok']);
});

test('eight friends behind one router meet no limit in an evening packed into seconds', async () => {
  await start({ MESSAGES_PER_SECOND: '', REQUESTS_PER_MINUTE: '' });
  const names = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];
  const seated = await site.lobby(names, { options: SHORT_GAME });
  const [{ code }] = seated;
  const friends = await Promise.all(
    seated.map(async (friend) => {
      await times(5, () => createGame(site.url, { token: newToken() }));
      expect(await times(10, () => join('CCCCCC'))).toEqual(['noSuchGame']);
      await times(12, () => Promise.all([publicGames(site.url), myGames(site.url, [])]));
      expect(await times(5, async () => (await friend.send({ type: 'chat', text: 'Ready?' })).ok)).toEqual([true]);
      await site.connect(code);
      expect(await times(3, () => outcome(`games/${code}/replay`))).toEqual(['ok']);
      return (await times(5, () => site.connect(code, friend.token))).at(-1);
    }),
  );
  await friends[0].send({ type: 'start' });
  await Promise.all(friends.map((friend) => playOn(friend, 1)));
  await friends[0].send({ type: 'order', order: { type: 'callLastRound' } });
  await Promise.all(friends.map((friend) => playOn(friend)));
  expect(await friends[0].send({ type: 'rematch' })).toMatchObject({ ok: true });
});
