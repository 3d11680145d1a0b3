// The standard load on our server, on boardgame.io and on a bare Colyseus room.

import { hostColyseus } from '../../../hosts/colyseus.ts';
import { hostOurs } from '../../../hosts/ours.ts';
import { Load, type Run, together } from '../../../load.ts';
import { percentile } from '../../../percentile.ts';
import { inTurn, type Scenario, shortestOf } from '../../../scenarios/scenario.ts';
import { verdict } from '../../../scenarios/verdict.ts';
import { stretchesOf } from '../../../script.ts';
import { hostBoardgameio } from '../boardgameio-host.ts';

const HOSTS = {
  ours: 'Monster Trainer',
  boardgameio: 'boardgame.io',
  deltaState: 'with `deltaState`',
  colyseus: 'Bare Colyseus',
};

type ByHost = Record<keyof typeof HOSTS, number>;

/** How the moves of a game are shared out. */
const SHARES = { warmUp: 0.3, flatOut: 0.52, paced: 0.16 };

const byHost = (runs: Run[], figure: (run: Run) => number) =>
  Object.fromEntries(runs.map((run, at) => [Object.keys(HOSTS)[at], figure(run)])) as ByHost;

export const peers: Scenario = async ({ programs, games, sizes: { tables, rounds } }) => {
  const length = shortestOf(games);
  const scripts = stretchesOf(games, tables, length);
  const loads = [
    await Load.on(await hostOurs(programs, scripts)),
    await Load.on(await hostBoardgameio(programs, scripts)),
    await Load.on(await hostBoardgameio(programs, scripts, true)),
    await Load.on(await hostColyseus(programs, scripts)),
  ];
  const play = async (share: number, everyMs = 0) =>
    (await inTurn(rounds, loads, (load) => load.run(Math.floor((length * share) / rounds), everyMs))).map(together);

  await play(SHARES.warmUp);
  const flatOut = await play(SHARES.flatOut);
  const pace = Math.min(...flatOut.map(({ moves, seconds }) => moves / seconds)) / 2;
  const paced = await play(SHARES.paced, (1000 * tables) / pace);
  for (const load of loads) await load.check().finally(() => load.stop());

  const figures = {
    movesPerCpuSecond: byHost(flatOut, ({ moves, cpuSeconds }) => moves / cpuSeconds),
    movesPerSecond: byHost(flatOut, ({ moves, seconds }) => moves / seconds),
    bytesPerMove: byHost(flatOut, ({ moves, bytes }) => bytes / moves),
    p50Ms: byHost(flatOut, ({ latencies }) => percentile(latencies, 50)),
    p99Ms: byHost(flatOut, ({ latencies }) => percentile(latencies, 99)),
    pacedP50Ms: byHost(paced, ({ latencies }) => percentile(latencies, 50)),
    pacedP99Ms: byHost(paced, ({ latencies }) => percentile(latencies, 99)),
  };
  const atPace = `at ${Math.round(pace)} moves a second`;
  const row = (title: string, figure: ByHost) => [title, ...Object.values(figure)];
  const ratio = ({ ours, boardgameio }: ByHost) => ours / boardgameio;
  const overDeltas = ({ ours, deltaState }: ByHost) => ours / deltaState;
  return {
    figures: { ...figures, pacedMovesPerSecond: pace },
    table: [
      [`${tables} tables, ${flatOut[0]?.moves.toLocaleString('en')} moves`, ...Object.values(HOSTS)],
      row('Moves per server CPU-second', figures.movesPerCpuSecond),
      row('Moves a second', figures.movesPerSecond),
      row('Bytes per move per client', figures.bytesPerMove),
      row('Median, flat out (ms)', figures.p50Ms),
      row('p99, flat out (ms)', figures.p99Ms),
      row(`Median ${atPace} (ms)`, figures.pacedP50Ms),
      row(`p99 ${atPace} (ms)`, figures.pacedP99Ms),
    ],
    verdicts: [
      verdict('Moves per CPU-second, over boardgame.io’s', [ratio(figures.movesPerCpuSecond)], 'at least', 3),
      verdict('boardgame.io’s bytes, over ours', [1 / ratio(figures.bytesPerMove)], 'at least', 20),
      verdict('Its bytes with `deltaState`, over ours', [1 / overDeltas(figures.bytesPerMove)], 'at least', 20),
      verdict('p99 flat out, over boardgame.io’s', [ratio(figures.p99Ms)], 'at most', 0.5),
      verdict('p99 at the same pace, over boardgame.io’s', [ratio(figures.pacedP99Ms)], 'at most', 0.5),
      verdict(
        'Moves per CPU-second, over its with `deltaState`',
        [overDeltas(figures.movesPerCpuSecond)],
        'at least',
        3,
      ),
    ],
  };
};
