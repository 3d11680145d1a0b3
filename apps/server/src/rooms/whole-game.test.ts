import { ColyseusTestServer } from '@colyseus/testing';
import { PACES } from '@monster-trainer/engine/trainer';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually } from '../../testing/eventually.ts';
import { playOn, SHORT_GAME, TestSite } from '../../testing/site.ts';
import { viewOf } from '../table/table.ts';

const site = new TestSite();
let colyseus: ColyseusTestServer;
beforeAll(async () => {
  await site.start();
  colyseus = new ColyseusTestServer(site.running.rooms.server);
});
afterAll(() => site.close());

/** The server's view at each move, taken from the room as it patches. */
async function recordViews(code) {
  const room = colyseus.getRoomById((await site.running.rooms.wake(code)).roomId);
  const views = new Map();
  room.onBeforePatch = () => views.set(room.live.table.move, viewOf(room.live.table, room.live.game.ruleset));
  return views;
}

function recordDecoded(visitor) {
  const decoded = new Map();
  visitor.on('moved', ({ move, snapshot }) => decoded.set(move, snapshot.table));
  return decoded;
}

test.each(PACES)('%s: every client decodes the view of the server after every move of a whole game', async (pace) => {
  const players = await site.lobby(['Ada', 'Bo'], { options: { ...SHORT_GAME, champion: 7, pace } });
  const [host] = players;
  const views = await recordViews(host.code);
  const early = [...players, await site.connect(host.code)].map(recordDecoded);
  await host.send({ type: 'addBot' });
  await host.send({ type: 'addBot' });
  await host.send({ type: 'start' });
  const playing = Promise.all(players.map((player) => playOn(player)));

  await host.until(({ table }) => table.game?.round >= 3);
  const lateSpectator = await site.connect(host.code);
  const arrival = lateSpectator.snapshot.table;
  const late = recordDecoded(lateSpectator);
  await playing;
  const { table } = await lateSpectator.until((snapshot) => snapshot.table.phase === 'over');
  await eventually(() => expect(early.map((decoded) => decoded.has(table.move))).not.toContain(false));

  expect(table.game.winners.length).toBeGreaterThan(0);
  expect(arrival).toEqual(views.get(arrival.move));
  expect(late.size).toBeGreaterThan(50);
  for (const decoded of early) expect([...decoded.keys()]).toEqual([...views.keys()].filter((move) => move > 2));
  for (const decoded of [...early, late]) {
    // Moves made while the late spectator's socket was opening arrive with the state that follows them all.
    for (const view of decoded.values()) expect(view).toStrictEqual(views.get(view.move));
  }
});
