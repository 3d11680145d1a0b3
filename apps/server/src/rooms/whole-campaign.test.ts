import { isDeepStrictEqual } from 'node:util';
import {
  createGame,
  fetchJournal,
  fetchReplay,
  lookUpGame,
  myGames,
  newToken,
  publicGames,
} from '@monster-trainer/client';
import { committedDice, EPOCHS, hears, REFEREE, secretOf } from '@monster-trainer/engine/core';
import { QUALIFYING_RANK, rollsIn } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { openReplay, verifyDice } from '@monster-trainer/protocol';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { insist, playUntil, skipTo } from '../../testing/campaign.ts';
import { TestSite } from '../../testing/site.ts';
import { viewOf } from '../table/table.ts';

const site = new TestSite();
/** Ada, Bo, the referee, a spectator, and one who comes late. */
const viewers = [];
/** Every move, with the table that it led to. */
const steps = [];

/** Joins by a route that records every byte sent down it: frames, headers, and bodies once they are decompressed. */
async function arrive(code, viewer, token = newToken()) {
  const route = await site.route();
  const chunks = [];
  route.heard = (bytes) => chunks.push(bytes);
  const visitor = await site.connectCampaign(code, token, '', route.url);
  const seen = [{ snapshot: visitor.snapshot }];
  visitor.on('moved', (moved) => seen.push(moved));
  viewers.push({ viewer, visitor, url: route.url, chunks, seen });
  return visitor;
}

async function askForEverything({ visitor: { code, token, snapshot }, url, chunks }) {
  const answers = await Promise.all([
    publicGames(url),
    myGames(url, [{ code, person: snapshot.person }]),
    lookUpGame(url, code),
    fetchJournal(url, code, { token }),
    fetchReplay(url, code),
    fetchReplay(url, code, token),
  ]);
  chunks.push(...answers.map((answer) => Buffer.from(typeof answer === 'string' ? answer : JSON.stringify(answer))));
}

// Two months are played out, a league is held, and the second year is begun.
beforeAll(async () => {
  await site.start();
  const token = newToken();
  const settings = { listed: true, botSpeed: 'instant' };
  const { code } = await createGame(site.url, { token, ruleset: 'ichi-plains', settings });
  const players = [await arrive(code, 's1', token), await arrive(code, 's2')];
  const [ada, bo] = players;
  const referee = await arrive(code, REFEREE);
  await arrive(code, null);
  await ada.sit('Ada');
  await bo.sit('Bo');
  await insist(ada, { type: 'addBot' });
  await insist(ada, { type: 'makeReferee', person: referee.snapshot.person });
  await insist(ada, { type: 'start' });
  const playTo = (last) => Promise.all(players.map((player) => playUntil(player, ({ month }) => month > last)));
  await playTo(2);
  await arrive(code, null);
  await skipTo(ada, 9);
  for (const player of players) {
    await playUntil(player, ({ trainers }, { seat }) => trainers[seat]);
    const grant = { is: 'rank', amount: QUALIFYING_RANK };
    await insist(referee, {
      type: 'order',
      order: { type: 'grant', seat: player.snapshot.seat, grant, reason: 'For the league' },
    });
  }
  await playTo(9);
  await skipTo(ada, 10);
  const last = await insist(ada, { type: 'pause', on: true });
  await Promise.all(viewers.map(({ visitor }) => visitor.until(({ table }) => table.move === last)));
  await Promise.all(viewers.map(askForEverything));
  // Coming back sends the whole state and the recent past again.
  for (const { visitor, url } of viewers) await site.connectCampaign(code, visitor.token, '', url);
  for await (const step of site.running.store.history(code)) steps.push(step);
}, 180_000);
afterAll(() => site.close());

test("after every move, each client has the server's view, its own private view, and the events that it may hear", () => {
  expect(
    steps.some(({ table }) => table.state?.phase === 'league' && Object.keys(table.state.battles).length > 0),
  ).toBe(true);
  for (const { viewer, seen } of viewers) {
    const [arrival, ...moves] = seen;
    expect(moves.map(({ move }) => move)).toEqual(
      steps.slice(arrival.snapshot.table.move + 1).map(({ move }) => move.number),
    );
    for (const { snapshot, move, events } of seen) {
      const { table } = steps[snapshot.table.move];
      const actual = { table: snapshot.table, secret: snapshot.view?.secret ?? null, events };
      const expected = {
        table: viewOf(table, ichiPlains),
        secret: table.state && ichiPlains.view(table.state, viewer).secret,
        events: steps[move]?.move.events.filter(({ to }) => hears(to, viewer)).map(({ event }) => event),
      };
      // `expect` is too slow for thousands of almanacs.
      if (!isDeepStrictEqual(actual, expected)) expect(actual).toStrictEqual(expected);
    }
  }
});

