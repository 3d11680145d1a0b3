// The standard load on our server, on boardgame.io and on a bare Colyseus room.
import { hostBoardgameio } from '../hosts/boardgameio.ts';
import { hostColyseus } from '../hosts/colyseus.ts';
import { hostOurs } from '../hosts/ours.ts';
import { bytesOf, cpuRateOf, p50Of, p99Of, type Run, together } from '../load.ts';
import { stretchesOf } from '../script.ts';
import type { Scenario } from './scenario.ts';
import { repeated, Turns } from './turns.ts';
import { ratios, verdict } from './verdict.ts';

const HOSTS = {
  ours: 'Monster Trainer',
  boardgameio: 'boardgame.io',
  deltaState: 'with `deltaState`',
  durable: 'and storage',
  colyseus: 'Bare Colyseus',
};

type ByHost = Record<keyof typeof HOSTS, number>;

const byHost = (turns: Run[][], figure: (run: Run) => number) =>
  Object.fromEntries(turns.map((runs, at) => [Object.keys(HOSTS)[at], figure(together(runs))])) as ByHost;

const rateOf = ({ moves, seconds }: Run): number => moves / seconds;

export const peers: Scenario = async ({ programs, games, sizes: { tables, rounds, peers: sizes } }) => {
  const scripts = repeated(stretchesOf(games, tables, sizes.moves), sizes.warmUps + 2 * rounds);
  const hosts = [
    await hostOurs(programs, scripts),
    await hostBoardgameio(programs, scripts),
    await hostBoardgameio(programs, scripts, { deltaState: true }),
    await hostBoardgameio(programs, scripts, { deltaState: true, durable: true }),
    await hostColyseus(programs, scripts),
  ];
  const turns = new Turns(hosts, tables);
  await turns.play(sizes.warmUps, sizes.moves);
  const flatOut = await turns.play(rounds, sizes.moves);
  const pace = Math.min(...flatOut.map(together).map(rateOf)) / 2;
  const paced = await turns.play(rounds, sizes.pacedMoves, (1000 * tables) / pace);
  const { stored = [] } = (await hosts[3]?.server.result<{ stored: number[] }>()) ?? {};
  await turns.stop();
  const played = tables * ((sizes.warmUps + rounds) * sizes.moves + rounds * sizes.pacedMoves);
  if (stored.reduce((sum, moves) => sum + moves, 0) !== played)
    throw new Error('boardgame.io did not store every move');

  const figures = {
    movesPerCpuSecond: byHost(flatOut, cpuRateOf),
    movesPerSecond: byHost(flatOut, rateOf),
    bytesPerMove: byHost(flatOut, bytesOf),
    p50Ms: byHost(flatOut, p50Of),
    p99Ms: byHost(flatOut, p99Of),
    pacedP50Ms: byHost(paced, p50Of),
    pacedP99Ms: byHost(paced, p99Of),
  };
  const atPace = `at ${Math.round(pace)} moves a second`;
  const row = (title: string, figure: ByHost) => [title, ...Object.values(figure)];
  const [ours, , deltaState, durable] = flatOut;
  return {
    figures: { ...figures, pacedMovesPerSecond: pace },
    table: [
      [`${tables} tables, ${together(ours ?? []).moves.toLocaleString('en')} moves`, ...Object.values(HOSTS)],
      row('Moves per server CPU-second', figures.movesPerCpuSecond),
      row('Moves a second', figures.movesPerSecond),
      row('Bytes per move per client', figures.bytesPerMove),
      row('Median, flat out (ms)', figures.p50Ms),
      row('p99, flat out (ms)', figures.p99Ms),
      row(`Median ${atPace} (ms)`, figures.pacedP50Ms),
      row(`p99 ${atPace} (ms)`, figures.pacedP99Ms),
    ],
    verdicts: [
      verdict(
        'Moves per CPU-second, over boardgame.io’s in memory',
        ratios(ours, deltaState, cpuRateOf),
        'at least',
        3,
      ),
      verdict('The same, over its with storage', ratios(ours, durable, cpuRateOf), 'at least', 6),
      verdict('Its bytes per move, over ours', ratios(deltaState, ours, bytesOf), 'at least', 5),
      verdict('p99 flat out, over its', ratios(ours, deltaState, p99Of), 'at most', 0.5),
      verdict('p99 at the same pace, over its', ratios(paced[0], paced[2], p99Of), 'at most', 0.5),
    ],
  };
};
