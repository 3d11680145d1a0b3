import { changeAlerts, fetchPosts, fetchThreads, myGames, newToken } from '@monster-trainer/client';
import { joinCampaign } from '@monster-trainer/client/ichi';
import { PROSE_LIMIT } from '@monster-trainer/engine/core';
import { LIMITS, lettersBetween } from '@monster-trainer/protocol/table';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { insist } from '../../testing/campaign.ts';
import { CookieBrowser, keepCookies } from '../../testing/cookie-browser.ts';
import { MockService } from '../../testing/mock-service.ts';
import { TestSite } from '../../testing/site.ts';
import { lettersOf, notesBy, outcome, personOf, post, textsFor, threadOf } from '../../testing/threads.ts';
import { TURN_GRACE_MS } from '../alerts/occasion.ts';
import { TALK_PER_WINDOW } from '../rooms/limiters.ts';
import { plainHeading } from './access.ts';
import { POSTS_PER_PAGE, THREADS_PER_PAGE, ThreadRows } from './rows.ts';

const service = await new MockService().start();
const site = await new TestSite({ ALERT_HOSTS: service.origin, LOG_LEVEL: 'silent' }).start();
afterEach(() => vi.restoreAllMocks());
afterAll(async () => {
  await site.close();
  service.close();
});

const next = (connection, type) => new Promise((resolve) => connection.on(type, resolve));
const revise = (writer, thread, number, text) => outcome(writer, { type: 'revise', thread, number, text });
const stored = ({ code }, change) =>
  site.running.store.db.transaction().execute((db) => change(new ThreadRows(db, code)));

async function chatOnJoining({ code }) {
  const visitor = joinCampaign(site.url, code, { token: newToken() });
  const { chat } = await next(visitor, 'joined');
  visitor.leave();
  return chat.map(({ text }) => text);
}

test('a post of 5,000 characters in any script keeps its lines, makes no move, and outlasts a restart', async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  const { move } = ada.snapshot.table;
  const long = 'ते'.repeat(3000) + '🐉'.repeat(2000);
  const heard = next(bo, 'posted');
  await insist(ada, { type: 'post', thread: 'table', text: ' Dear all,\r\n\r\n\r\n**rain**', inCharacter: true });
  expect(await heard).toMatchObject({ thread: { id: 'table' }, post: { number: 1, seat: 's1', character: 'Ada' } });
  const texts = [long, 'x'.repeat(PROSE_LIMIT), 'x'.repeat(PROSE_LIMIT + 1), ' \n '];
  expect(await Promise.all(texts.map((text) => post(bo, 'table', text)))).toEqual([
    'ok',
    'ok',
    'tooLong',
    'badRequest',
  ]);
  expect(ada.snapshot.table.move).toBe(move);
  await site.stop();
  await site.start();
  expect(await textsFor(ada)).toEqual({ table: ['Dear all,\n\n**rain**', long, texts[1]] });
});

test("the lobby's chat begins the table's thread, and from then on each is the other", async () => {
  const [ada, bo] = await site.campaignLobby(['Ada', 'Bo']);
  await insist(ada, { type: 'chat', text: 'Ready?' });
  expect(await post(ada, 'table', 'Too soon')).toBe('notStarted');
  await insist(ada, { type: 'start' });
  await insist(bo, { type: 'chat', text: 'Ready.' });
  const line = next(bo, 'chat');
  await post(ada, 'table', 'y'.repeat(600));
  const cut = `${'y'.repeat(LIMITS.chat - 1)}…`;
  expect(await line).toMatchObject({ name: 'Ada', text: cut });
  expect(await textsFor(bo)).toEqual({ table: ['Ready?', 'Ready.', 'y'.repeat(600)] });
  await revise(bo, 'table', 2, '');
  expect(await chatOnJoining(ada)).toEqual(['Ready?', cut]);
  await site.stop();
  await site.start();
  expect(await chatOnJoining(ada)).toEqual(['Ready?', cut]);
});

test('a game without the capability has no threads', async () => {
  const [ada] = await site.game(['Ada']);
  expect([await post(ada, 'table', 'Hello'), await outcome(ada, { type: 'threads' })]).toEqual([
    'noSuchThread',
    'noSuchThread',
  ]);
});

