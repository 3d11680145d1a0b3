import { join } from 'node:path';
import { CLUB_LIMITS } from '@monster-trainer/protocol/table';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { begin, ClubGoer, concede, quickGame } from '../../testing/club.ts';
import { CookieBrowser, keepCookies } from '../../testing/cookie-browser.ts';
import { TestSite } from '../../testing/site.ts';
import { EMPTY_PROFILE_DAYS, sweepProfiles } from '../profiles/sweep.ts';
import { backUp, restore } from '../store/backups.ts';
import { pastGamesQuery } from './reading.ts';

const DAY_MS = 24 * 3600 * 1000;
const site = await new TestSite({ LOG_LEVEL: 'silent' }).start();
const stopKeeping = keepCookies();
afterAll(async () => {
  stopKeeping();
  await site.close();
});

const people = (...names) => Promise.all(names.map((name) => ClubGoer.arrive(site.url, name)));
const joins = (who, id, key, name = who.name) => who.outcome(`clubs/${id}/join`, { key, me: { name } });
const namesIn = ({ members }) => members.map(({ name }) => name);
const merge = async (who, into) => who.ask('sign-in', await into.ask('profile/link', {}));
const rowsOf = async (table, club) =>
  (await sql`SELECT 1 FROM ${sql.table(table)} WHERE club = ${club}`.execute(site.running.store.db)).rows.length;

/** Each member's wins and rated games, best first. */
async function ladder(who, id) {
  const { members } = await who.club(id);
  const [records] = await who.records(id);
  return records.standings.map(
    ({ member, wins, rated }) => `${members.find(({ id }) => id === member).name} ${wins}/${rated}`,
  );
}

test('a stranger learns nothing of a club, not even that it exists, until they have its key', async () => {
  const [ada, eve] = await people('Ada', 'Eve');
  const id = await ada.found();
  for (const club of [id, '0'.repeat(12), 'nonsense']) {
    const asked = [
      eve.outcome(`clubs/${club}`),
      eve.outcome(`clubs/${club}/records`),
      eve.outcome(`clubs/${club}/games`, {}),
      eve.outcome(`clubs/${club}/door`, { key: 'f00' }),
      joins(eve, club),
      eve.change(club, { type: 'leave' }),
    ];
    expect(new Set(await Promise.all(asked))).toEqual(new Set(['noSuchClub']));
  }
  expect(await eve.outcome('games', { club: id })).toBe('noSuchClub');
  const { key } = await ada.club(id);
  expect((await new CookieBrowser(site.url).call(`clubs/${id}/door`, { key })).body).toMatchObject({
    name: 'The Paws',
  });
  expect([
    await joins(eve, id, key, ' ADA '),
    await joins(eve, id, key, '  '),
    await joins(eve, id, key),
    await joins(eve, id, key),
  ]).toEqual(['nameTaken', 'badRequest', 'ok', 'ok']);
  expect(namesIn(await eve.club(id))).toEqual(['Ada', 'Eve']);
});

test('a game and its rematch are counted once each, with the Champion’s Monsters and no person’s id', async () => {
  const [ada, bo, cy] = await people('Ada', 'Bo', 'Cy');
  const id = await ada.found([bo, cy]);
  const code = await ada.host(id);
  expect((await cy.club(id)).tables).toMatchObject([{ code, phase: 'lobby', mine: false, open: true }]);
  const seats = await begin(code, [ada, bo]);
  const persons = seats.map(({ snapshot }) => snapshot.person);
  await concede(seats);
  const again = await bo.connect(code);
  await again.send({ type: 'rematch' });
  const { rematch } = (await again.until(({ table }) => table.rematch)).table;
  again.leave();
  expect(await cy.club(id)).toMatchObject({ games: 1, tables: [{ code: rematch }] });
  await concede(await begin(rematch, [bo, ada]));

  const [club, { games }, records] = await Promise.all([cy.club(id), cy.past(id), cy.records(id)]);
  expect([club.games, club.tables, games.map((game) => game.code)]).toEqual([2, [], [rematch, code]]);
  expect(games[1].players).toMatchObject([
    { name: 'Ada', member: club.owner, won: true, team: [{ picture: { type: expect.any(String) } }] },
    { name: 'Bo', resigned: true, team: [] },
  ]);
  expect(games[1].players.map(({ change }) => Math.sign(change))).toEqual([1, -1]);
  expect(records[0].pairs).toMatchObject([{ ahead: 1, behind: 1, level: 0 }]);
  expect(persons.filter((person) => JSON.stringify([club, games, records]).includes(person))).toEqual([]);
});

