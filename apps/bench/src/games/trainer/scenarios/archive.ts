// Whether a site slows as it ages: with very many games asleep, or with games that have gone on very long.
import { randomBot } from '@monster-trainer/bots/core';
import { monsterTrainer } from '@monster-trainer/engine/trainer';
import { type Commit, SNAPSHOT_EVERY } from '../../../../../server/src/store/records.ts';
import { joinOurs } from '../../../hosts/join.ts';
import { codeOf, folderOf, hostFolder } from '../../../hosts/ours.ts';
import { Load, type Run } from '../../../load.ts';
import { percentile } from '../../../percentile.ts';
import { LONGER, timed } from '../../../scenarios/flatness.ts';
import { type Bench, inTurn, type Scenario } from '../../../scenarios/scenario.ts';
import { ratios, verdict } from '../../../scenarios/verdict.ts';
import { type Script, stretchOf, tableAt } from '../../../script.ts';
import { firstCommitOf } from '../../../table-recorder.ts';
import { playGame } from '../play-game.ts';
import { STANDARD_GAME } from '../recorded.ts';

const LISTINGS = 25;
/** One sleeping game in this many is public, and they last moved over this many hours. */
const ASLEEP = { listedEvery: 5, hours: 5 };

const MEASURES = {
  startMs: 'Start-up (ms)',
  listMs: 'Listing (ms)',
  wakeMs: 'Waking (ms)',
  cpuUsPerMove: 'CPU a move (µs)',
};

type Measures = Record<keyof typeof MEASURES, number>;
type Played = Awaited<ReturnType<typeof playGame>>;

interface Site {
  folder: string;
  /** What is left to play at each of the tables that are woken. */
  scripts: Script[];
}

/** Stored as they stood at all stages of a game, without the moves that led there. */
function* sleepers(games: Script[], from: number, to: number): Generator<Commit> {
  for (let at = from; at < to; at++) {
    const game = games[at % games.length] as Script;
    const table = tableAt(game, (at * 7) % game.tables.length);
    const settings = { ...table.settings, listed: at % ASLEEP.listedEvery === 0 };
    yield firstCommitOf({ ...table, settings }, codeOf(at), Date.now() - (ASLEEP.hours * 3_600_000 * at) / to);
  }
}

async function siteOf({ programs, games, sizes }: Bench, game: Played, stored: number, moves: number): Promise<Site> {
  const { tables } = sizes.archive;
  function* commits(): Generator<Commit> {
    yield* sleepers(games, tables, stored);
    const [creation, ...rest] = game.commits.slice(0, moves + 1) as [Commit, ...Commit[]];
    for (let at = 0; at < tables; at++) {
      const code = codeOf(at);
      yield firstCommitOf(creation.table, code);
      for (const { table, summary, move } of rest)
        yield { move, table: { ...table, code }, summary: { ...summary, code } };
    }
  }
  const script = stretchOf(game, moves - tableAt(game, 0).move, sizes.archive.moves);
  return { folder: await folderOf(programs, commits()), scripts: Array(tables).fill(script) };
}

/** Starts a server on the site, lists its games, and wakes each table once. */
async function timeColdStart({ programs }: Bench, { folder, scripts }: Site) {
  const began = performance.now();
  const { server } = await hostFolder(programs, folder, scripts);
  const { port } = server.ready;
  const list = async () => {
    const listed = await (await fetch(`http://127.0.0.1:${port}/api/games`)).json();
    if (!Array.isArray(listed) || listed.length === 0) throw new Error('No game was listed');
  };
  await list();
  const times = { startMs: performance.now() - began, listMs: [] as number[], wakeMs: [] as number[] };
  while (times.listMs.length < LISTINGS) times.listMs.push(await timed(list));
  const listener = { heard() {}, failed() {} };
  for (const [at, token] of scripts.flatMap(({ tokens }) => tokens.slice(0, 1)).entries())
    times.wakeMs.push(await timed(async () => (await joinOurs(port, codeOf(at), token, listener)).close()));
  await server.stop();
  return times;
}

export const archive: Scenario = async (bench) => {
  const { programs, games, sizes } = bench;
  const { few, many, moves } = sizes.archive;
  const length = percentile(
    games.map(({ plays }) => plays.length),
    50,
  );
  // Both stop equally far from a snapshot, so that waking replays the same number of moves.
  const longer = length + Math.ceil(((LONGER - 1) * length) / SNAPSHOT_EVERY) * SNAPSHOT_EVERY;
  // Bots that try to win would end the game, or grow Monsters that no real game has.
  const endless = { bot: randomBot(monsterTrainer), options: { ...STANDARD_GAME, champion: longer } };
  const game = await playGame(1, { ...endless, most: longer + moves });
  const sites = [
    await siteOf(bench, game, few, length),
    await siteOf(bench, game, many, length),
    await siteOf(bench, game, few, longer),
  ];

  const coldStarts = await inTurn(sizes.rounds, sites, (site) => timeColdStart(bench, site));
  const loads: Load[] = [];
  for (const { folder, scripts } of sites) loads.push(await Load.on(await hostFolder(programs, folder, scripts)));
  for (const load of loads) await load.run(moves / 2);
  const runs = await inTurn(sizes.rounds, loads, (load) => load.run(Math.floor(moves / 2 / sizes.rounds)));
  for (const load of loads) await load.check().finally(() => load.stop());

  const turns = coldStarts.map((times, site) =>
    times.map(({ startMs, listMs, wakeMs }, round): Measures => {
      const run = runs[site]?.[round] as Run;
      const [list, wake] = [percentile(listMs, 50), percentile(wakeMs, 50)];
      return { startMs, listMs: list, wakeMs: wake, cpuUsPerMove: (1e6 * run.cpuSeconds) / run.moves };
    }),
  );
  const keys = Object.keys(MEASURES) as (keyof Measures)[];
  const medianOf = (rounds: Measures[], key: keyof Measures) =>
    percentile(
      rounds.map((round) => round[key]),
      50,
    );
  const [usual, crowded, long] = turns.map((rounds) =>
    Object.fromEntries(keys.map((key) => [key, medianOf(rounds, key)])),
  ) as [Measures, Measures, Measures];
  /** The ratios of the measure that has grown most. */
  const worst = (rounds?: Measures[]) =>
    keys
      .map((key) => ratios(rounds, turns[0], (round) => round[key]))
      .reduce((most, next) => (percentile(next, 50) > percentile(most, 50) ? next : most));
  return {
    figures: { archive: { usual, crowded, long } },
    table: [
      ['Site', 'Games stored', 'Moves in a woken game', ...Object.values(MEASURES)],
      ['Usual', few, length, ...Object.values(usual)],
      ['Many games', many, length, ...Object.values(crowded)],
      ['Long games', few, longer, ...Object.values(long)],
    ],
    verdicts: [
      verdict('Many games, over the usual: the worst of the four', worst(turns[1]), 'at most', 2),
      verdict('Long games, over the usual: the worst of the four', worst(turns[2]), 'at most', 2),
    ],
  };
};
