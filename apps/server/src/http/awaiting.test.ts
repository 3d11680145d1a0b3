// What the home page is told of the games that await somebody.
import { afterAll, expect, test, vi } from 'vitest';
import { insist, playUntil } from '../../testing/campaign.ts';
import { loadFixture } from '../../testing/fixture.ts';
import { TestSite } from '../../testing/site.ts';

const site = new TestSite({ LOG_LEVEL: 'silent' });
const { playing, campaign } = loadFixture(2, site.dataDir);
await site.start();
afterAll(() => site.close());

const listed = async ({ code, token }) => (await site.call('my-games', { games: [{ code, token }] })).body[0];

test('a game stored by the last release shows its round or month before any move, and is loaded only once', async () => {
  const { store, reader } = site.running;
  const [{ code }, token] = [playing, playing.tokens[0]];
  const [before] = await store.summariesOf([code]);
  expect(before.period).toBeUndefined();
  const read = vi.spyOn(reader, 'read');
  for (const _ of ['renewed', 'stored'])
    expect(await listed({ code, token })).toMatchObject({
      period: playing.table.game.round,
      updatedAt: before.updatedAt,
    });
  expect(read).toHaveBeenCalledOnce();
  expect((await listed({ code: campaign.code, token: campaign.tokens[0] })).period).toBe(campaign.table.game.month);
});

test('and its time left, if it has a deadline', async () => {
  const [ann] = await site.campaign(['Ann'], { options: { deadlineMinutes: 24 * 60 } });
  const { store } = site.running;
  const [{ free, period, closes, ...old }] = await store.summariesOf([ann.code]);
  await store.db
    .updateTable('games')
    .set({ summary: JSON.stringify(old) })
    .where('code', '=', ann.code)
    .execute();
  expect(await listed(ann)).toMatchObject({ period: 1, msLeft: expect.closeTo(24 * 3_600_000, -6) });
});

test('a referee with no seat is awaited while a plan is on the desk', async () => {
  const [ann] = await site.campaignLobby(['Ann']);
  const rex = await site.connectCampaign(ann.code, undefined, 'Rex');
  await insist(ann, { type: 'makeReferee', person: rex.snapshot.person });
  await insist(ann, { type: 'start' });
  await playUntil(ann, (open) => open.trainers.s1);
  expect(await listed(rex)).toMatchObject({ myMove: false });
  await ann.play({ type: 'proposePlan', at: 'minor', which: '', text: 'I sell snake oil.' });
  expect(await listed(rex)).toMatchObject({ myMove: true, period: 1 });
});
