// Every byte that reaches each person, through a campaign in which seats and offices change hands, and after its end.
import { suggest } from '@monster-trainer/bots/ichi';
import {
  fetchJournal,
  fetchReplay,
  fetchThreads,
  fetchWriting,
  lookUpGame,
  myGames,
  newToken,
} from '@monster-trainer/client';
import { commitmentOf } from '@monster-trainer/engine/core';
import { choices, planKey } from '@monster-trainer/engine/ichi';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { insist, playUntil } from '../../testing/campaign.ts';
import { TestSite } from '../../testing/site.ts';
import { lettersOf, notesBy, outcome, personOf, post } from '../../testing/threads.ts';

const site = new TestSite();
/** By name: a connection, and all that has come down its route. */
const people = {};
/** By the words written in it, each thread that is not the table's. */
const threads = {};
let refusedToStrangers: string[];

async function arrive(name, code, token = newToken()) {
  const route = await site.route();
  const chunks = [];
  route.heard = (bytes) => chunks.push(bytes);
  const connection = await site.connectCampaign(code, token, name, route.url);
  people[name] = { connection, chunks, url: route.url };
  return connection;
}

async function write(writer, thread, words, rest = '') {
  threads[words] = thread;
  expect(await post(writer, thread, `${words} ${rest}`)).toBe('ok');
}

const openThread = async (reader, kind) =>
  (await fetchThreads(reader)).threads.find((thread) => thread.open && thread.kind === kind).id;

/** Asks for every thread by its id, whoever it belongs to, and for all else that the table gives out. */
async function askForEverything({ connection, chunks, url }) {
  const { code, token } = connection;
  await fetchWriting(connection);
  for (const thread of new Set(Object.values(threads))) await connection.send({ type: 'posts', thread });
  const answers = [await fetchReplay(url, code), await lookUpGame(url, code)];
  // A television's owner has their token, but its socket is what others look at.
  if (connection !== people.Tv.connection)
    answers.push(
      await fetchReplay(url, code, token),
      await fetchJournal(url, code, { token }),
      await myGames(url, [{ code, token }]),
    );
  chunks.push(Buffer.from(JSON.stringify(answers)));
}

async function formParty(founder, friend) {
  const { command } = choices(founder.snapshot.view).find(({ command, shut }) => command.type === 'invite' && !shut);
  const [plan] = choices(founder.snapshot.view).flatMap(({ command, shut }) =>
    command.type === 'travel' && !shut ? command : [],
  );
  await insist(founder, {
    type: 'play',
    decision: founder.snapshot.table.seats.s1.decision,
    command: { ...command, to: friend.snapshot.seat, plan: planKey(plan) },
  });
  const joining = ({ view }) => choices(view).find(({ command }) => command.type === 'joinParty');
  expect(await friend.play(joining(await friend.until(joining)).command)).toMatchObject({ ok: true });
}

async function reachScene(host, traveller) {
  const inScene = ({ view }) => view.secret.trainer.expedition?.leg.at === 'meeting';
  for (;;) {
    await playUntil(traveller, ({ waiting }, snapshot) => inScene(snapshot) || !waiting.includes(snapshot.seat));
    if (inScene(traveller.snapshot)) return;
    const { phase } = traveller.snapshot.table.game;
    const move = await insist(host, { type: 'order', order: { type: phase === 'crowned' ? 'carryOn' : 'closeMonth' } });
    await traveller.until(({ table }) => table.move >= move && !table.game.closing);
  }
}

