import { surpriseBuild } from '@monster-trainer/bots';
import { newToken } from '@monster-trainer/client';
import { seededRandom } from '@monster-trainer/engine/core';
import { citiesOf } from '@monster-trainer/engine/trainer';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { TestSite } from '../../../testing/site.ts';

const site = new TestSite();
beforeAll(() => site.start());
afterAll(() => site.close());

const gameOf = (client) => client.snapshot.table.game;

/** Joins by a route of its own, and keeps every byte that comes down it. */
async function tapped(code, token = newToken()) {
  const route = await site.route();
  const chunks = [];
  route.heard = (bytes) => chunks.push(bytes);
  const client = await site.connect(code, token, '', route.url);
  return { client, heard: (word) => Buffer.concat(chunks).includes(word) };
}

/** Two people with their Trainers in one city, as the first round begins. */
async function neighbours() {
  const players = await site.game(['Ada', 'Bo']);
  for (const player of players) {
    const build = surpriseBuild(gameOf(player), player.snapshot.seat, seededRandom(1));
    await player.play({ ...build, place: citiesOf(gameOf(player).map)[0] });
  }
  await Promise.all(players.map((player) => player.until(({ table }) => table.game.round === 1)));
  return players;
}

async function duelling() {
  const [ada, bo] = await neighbours();
  await ada.play({ type: 'duel', monster: 's1.0', target: 's2' });
  await bo.play({ type: 'rest', monster: 's2.0' });
  await ada.until(({ table }) => table.game.battles.s1);
  return [ada, bo];
}

test('a duellist’s move reaches no other socket, latecomer or replay until both have chosen', async () => {
  const [ada, bo] = await duelling();
  const { code } = ada;
  const [own, opponent, watcher] = await Promise.all([tapped(code, ada.token), tapped(code, bo.token), tapped(code)]);
  await own.client.play({ type: 'outflank' });
  const latecomer = await tapped(code);
  const others = [opponent, watcher, latecomer];
  await Promise.all(others.map(({ client }) => client.until(({ table }) => table.game.battles.s1.home.chosen)));
  const replayed = async (headers) => {
    const response = await fetch(`${site.url}api/games/${code}/replay`, { headers });
    const text = await response.text();
    expect([response.status, text.includes('"chose"')]).toEqual([200, true]);
    return text.includes('outflank');
  };

  await own.client.until(({ view }) => view.secret?.type === 'outflank');
  expect(own.heard('outflank')).toBe(true);
  expect(others.map(({ heard }) => heard('outflank'))).toEqual([false, false, false]);
  expect([await replayed({}), await replayed({ authorization: `Bearer ${bo.token}` })]).toEqual([false, false]);

  await opponent.client.play({ type: 'guard' });
  await expect.poll(() => others.map(({ heard }) => heard('outflank'))).toEqual([true, true, true]);
  expect(await replayed({})).toBe(true);
});

test('a sealed move outlasts a restart', async () => {
  const [ada, bo] = await duelling();
  await ada.play({ type: 'outflank' });
  await site.stop();
  await site.start();
  const again = await site.connect(ada.code, bo.token);
  await again.play({ type: 'guard' });
  const { moves } = await (await fetch(`${site.url}api/games/${ada.code}/replay`)).json();
  expect(moves.flatMap(({ events }) => events).find(({ type }) => type === 'revealed').plays).toEqual({
    home: { type: 'outflank' },
    away: { type: 'guard' },
  });
});

test('a bot that covers a duellist chooses for them, and waits for the other’s move', async () => {
  const [ada, bo] = await duelling();
  expect((await bo.send({ type: 'cover', seat: 's2', on: true })).ok).toBe(true);
  await ada.until(({ table }) => table.game.battles.s1.away.chosen);
  expect(gameOf(ada).battles.s1.round).toBe(1);
  await ada.play({ type: 'guard' });
  await ada.until(({ table }) => table.game.battles.s1?.round !== 1);
});

test('a bot answers an offer without being waited for', async () => {
  const [ada] = await site.lobby(['Ada']);
  await ada.send({ type: 'addBot' });
  await ada.send({ type: 'start' });
  await ada.until(({ table }) => table.game);
  await ada.play(surpriseBuild(gameOf(ada), 's1', seededRandom(1)));
  await ada.until(({ table: { game } }) => game.round === 1 && !game.turns.s2);
  const { team, coins } = gameOf(ada).trainers.s2;
  const answer = await ada.play({ type: 'offerTrade', target: 's2', give: 's1.0', take: team[0].id, coins: 0 - coins });
  expect(answer.ok).toBe(true);
  await ada.until(({ table: { game } }) => game.trainers.s1.offered === 1 && !game.offers.s1);
  expect(gameOf(ada).round).toBe(1);
});
