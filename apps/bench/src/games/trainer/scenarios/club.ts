// Whether a club is slower to visit, or to play in, for having played ten times as many games.
import { startServer } from '../../../../../server/src/server.ts';
import { readSettings } from '../../../../../server/src/settings.ts';
import type { Database } from '../../../../../server/src/store/database.ts';
import { begin, ClubGoer, quickGame } from '../../../../../server/testing/club.ts';
import { keepCookies } from '../../../../../server/testing/cookie-browser.ts';
import { codeOf } from '../../../hosts/ours.ts';
import { flatness, LONGER, timed } from '../../../scenarios/flatness.ts';
import type { Bench, Scenario } from '../../../scenarios/scenario.ts';

const TASKS = {
  listMs: 'Listing a member’s clubs',
  pageMs: 'Opening the club’s page',
  recordsMs: 'Its records',
  oldestMs: 'Its oldest games',
  resultMs: 'Recording one more result',
};

const FRIENDS = ['Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** Where a finished game leaves rows, apart from its moves and snapshot, which no club reads. */
const TABLES = ['games', 'places', 'club_tables', 'club_seats', 'results', 'kept_teams'] as const;

/** Playing each game would take minutes, so the rows of one are copied under other codes. */
async function copyGame(database: Database, code: string, copies: number): Promise<void> {
  await database.transaction().execute(async (db) => {
    for (const table of TABLES) {
      const rows = JSON.stringify(await db.selectFrom(table).selectAll().where('code', '=', code).execute());
      if (rows === '[]') continue;
      for (let at = 0; at < copies; at++)
        await db
          .insertInto(table)
          .values(JSON.parse(rows.replaceAll(code, codeOf(at))))
          .execute();
    }
  });
}

/** Starts a server whose one club has played `games`, each with all of its members. */
async function siteOf({ programs }: Bench, games: number) {
  const dataDir = programs.newFolder();
  const storing = await startServer(readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir }));
  const arrive = (name: string) => ClubGoer.arrive(`http://127.0.0.1:${storing.port}/`, name);
  const [owner, friends] = [await arrive('Ada'), await Promise.all(FRIENDS.map(arrive))];
  const id = await owner.found(friends);
  await copyGame(storing.store.db, await quickGame(id, [owner, ...friends]), games - 1).finally(() => storing.stop());
  const server = await programs.start<{ port: number }>('ours', { dataDir });
  for (const member of [owner, ...friends]) member.url = `http://127.0.0.1:${server.ready.port}/`;
  let played = games;

  async function expectCounted(): Promise<void> {
    const { games: counted } = await owner.club(id);
    if (counted !== played) throw new Error(`The club has counted ${counted} of its ${played} games`);
  }

  /** From the move that ends a game of two until the club's page has counted it. */
  async function recordResult(): Promise<number> {
    const seats = await begin(await owner.host(id), [owner, ...friends.slice(0, 1)]);
    played++;
    const took = await timed(async () => {
      await seats[1]?.send({ type: 'resign' });
      await expectCounted();
    });
    for (const seat of seats) seat.leave();
    return took;
  }

  await expectCounted();
  const visit = async () => ({
    listMs: await timed(() => owner.ask('clubs')),
    pageMs: await timed(async () => {
      await owner.club(id);
      await Promise.all([owner.records(id), owner.past(id), owner.past(id, { champions: true })]);
    }),
    recordsMs: await timed(() => owner.records(id)),
    oldestMs: await timed(() => owner.past(id, { before: 13 })),
    resultMs: await recordResult(),
  });
  return { server, visit };
}

export const club: Scenario = async (bench) => {
  const {
    rounds,
    club: { games, visits },
  } = bench.sizes;
  const forgetCookies = keepCookies();
  const sites: Awaited<ReturnType<typeof siteOf>>[] = [];
  try {
    for (const count of [games, LONGER * games]) sites.push(await siteOf(bench, count));
    return await flatness({
      name: 'club',
      heads: [`${games} games`, `${(LONGER * games).toLocaleString('en')} games`],
      tasks: TASKS,
      visits: sites.map(({ visit }) => visit),
      rounds,
      visitsEach: visits,
    });
  } finally {
    forgetCookies();
    for (const { server } of sites) await server.stop();
  }
};