beforeAll(async () => {
  await site.start();
  const seated = await site.campaign(['Ada', 'Bo', 'Cy']);
  const { code } = seated[0];
  for (const first of seated) first.leave();
  const [ada, bo, cy] = [
    await arrive('Ada', code, seated[0].token),
    await arrive('Bo', code, seated[1].token),
    await arrive('Cy', code, seated[2].token),
  ];
  const [referee, watcher, tv] = [
    await arrive('Referee', code),
    await arrive('Watcher', code),
    await arrive('Tv', code, ada.token),
  ];
  tv.spectate(true);
  await new Promise((resolve) => tv.on('joined', resolve));
  await insist(ada, { type: 'makeReferee', person: personOf(referee) });
  const creation = suggest(ada.snapshot.view);
  for (const player of [ada, bo, cy]) await player.play({ ...creation, name: '' });
  await ada.until(({ table }) => table.game.trainers.s3);

  await formParty(ada, bo);
  await write(ada, await openThread(ada, 'party'), 'party-talk', '@Cy /roll 2d6');
  await reachScene(ada, cy);
  await write(cy, await openThread(cy, 'scene'), 'scene-talk', '/roll 2d6');
  await write(ada, lettersOf(ada, bo), 'ada-to-bo');
  await write(referee, lettersOf(referee, cy), 'referee-to-cy');
  await write(bo, notesBy(bo), 'notes-of-bo');
  await write(referee, notesBy(referee), 'notes-of-referee');
  await write(watcher, notesBy(watcher), 'notes-of-watcher');
  await post(watcher, 'table', 'table-talk');
  refusedToStrangers = await Promise.all(
    [
      [cy, threads['party-talk']],
      [ada, threads['scene-talk']],
      [referee, threads['ada-to-bo']],
      [ada, threads['notes-of-bo']],
      [tv, threads['ada-to-bo']],
      [watcher, 'party:none'],
    ].flatMap(([stranger, thread]) => [
      post(stranger, thread, 'Let me in'),
      outcome(stranger, { type: 'revise', thread, number: 1, text: '' }),
      outcome(stranger, { type: 'markRead', thread, number: 1 }),
    ]),
  );

  // A host who wanted Bo's letters could do this to Bo's seat, and then take the referee's office.
  bo.leave();
  await ada.until(({ presence }) => !(personOf(bo) in presence.people));
  const [heir, successor, ticket] = [await arrive('Heir', code), await arrive('Successor', code), newToken()];
  await insist(ada, { type: 'reissue', seat: 's2', ticketHash: commitmentOf(ticket) });
  await insist(heir, { type: 'claim', ticket });
  await insist(ada, { type: 'makeReferee', person: personOf(successor) });
  people.Bo.connection = await site.connectCampaign(code, bo.token, '', people.Bo.url);
  await write(heir, threads['party-talk'], 'later-party-talk');
  await Promise.all(Object.values(people).map(askForEverything));

  await insist(ada, { type: 'order', order: { type: 'endCampaign' } });
  await site.stop();
  await site.start();
  await Promise.all(Object.values(people).map(askForEverything));
}, 120_000);
afterAll(() => site.close());

const whoGot = (text) => Object.keys(people).filter((name) => Buffer.concat(people[name].chunks).includes(text));

test.each([
  ['ada-to-bo', ['Ada', 'Bo']],
  ['referee-to-cy', ['Cy', 'Referee']],
  ['notes-of-bo', ['Bo']],
  ['notes-of-referee', ['Referee']],
  ['notes-of-watcher', ['Watcher']],
  ['party-talk', ['Ada', 'Bo', 'Referee', 'Heir', 'Successor']],
  ['later-party-talk', ['Ada', 'Heir', 'Successor']],
  ['scene-talk', ['Cy', 'Referee', 'Successor']],
])('%s reaches %j and nobody else', (words, readers) => {
  expect(whoGot(words)).toEqual(readers);
});

test("the table's thread reaches everybody", () => {
  expect(whoGot('table-talk')).toEqual(Object.keys(people));
});

test("nobody else learns that two people write to each other, or of another thread's rolls", () => {
  expect(whoGot(threads['ada-to-bo'])).toEqual(['Ada', 'Bo']);
  expect(whoGot(`post:${threads['scene-talk']}`)).toEqual(['Cy', 'Referee', 'Successor']);
});

test("somebody else's thread is refused just as one that does not exist is", () => {
  expect(new Set(refusedToStrangers)).toEqual(new Set(['noSuchThread']));
});

test('no words of any thread are in the stored moves, snapshot or journal', async () => {
  const { db } = site.running.store;
  const tables = ['posts', 'games', 'moves', 'snapshots', 'journal', 'chat', 'alerts'];
  const dumps = await Promise.all(
    tables.map(async (table) => JSON.stringify(await db.selectFrom(table).selectAll().execute())),
  );
  for (const { code } of await db.selectFrom('games').select('code').execute())
    for await (const { move } of site.running.store.history(code))
      dumps[tables.indexOf('moves')] += JSON.stringify(move);
  for (const words of [...Object.keys(threads), 'table-talk'])
    expect(tables.filter((_, at) => dumps[at].includes(words))).toEqual(['posts']);
});
