import { suggest } from '@monster-trainer/bots';
import { seededRandom } from '@monster-trainer/engine/core';
import { ALMANAC } from '@monster-trainer/engine/ichi/host';
import { KEEPSAKE_LIMITS } from '@monster-trainer/protocol/table';
import { afterAll, expect, test } from 'vitest';
import { insist, playUntil, skipTo } from '../../testing/campaign.ts';
import { ClubGoer, quickGame } from '../../testing/club.ts';
import { keepCookies } from '../../testing/cookie-browser.ts';
import { eventually } from '../../testing/eventually.ts';
import { loadFixture } from '../../testing/fixture.ts';
import { TestSite } from '../../testing/site.ts';

const site = new TestSite({ LOG_LEVEL: 'silent' });
const { finished, campaign } = loadFixture(2, site.dataDir);
await site.start();
const stopKeeping = keepCookies();
afterAll(async () => {
  stopKeeping();
  await site.close();
});

const arrive = (name = 'Ada') => ClubGoer.arrive(site.url, name);
const hold = (who, code, token) => who.ask('profile/tokens', { games: [{ code, token }] });
const keep = (who, build) => who.outcome('profile/favourites', { ruleset: 'monster-trainer', build });

async function aBuild() {
  const [{ snapshot }] = await site.game(['Ada']);
  return suggest(snapshot.table.game, snapshot.seat, seededRandom(1));
}

test('a game that ended under the last release gives its Monsters to a profile, and can start a club', async () => {
  const [ada, bo] = [await arrive(), await arrive('Bo')];
  await hold(ada, finished.code, finished.tokens[0]);
  const names = finished.table.game.trainers.s1.team.map(({ name }) => name).sort();
  for (const _ of ['made', 'stored']) {
    const { teams, reading } = await ada.ask('profile/teams', {});
    expect([reading, teams.map(({ team }) => team.map(({ name }) => name).sort())]).toEqual([false, [names]]);
  }
  expect((await bo.ask('profile/teams', {})).teams).toEqual([]);
  const club = await ada.found();
  await ada.ask(`games/${finished.code}/club`, { club });
  expect((await ada.past(club)).games).toMatchObject([{ code: finished.code }]);
});

test('a campaign leaves its legamon and the species met, each with all that its picture needs', async () => {
  const ada = await arrive();
  const [host] = await site.campaign(['Ada']);
  await hold(ada, host.snapshot.table.code, host.token);
  expect(await ada.ask('profile/species')).toMatchObject([{ ruleset: 'ichi-plains', met: 0 }]);
  await playUntil(host, (open) => open.trainers.s1);
  const [{ species, name }] = host.snapshot.table.game.trainers.s1.team;
  await insist(host, { type: 'order', order: { type: 'endCampaign' } });
  const picture = { species, almanac: { species: { [species]: ALMANAC.species[species] } } };
  expect((await ada.ask('profile/teams', {})).teams).toMatchObject([{ won: false, team: [{ name, picture }] }]);
  const total = Object.keys(ALMANAC.species).length;
  expect(await ada.ask('profile/species')).toMatchObject([{ met: 1, total, species: [{ picture }] }]);
});

test('species are kept as they are met, and resigning keeps them and the team', async () => {
  const [ada, bo] = [await arrive(), await arrive('Bo')];
  const [host, other] = await site.campaign(['Ada', 'Bo']);
  await Promise.all([hold(ada, host.code, host.token), hold(bo, host.code, other.token)]);
  const hasMetMore = (_, { view }) => view.secret.trainer?.legamonicon.length > 1;
  while (!hasMetMore(null, host.snapshot)) {
    await playUntil(host, (open, snapshot) => hasMetMore(open, snapshot) || !open.waiting.includes('s1'));
    if (!hasMetMore(null, host.snapshot)) await skipTo(host, host.snapshot.table.game.month + 1);
  }
  const { legamonicon, team } = host.snapshot.view.secret.trainer;
  const met = async (who) => (await who.ask('profile/species'))[0].species.map(({ picture }) => picture.species).sort();
  expect([await met(ada), await met(bo)]).toEqual([legamonicon.toSorted(), []]);
  await insist(host, { type: 'resign' });
  for (const _ of ['resigned', 'over']) {
    expect(await met(ada)).toEqual(legamonicon.toSorted());
    const { teams } = await ada.ask('profile/teams', {});
    expect(teams).toMatchObject([
      { resigned: true, team: expect.arrayContaining([expect.objectContaining({ name: team[0].name })]) },
    ]);
    await other.send({ type: 'resign' });
  }
});

test('a campaign that the last release began gives its species once it is opened', async () => {
  const ada = await arrive();
  await hold(ada, campaign.code, campaign.tokens[0]);
  const player = await site.connectCampaign(campaign.code, campaign.tokens[0]);
  const { length } = player.snapshot.view.secret.trainer.legamonicon;
  await eventually(async () =>
    expect((await ada.ask('profile/species'))[0].species.length).toBeGreaterThanOrEqual(length),
  );
  expect(length).toBeGreaterThan(1);
});

test('teams come a page at a time, the latest first', async () => {
  const [ada, bo] = [await arrive(), await arrive('Bo')];
  const codes = [];
  for (let game = 0; game <= KEEPSAKE_LIMITS.page; game++) codes.unshift(await quickGame(undefined, [ada, bo]));
  const pages = [await ada.ask('profile/teams', {}), await ada.ask('profile/teams', { skip: KEEPSAKE_LIMITS.page })];
  expect(pages.map(({ more }) => more)).toEqual([true, false]);
  expect(pages.flatMap(({ teams }) => teams.map(({ code }) => code))).toEqual(codes);
});

test('only a build that the rules would take is kept, and only once', async () => {
  const [ada, build] = [await arrive(), await aBuild()];
  const unfit = [
    { ...build, stats: { ...build.stats, attacking: 99 } },
    { ...build, name: 'x'.repeat(500) },
    { type: 'rest' },
    null,
  ];
  for (const one of unfit) expect(await keep(ada, one)).toBe('badRequest');
  expect([await keep(ada, build), await keep(ada, { ...build, place: build.place + 1 })]).toEqual(['ok', 'ok']);
  expect(await ada.ask('profile/favourites')).toMatchObject([{ build: { stats: build.stats, look: build.look } }]);
});

test('favourites are limited, are their owner’s to remove, come along in a merge, and go with the profile', async () => {
  const [ada, phone, build] = [await arrive(), await arrive(), await aBuild()];
  for (let look = 0; look < KEEPSAKE_LIMITS.favourites; look++) await keep(ada, { ...build, look });
  const extra = { ...build, look: 999 };
  expect([await keep(ada, extra), await keep(phone, extra)]).toEqual(['limitReached', 'ok']);
  const [{ id }] = await ada.ask('profile/favourites');
  await phone.call(`profile/favourites/${id}`, undefined, 'DELETE');
  await phone.ask('sign-in', await ada.ask('profile/link', {}));
  expect(await ada.ask('profile/favourites')).toHaveLength(KEEPSAKE_LIMITS.favourites + 1);
  await phone.call(`profile/favourites/${id}`, undefined, 'DELETE');
  expect(await ada.ask('profile/favourites')).toHaveLength(KEEPSAKE_LIMITS.favourites);
  await ada.call('profile', undefined, 'DELETE');
  expect(
    await site.running.store.db.selectFrom('favourites').select('id').where('body', 'like', '%"look":999%').execute(),
  ).toEqual([]);
});