test('a result that cannot be stored takes the last move with it', async () => {
  const [ada, bo] = await people('Ada', 'Bo');
  const id = await ada.found([bo]);
  const seats = await begin(await ada.host(id), [ada, bo]);
  const run = (text) => site.running.store.db.transaction().execute((db) => sql.raw(text).execute(db));
  await run("CREATE TRIGGER refuse BEFORE INSERT ON results BEGIN SELECT RAISE(ABORT, 'full'); END");
  const answer = await seats[1].send({ type: 'resign' });
  await run('DROP TRIGGER refuse');
  expect(answer).toMatchObject({ refusal: { code: 'notSaved' } });
  expect(await ada.club(id)).toMatchObject({ games: 0, tables: [{ phase: 'playing' }] });
  await concede(seats);
  expect(await ladder(ada, id)).toEqual(['Ada 1/1', 'Bo 0/1']);
});

test('a guest is not rated and cannot get in, until a member invites them, and then their games count', async () => {
  const [ada, gus] = await people('Ada', 'Gus');
  const id = await ada.found();
  const code = await quickGame(id, [ada, gus]);
  expect(await ladder(ada, id)).toEqual(['Ada 1/0']);
  expect(await gus.ask(`games/${code}/club`)).toEqual({
    id: null,
    name: 'The Paws',
    standing: 'guest',
    uninvited: false,
  });
  expect([await joins(gus, id), await gus.outcome(`games/${code}/club`, { club: id })]).toEqual([
    'noSuchClub',
    'noSuchClub',
  ]);
  expect(await ada.ask(`games/${code}/club`)).toMatchObject({ standing: 'member', uninvited: true });
  await ada.ask(`games/${code}/club`, { club: id });
  expect(await joins(gus, id)).toBe('ok');
  expect(await ladder(ada, id)).toEqual(['Ada 1/1', 'Gus 0/1']);
});

test('a finished game starts a club and invites its players, but not its spectators, nor into a second club', async () => {
  const [ada, bo, cy, eve] = await people('Ada', 'Bo', 'Cy', 'Eve');
  const code = await ada.host();
  const seats = await begin(code, [ada, bo, cy]);
  (await eve.connect(code)).leave();
  const [id, other, eves] = [await bo.found(), await ada.found(), await eve.found()];
  expect(await bo.outcome(`games/${code}/club`, { club: id })).toBe('badRequest');
  await concede(seats);
  expect(await eve.outcome(`games/${code}/club`, { club: eves })).toBe('badRequest');
  await bo.ask(`games/${code}/club`, { club: id });
  expect(await ada.outcome(`games/${code}/club`, { club: other })).toBe('otherClub');
  expect(await cy.ask('clubs')).toMatchObject([{ id, invited: true }]);
  expect([await joins(ada, id), await joins(eve, id), await eve.ask(`games/${code}/club`)]).toEqual([
    'ok',
    'noSuchClub',
    null,
  ]);
  expect(await ladder(ada, id)).toEqual(['Ada 1/1', 'Bo 0/1']);
  await bo.change(id, { type: 'newLink' });
  expect([await cy.ask('clubs'), await joins(cy, id)]).toEqual([[], 'noSuchClub']);
});

