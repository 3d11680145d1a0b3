// A party on real sockets. This reads every byte that a member, another player and a spectator are sent.
import { fetchJournal, fetchReplay, newToken } from '@monster-trainer/client/core';
import { planKey } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { frontier } from '@monster-trainer/engine/ichi/testing';
import { afterAll, expect, test } from 'vitest';
import { insist, playUntil } from '../../../testing/campaign.ts';
import { TestSite } from '../../../testing/site.ts';
import { unwatchedDueWork } from '../../table/by-post.ts';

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
});

test('a bot waits for a person in its settlement, and plays ahead of the deadline if they never come', () => {
  const { game: state } = frontier({ s1: {}, s2: {} }, { closesAt: 5 });
  const seats = { s1: { id: 's1', person: 'ada' }, s2: { id: 's2', person: null } };
  const work = (isDue) =>
    unwatchedDueWork({ phase: 'playing', lapses: 0, state, seats, seating: ['s1', 's2'] }, ichiPlains, () => isDue);
  expect([work(false), work(true)]).toEqual([
    { bots: [], deadline: 5 },
    { bots: ['s2'], deadline: null },
  ]);
});
