// Between players both choose at once. This reads every byte that the rival's socket and a spectator's are sent.
import { fetchReplay, newToken } from '@monster-trainer/client/core';
import { afterAll, expect, test } from 'vitest';
import { insist } from '../../../testing/campaign.ts';
import { rawVisit } from '../../../testing/raw-socket.ts';
import { TestSite } from '../../../testing/site.ts';
import { messageReader } from '../../../testing/transcript.ts';

const site = await new TestSite().start();
afterAll(() => site.close());

/** Another socket of a token's own, and the text of all that it has been sent since it was last read. */
async function listener(code, token) {
  const socket = await rawVisit(site.url, code, token);
  let [frames, asked] = [[], 0];
  const read = messageReader();
  socket.room.connection.transport.ws.addEventListener('message', ({ data }) => frames.push(read(Buffer.from(data))));
  return async () => {
    // Whatever was sent before this request has arrived by the time that it is answered.
    await socket.ask(`flush-${asked++}`, { type: 'flush' });
    const heard = Buffer.concat(frames).toString('latin1');
    frames = [];
    return heard;
  };
}

test('a choice in a duel, and orders for a bot, reach nobody else in view, event or replay', async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  const { region, almanac } = ada.snapshot.view.open;
  const [home, { starters }] = Object.entries(region.settlements)[0];
  const play = async (player, command) => {
    await player.until(({ table }) => table.move >= Math.max(ada.snapshot.table.move, bo.snapshot.table.move));
    await insist(player, {
      type: 'play',
      decision: player.snapshot.table.seats[player.snapshot.seat].decision,
      command,
    });
  };
  const character = {
    type: 'create',
    name: '',
    knack: Object.keys(almanac.knacks)[0],
    home: Number(home),
    starter: starters[0],
  };
  for (const player of [ada, bo]) await play(player, character);
  await play(ada, { type: 'proposeDuel', to: bo.snapshot.seat, auto: false });
  const asked = await bo.until(({ view }) => Object.keys(view.secret.proposals).length > 0);
  await play(bo, { type: 'accept', proposal: Object.keys(asked.view.secret.proposals)[0] });

  const [own, ...others] = await Promise.all(
    [ada.token, bo.token, newToken()].map((token) => listener(ada.code, token)),
  );
  await Promise.all([own, ...others].map((read) => read()));
  const before = bo.snapshot.view;
  await play(ada, {
    type: 'leaveOrders',
    attacks: 'hardest',
    switches: 'never',
    relief: 'inOrder',
    items: 'spend',
    saved: null,
  });
  await play(ada, { type: 'strike', dice: 1, pull: false, guard: 'clash' });
  const { view } = await bo.until(({ table }) => table.move === ada.snapshot.table.move);

  const TELLTALES = ['strike', 'clash', 'sealed', 'hardest', 'inOrder'];
  const toldBy = (text) => TELLTALES.filter((word) => text.includes(word));
  expect(toldBy(await own())).toEqual(TELLTALES);
  for (const read of others) expect(toldBy(await read())).toEqual([]);
  expect(view.secret).toEqual({ ...before.secret, battle: { ...before.secret.battle, awaiting: ['away'] } });
  for (const token of [bo.token, undefined]) {
    const { moves } = JSON.parse(await fetchReplay(site.url, ada.code, token));
    expect([moves.length - 1, toldBy(JSON.stringify(moves.slice(-2)))]).toEqual([ada.snapshot.table.move, []]);
    expect(moves.slice(-2).flatMap(({ events, rolls }) => [...events, ...rolls])).toEqual([]);
  }

  await play(bo, { type: 'strike', dice: 1, pull: false, guard: 'evade' });
  for (const read of others) expect(await read()).toContain('attacked');
});