test('a locked table’s code is told only to its own people, and the owner can still take it off', async () => {
  const [ada, bo, cy] = await people('Ada', 'Bo', 'Cy');
  const id = await ada.found([bo, cy]);
  const code = await bo.host(id);
  const seats = await begin(code, [bo, cy]);
  await seats[0].send({ type: 'setSettings', settings: { locked: true } });
  expect((await ada.club(id)).tables).toMatchObject([{ code: null, players: [], locked: true }]);
  expect((await cy.club(id)).tables).toMatchObject([{ code, mine: true }]);
  await concede(seats);
  expect([(await ada.past(id)).games[0].code, (await cy.past(id)).games[0].code]).toEqual([null, code]);

  await bo.ask('games', { club: id, settings: { locked: true } });
  const drop = { type: 'dropTable', table: (await ada.club(id)).tables[0].id };
  expect([await cy.change(id, drop), await ada.change(id, drop)]).toEqual(['ownerOnly', 'ok']);
  expect((await bo.club(id)).tables).toEqual([]);
});

test('only the owner removes people, changes the link and hands the club on', async () => {
  const [ada, bo, cy, di] = await people('Ada', 'Bo', 'Cy', 'Di');
  const id = await ada.found([bo, cy]);
  const { key } = await ada.club(id);
  const [member, heir] = [(await bo.club(id)).me, (await cy.club(id)).me];
  for (const type of ['remove', 'readmit', 'handOn', 'newLink', 'rename', 'close'])
    expect(await cy.change(id, { type, member, name: 'Mine' })).toBe('ownerOnly');
  await ada.change(id, { type: 'remove', member });
  expect([await bo.outcome(`clubs/${id}`), await joins(bo, id, key)]).toEqual(['removedFromClub', 'removedFromClub']);
  expect(await ada.change(id, { type: 'handOn', member })).toBe('badRequest');
  await ada.change(id, { type: 'readmit', member });
  await ada.change(id, { type: 'newLink' });
  expect([await joins(di, id, key), await joins(bo, id, (await cy.club(id)).key)]).toEqual(['noSuchClub', 'ok']);
  await ada.change(id, { type: 'handOn', member: heir });
  expect([await ada.change(id, { type: 'close' }), await cy.change(id, { type: 'close' })]).toEqual([
    'ownerOnly',
    'ok',
  ]);
  expect(await ada.ask('clubs')).toEqual([]);
});

test('a member who leaves drops out of the ratings, and has theirs again on coming back', async () => {
  const [ada, bo] = await people('Ada', 'Bo');
  const id = await ada.found([bo]);
  await quickGame(id, [bo, ada]);
  await bo.change(id, { type: 'leave' });
  expect(await ladder(ada, id)).toEqual(['Ada 0/1']);
  await joins(bo, id, (await ada.club(id)).key);
  expect(await ladder(ada, id)).toEqual(['Bo 1/1', 'Ada 0/1']);
});

test('an owner who deletes their profile is followed by the longest-standing member, and the last takes the club along', async () => {
  const [ada, bo] = await people('Ada', 'Bo');
  const id = await ada.found([bo]);
  await quickGame(id, [ada, bo]);
  await ada.call('profile', undefined, 'DELETE');
  const club = await bo.club(id);
  expect([namesIn(club), club.owner, await ladder(bo, id)]).toEqual([['Bo'], club.me, ['Bo 0/1']]);
  expect(await rowsOf('club_members', id)).toBe(1);
  await bo.call('profile', undefined, 'DELETE');
  for (const table of ['club_members', 'memberships', 'club_tables', 'club_seats'])
    expect(await rowsOf(table, id)).toBe(0);
});

test('two members who are one person become one, with both their games and the club that one owned', async () => {
  const [phone, bo, ada] = await people('Phone', 'Bo', 'Ada');
  const id = await phone.found([bo, ada]);
  await quickGame(id, [phone, bo]);
  await quickGame(id, [ada, bo]);
  await merge(phone, ada);
  const club = await phone.club(id);
  expect([namesIn(club), club.owner, await ladder(ada, id)]).toEqual([['Bo', 'Ada'], club.me, ['Ada 2/2', 'Bo 0/2']]);
});