test("unread marks and mentions are a person's, on every device", async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  for (const text of ['One', 'Two, @bo', 'Three, @Bob']) await post(ada, 'table', text);
  const phone = await site.connectCampaign(bo.code, bo.token);
  expect(await threadOf(ada, 'table')).toMatchObject({ last: 3, read: 3, mentioned: 0 });
  expect(await threadOf(phone, 'table')).toMatchObject({ last: 3, read: 0, mentioned: 2 });
  const flagged = async (proof) => (await myGames(site.url, [{ code: bo.code, ...proof }]))[0].unread;
  expect([await flagged({ token: bo.token }), await flagged({ person: personOf(bo) })]).toEqual([true, undefined]);
  const marked = next(phone, 'marked');
  for (const number of [99, 1]) await insist(bo, { type: 'markRead', thread: 'table', number });
  expect(await marked).toEqual({ thread: 'table', read: 3 });
  expect(await threadOf(phone, 'table')).toMatchObject({ read: 3 });
  expect(await flagged({ token: bo.token })).toBeUndefined();
});

test('letters and mentions raise one alert until they are read, quote nothing, and are taken back by reading', async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  await changeAlerts(site.url, bo.code, {
    token: bo.token,
    kinds: ['letter', 'mention'],
    add: { channel: 'webhook', url: service.origin },
  });
  const told = async () => {
    service.received.length = 0;
    await site.running.dispatcher.deliver(Date.now() + 2 * TURN_GRACE_MS);
    return service.messages.join('\n');
  };
  const letters = lettersOf(ada, bo);
  for (const text of ['Gold', 'More gold']) await post(ada, letters, text);
  expect(await told()).toMatch(/^[^\n]*Bo: You have a letter\.$/);
  await post(ada, letters, 'Yet more');
  await post(ada, 'table', 'Gold, @Bo!');
  expect(await told()).toMatch(/^[^\n]*Bo: Ada has mentioned you\.$/);

  await insist(bo, { type: 'markRead', thread: letters, number: 3 });
  await post(ada, letters, 'Read at once');
  await insist(bo, { type: 'markRead', thread: letters, number: 4 });
  const watcher = await site.connectCampaign(ada.code, newToken(), 'Wes');
  expect(await post(watcher, lettersOf(watcher, bo), 'Psst')).toBe('ok');
  expect(await told()).toBe('');
  await post(ada, letters, 'Unread');
  expect(await told()).toContain('You have a letter.');
});

test('a letter needs somebody at the table to go to, and a spectator needs a name and room', async () => {
  const [ada, bo, cy] = await site.campaign(['Ada', 'Bo', 'Cy']);
  const [nameless, wes] = [
    await site.connectCampaign(ada.code),
    await site.connectCampaign(ada.code, newToken(), 'Wes'),
  ];
  await post(ada, lettersOf(ada, cy), 'Behave');
  await insist(ada, { type: 'kick', person: personOf(cy) });
  await stored(ada, async (rows) => {
    for (let at = 1; at <= LIMITS.correspondents; at++)
      await rows.extend([personOf(bo)], { heading: plainHeading(`letter:${at}`), last: 1, at });
  });
  expect([
    await post(ada, lettersBetween(personOf(ada), 'a'.repeat(32)), 'Anybody?'),
    await post(ada, lettersOf(ada, cy), 'Goodbye'),
    await post(ada, lettersOf(ada, ada), 'Me'),
    await post(nameless, lettersOf(nameless, ada), 'Guess who'),
    await post(wes, lettersOf(wes, bo), 'Hello'),
    await post(bo, lettersOf(wes, bo), 'Hello'),
    await post(wes, lettersOf(wes, bo), 'Hello'),
  ]).toEqual(['noSuchPerson', 'noSuchPerson', 'noSuchThread', 'nameMissing', 'tooManyLetters', 'ok', 'ok']);
});

test('somebody who is muted can read and keep notes, but writes to nobody', async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  await post(bo, 'table', 'Rude');
  await insist(ada, { type: 'mute', person: personOf(bo), on: true });
  expect([
    await post(bo, 'table', 'Ruder'),
    await outcome(bo, { type: 'chat', text: 'Ruder' }),
    await revise(bo, 'table', 1, 'Ruder'),
    await post(bo, lettersOf(ada, bo), 'Ruder'),
    await post(bo, notesBy(bo), 'Be polite'),
  ]).toEqual(['muted', 'muted', 'muted', 'muted', 'ok']);
  expect(await textsFor(bo)).toEqual({ table: ['Rude'], [notesBy(bo)]: ['Be polite'] });
});

