// A party on real sockets. This reads every byte that a member, another player and a spectator are sent.

import { suggest } from '@monster-trainer/bots/ichi';
import { fetchJournal, fetchReplay, newToken } from '@monster-trainer/client/core';
import { seededDice } from '@monster-trainer/engine/core';
import { planKey, rollsIn } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { openReplay, verifyDice } from '@monster-trainer/protocol';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { insist, playUntil } from '../../../testing/campaign.ts';
import { loadFixture } from '../../../testing/fixture.ts';
import { TestSite } from '../../../testing/site.ts';

const site = await new TestSite().start();
afterAll(() => site.close());

/** Joins by a route that records all that is sent down it. Returns a way to read that, with the journal and the replay. */
async function overhear(code, token) {
  const route = await site.route();
  const chunks = [];
  route.heard = (bytes) => chunks.push(bytes);
  const visitor = await site.connectCampaign(code, token, '', route.url);
  return async (move) => {
    await visitor.until(({ table }) => table.move >= move);
    await site.connectCampaign(code, token, '', route.url);
    const papers = [
      JSON.stringify(await fetchJournal(site.url, code, { token })),
      await fetchReplay(site.url, code, token),
    ];
    return Buffer.concat(chunks).toString() + papers.join();
  };
}

test('what a party plans, meets and rolls reaches its members, and nobody else', async () => {
  const players = await site.campaign(['Ada', 'Bo', 'Cy']);
  const [ada, bo, cy] = players;
  const readers = await Promise.all([bo.token, cy.token, newToken()].map((token) => overhear(ada.code, token)));
  let last = 0;
  async function play(player, command) {
    const { table, seat } = await player.until((seen) => seen.table.move >= last);
    last = await insist(player, { type: 'play', decision: table.seats[seat].decision, command });
  }
  const { region, almanac } = ada.snapshot.view.open;
  const [[route, { from: home }]] = Object.entries(region.routes);
  const [[knack], [starter]] = [Object.keys(almanac.knacks), region.settlements[home].starters];
  for (const player of players) await play(player, { type: 'create', name: '', knack, home, starter });

  await play(ada, { type: 'invite', to: bo.snapshot.seat, plan: planKey({ type: 'travel', route }) });
  const { view } = await bo.until((seen) => seen.view.secret.invitations.length > 0);
  const [{ id }] = view.secret.invitations;
  await play(bo, { type: 'joinParty', party: id, follow: false });
  await play(ada, { type: 'setOutTogether' });
  await playUntil(ada, (_, seen) => seen.table.move >= last && !seen.view.secret.trainer.expedition);

  const kept = [];
  for await (const { move } of site.running.store.history(ada.code)) {
    kept.push(
      ...move.events.filter(({ to }) => to !== 'all' && to.includes(bo.snapshot.seat)).map(({ event }) => event),
    );
  }
  const prose = kept.flatMap(
    ({ type, text }) => ((type === 'met' || type === 'approached') && /^[\w ]{20}/.exec(text)) || [],
  );
  const telltales = [id, 'partyJoined', 'dayBroke', ...prose];
  const [member, ...outsiders] = await Promise.all(readers.map((read) => read(ada.snapshot.table.move)));
  expect(telltales.filter((text) => member.includes(text))).toEqual(telltales);
  for (const heard of outsiders) {
    expect(heard).toContain('setOut');
    expect(telltales.filter((text) => heard.includes(text))).toEqual([]);
  }

  await insist(ada, { type: 'order', order: { type: 'endCampaign' } });
  const frames = openReplay(await fetchReplay(site.url, ada.code, bo.token), ichiRoom);
  expect(frames.flatMap(({ rolls }) => rolls.map(({ stream }) => stream))).toContain('own:s1+s2');
  expect(verifyDice(frames, { rollsIn }, ada.snapshot.table.commitment).is).toBe('fair');
});

test('two trainers of a campaign from before there were parties can go together', async () => {
  const older = new TestSite({ LOG_LEVEL: 'silent' });
  onTestFinished(() => older.close());
  const { campaign } = loadFixture(2, older.dataDir);
  let { state } = (await (await older.start()).running.store.load(campaign.code)).table;
  const world = { dice: seededDice(1), now: 0 };
  const told = [];
  function play(seat, command = suggest(ichiPlains.view(state, seat))) {
    const applied = ichiPlains.apply(state, { by: 'seat', seat, command }, world);
    expect(applied).toMatchObject({ ok: true });
    state = applied.state;
    told.push(...applied.events.map(({ event }) => event));
  }
  for (const { month } = state; state.month === month; ) play(ichiPlains.waitingOn(state)[0]);
  const { s1, s2 } = state.trainers;
  state = { ...state, trainers: { s1, s2: { ...s2, place: s1.place } } };

  play('s1', ichiPlains.choices(ichiPlains.view(state, 's1')).find(({ command }) => command.type === 'invite').command);
  play('s2', { type: 'joinParty', party: state.trainers.s1.party, follow: false });
  play('s1', { type: 'setOutTogether' });
  while (state.trainers.s1.party) play(ichiPlains.waitingOn(state)[0]);
  expect(told.findLast(({ type }) => type === 'returned').sharedBy).toEqual(['s1', 's2']);
});