const verdicts = () =>
  Promise.all(
    viewers.map(async ({ visitor: { code, token } }) =>
      verifyDice(openReplay(await fetchReplay(site.url, code, token), ichiRoom), { rollsIn }),
    ),
  );

test("the league's dice verify for every viewer once its year has ended, with no move left unchecked", async () => {
  const fair = { is: 'fair', through: 1, rolls: expect.any(Number), dice: expect.any(Number) };
  expect(await verdicts()).toEqual(viewers.map(() => fair));
});

/** A text as it would be sent in a frame, or in JSON. */
const holds = (bytes, text) => bytes.includes(text) || bytes.includes(JSON.stringify(text).slice(1, -1));

/** What a viewer has not learned of the hidden world, by a text that nothing else has. */
function hiddenFrom(viewer) {
  const { wilds } = steps.at(-1).table.state;
  const knew = [...new Set(steps.flatMap(({ table }) => table.state?.trainers[viewer]?.knows ?? []))];
  // A landmark is seen on the way, even by a trainer who never arrives.
  const passed = steps
    .flatMap(({ move }) => move.events)
    .flatMap(({ event }) => (event.type === 'landmark' && event.seat === viewer ? event.passage.text : []));
  const unlearned = (texts, learned) => {
    const known = new Set([...passed, ...knew.flatMap(learned)]);
    return texts.filter((text) => !known.has(text));
  };
  return {
    surveys: unlearned(
      Object.values(wilds.surveys).map(({ landmark }) => landmark.text),
      ({ routes }) => Object.values(routes).map(({ landmark }) => landmark.text),
    ),
    routes: wilds.unopened.map(({ route }) => route.name),
    secrets: unlearned(
      wilds.secrets.map(({ text }) => text),
      ({ secrets }) => Object.values(secrets).map(({ text }) => text),
    ),
    clues: unlearned(
      wilds.secrets.map(({ clue }) => clue),
      ({ clues }) => Object.values(clues).map(({ text }) => text),
    ),
    answer: unlearned([wilds.answer.text], ({ answer }) => answer?.text ?? []),
  };
}

test('no frame or response to a player or a spectator holds what they have not learned, and the referee has it all', () => {
  const refereeGot = Buffer.concat(viewers[2].chunks);
  for (const { viewer, chunks } of viewers.filter(({ viewer }) => viewer !== REFEREE)) {
    const got = Buffer.concat(chunks);
    for (const [what, texts] of Object.entries(hiddenFrom(viewer))) {
      expect(texts.length, what).toBeGreaterThan(0);
      expect(
        texts.filter((text) => holds(got, text)),
        `${what} sent to ${viewer}`,
      ).toEqual([]);
      expect(
        texts.filter((text) => !holds(refereeGot, text)),
        `${what} kept from the referee`,
      ).toEqual([]);
    }
  }
});

test("nobody, not even the referee, is sent a token, or any year's secret but the first's", () => {
  const { root } = steps[0].table;
  const chain = Array.from({ length: EPOCHS }, (_, at) => secretOf(at + 1, { epoch: EPOCHS, secret: root }));
  for (const { chunks } of viewers) {
    const got = Buffer.concat(chunks);
    const sent = (hex) => got.includes(hex) || got.includes(Buffer.from(hex, 'hex'));
    expect([...chain, ...viewers.map(({ visitor }) => visitor.token)].filter(sent)).toEqual([chain[0]]);
    expect(got.includes('"stream":"hidden"')).toBe(false);
  }
});

test('the hidden world cannot be dealt again from what has been revealed', () => {
  const { table, move } = steps.find((step) => step.table.state);
  const deal = (keys) =>
    ichiPlains.setup(table.options, table.seating, { dice: committedDice(keys), now: move.at }).state.wilds;
  expect(deal(table)).toEqual(table.state.wilds);
  const guess = deal({ secret: table.secret, salts: table.salts });
  for (const part of ['surveys', 'unopened', 'ruins', 'gymTeams'])
    expect(guess[part], part).not.toEqual(table.state.wilds[part]);
});

test('every roll verifies for every viewer once the campaign has ended', async () => {
  await insist(viewers[0].visitor, { type: 'pause', on: false });
  await insist(viewers[0].visitor, { type: 'order', order: { type: 'endCampaign' } });
  let rolls = 0;
  for await (const { move } of site.running.store.history(steps[0].table.code)) rolls += move.rolls.length;
  expect(await verdicts()).toEqual(viewers.map(() => ({ is: 'fair', rolls, dice: expect.any(Number) })));
});