test('a post is revised only by its writer, and erased by the host only in a shared thread', async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  const letters = lettersOf(ada, bo);
  for (const [writer, thread] of [
    [bo, 'table'],
    [ada, 'table'],
    [bo, letters],
  ])
    await post(writer, thread, 'Frist');
  expect([
    await revise(ada, 'table', 1, 'Forged'),
    await revise(bo, 'table', 2, ''),
    await revise(ada, letters, 1, ''),
    await revise(bo, letters, 2, 'Second'),
    await revise(bo, letters, 1, 'First'),
    await revise(ada, 'table', 1, ''),
    await revise(bo, 'table', 1, 'Back again'),
  ]).toEqual(['notYourPost', 'notYourPost', 'notYourPost', 'noSuchPost', 'ok', 'ok', 'noSuchPost']);
  expect(await textsFor(ada)).toEqual({ table: ['', 'Frist'], [letters]: ['First'] });
});

test('posts and threads come a page at a time, with none left out', async () => {
  const [ada] = await site.campaign(['Ada']);
  const numbers = Array.from({ length: THREADS_PER_PAGE + 2 }, (_, at) => at + 1);
  const written = (id, number) => ({ id, number, text: String(number) });
  await stored(ada, async (rows) => {
    await rows.add(
      'table',
      numbers.map((number) => written(`post ${number}`, number)),
    );
    await rows.extend(['all'], { heading: plainHeading('table'), last: numbers.length, at: 0 });
    for (const at of numbers) {
      await rows.add(`scene:${at}`, [written(`scene ${at}`, 1)]);
      await rows.extend(['s1'], { heading: plainHeading(`scene:${at}`), last: 1, at });
    }
  });
  const { posts, more } = await fetchPosts(ada, 'table');
  expect([posts.map(({ number }) => number), more]).toEqual([numbers.slice(-POSTS_PER_PAGE), true]);
  // The table's and the notes are always on the first page.
  expect((await fetchThreads(ada)).threads).toHaveLength(THREADS_PER_PAGE + 2);
  const texts = await textsFor(ada);
  expect([texts.table, Object.keys(texts).length]).toEqual([numbers.map(String), numbers.length + 1]);
});

test('a person may write only so fast, and only so much', async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  const outcomes = await Promise.all(Array.from({ length: TALK_PER_WINDOW + 1 }, () => post(ada, 'table', 'Hi')));
  expect(outcomes.filter((code) => code !== 'ok')).toEqual(['tooFast']);
  await stored(bo, (rows) => rows.mark(personOf(bo), 'table', () => ({ written: LIMITS.writtenBytes - 1 })));
  expect([await post(bo, notesBy(bo), 'The last'), await post(bo, 'table', 'One more')]).toEqual([
    'ok',
    'wroteTooMuch',
  ]);
});

test('a post that cannot be stored is shown to nobody, and leaves no gap', async () => {
  const [ada, bo] = await site.campaign(['Ada', 'Bo']);
  const heard = next(bo, 'posted');
  vi.spyOn(ThreadRows.prototype, 'extend').mockRejectedValueOnce(new Error('The disk is full'));
  expect([await post(ada, 'table', 'Lost'), await post(ada, 'table', 'Kept')]).toEqual(['notSaved', 'ok']);
  expect((await heard).post).toMatchObject({ number: 1, text: 'Kept' });
});

test('a deleted profile takes its notes, and its letters go once their other reader has gone too', async () => {
  const stop = keepCookies();
  const [host] = await site.campaign(['Host']);
  const browsers = [new CookieBrowser(site.url), new CookieBrowser(site.url)];
  for (const browser of browsers) await browser.call('profile', {});
  const [ada, bo] = browsers.map((browser) => browser.run(() => joinCampaign(site.url, host.code, {})));
  await Promise.all([ada.sit('Ada'), bo.sit('Bo')]);
  const letters = lettersOf(ada, bo);
  for (const thread of ['table', letters, notesBy(ada)]) await post(ada, thread, 'Words');
  const kept = async () => {
    const rows = await site.running.store.db
      .selectFrom('posts')
      .select('thread')
      .where('code', '=', host.code)
      .execute();
    return rows.map(({ thread }) => thread).sort();
  };
  await browsers[0].call('profile', undefined, 'DELETE');
  expect([await kept(), await textsFor(bo)]).toEqual([[letters, 'table'], { table: ['Words'], [letters]: ['Words'] }]);
  await browsers[1].call('profile', undefined, 'DELETE');
  expect(await kept()).toEqual(['table']);
  stop();
});