test('a merge brings a club along, and gives the old profile’s other devices nothing', async () => {
  const [ada, kid, fresh] = await people('Ada', 'Kid', 'Fresh');
  const id = await ada.found([kid]);
  const shared = new ClubGoer(site.url);
  await merge(shared, kid);
  await merge(shared, ada);
  expect([await kid.change(id, { type: 'newLink' }), await shared.change(id, { type: 'newLink' })]).toEqual([
    'ownerOnly',
    'ok',
  ]);
  await merge(kid, fresh);
  expect(namesIn(await fresh.club(id))).toEqual(['Ada', 'Kid']);
});

test('a club has only so many tables open, and a swept lobby leaves it', async () => {
  const [ada] = await people('Ada');
  const id = await ada.found();
  for (let made = 0; made < CLUB_LIMITS.openTables; made++) await ada.host(id);
  expect(await ada.outcome('games', { club: id })).toBe('limitReached');
  const { store } = site.running;
  await store.deleteLobbies(Date.now() + 1, () => true);
  await sweepProfiles(store.db, Date.now() + (EMPTY_PROFILE_DAYS + 1) * DAY_MS);
  expect([await rowsOf('club_tables', id), await ada.outcome('games', { club: id })]).toEqual([0, 'ok']);
});

test('a long history is counted in order, and read a page at a time by an index', async () => {
  const [ada, bo] = await people('Ada', 'Bo');
  const id = await ada.found([bo]);
  const code = await quickGame(id, [ada, bo]);
  const { db } = site.running.store;
  await db.transaction().execute(async (db) => {
    const copies = sql`WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 249)`;
    await sql`${copies} INSERT INTO results (code, ruleset, body, ended_at) SELECT code || n, ruleset, body, ended_at + n FROM results, copies WHERE code = ${code}`.execute(
      db,
    );
    await sql`${copies} INSERT INTO club_seats (code, person, club, member) SELECT code || n, person, club, member FROM club_seats, copies WHERE code = ${code}`.execute(
      db,
    );
    await sql`${copies} INSERT INTO club_tables (code, club, changes, invites_until, crowned) SELECT ${code} || n, ${id}, '{}', 0, 0 FROM copies`.execute(
      db,
    );
  });
  expect(await Promise.all([ladder(ada, id), ladder(bo, id)])).toEqual(Array(2).fill(['Ada 250/250', 'Bo 0/250']));
  const first = await ada.past(id);
  const second = await ada.past(id, { before: first.games.at(-1).number });
  const games = [...first.games, ...second.games];
  expect(games.map(({ number }) => number)).toEqual(Array.from({ length: 2 * CLUB_LIMITS.page }, (_, at) => 250 - at));
  expect(games[0].endedAt - games[1].endedAt).toBe(1);
  expect(await ada.past(id, { before: 2, champions: true })).toMatchObject({ games: [{ code }], more: false });
  for (const champions of [false, true]) {
    const { rows } = await sql`EXPLAIN QUERY PLAN SELECT * FROM ${pastGamesQuery(db, id, { champions })}`.execute(db);
    const plan = rows.map(({ detail }) => detail).join('\n');
    expect(plan).toMatch(champions ? /club=\? AND crowned=\? AND number<\?/ : /club=\? AND number<\?/);
    expect(plan).not.toMatch(/TEMP B-TREE/);
  }
});

test('a backup brings a club back, and a phrase finds it from another browser', async () => {
  const [ada, bo] = await people('Ada', 'Bo');
  const id = await ada.found([bo]);
  await quickGame(id, [ada, bo]);
  const phrase = await ada.ask('profile/phrase', {});
  await site.stop();
  const backup = join(site.dataDir, 'backup');
  await backUp(site.dataDir, backup);
  await site.start();
  await ada.change(id, { type: 'close' });
  await site.stop();
  await restore(site.dataDir, backup);
  await site.start();
  const elsewhere = new ClubGoer((await site.route()).url);
  await elsewhere.ask('sign-in', phrase);
  expect(await elsewhere.ask('clubs')).toMatchObject([{ id, invited: false }]);
  expect(await ladder(elsewhere, id)).toEqual(['Ada 1/1', 'Bo 0/1']);
  expect((await elsewhere.ask('profile/teams', {})).teams).toHaveLength(1);
});
