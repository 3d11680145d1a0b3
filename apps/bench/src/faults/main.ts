// `npm run faults`: kills a server over and over while games are played on it, and checks that nothing was lost.
import { parseArgs } from 'node:util';
import { bundleServer } from '../../../server/testing/child.ts';
import { FAULTS } from './audit.ts';
import { type Report, runFaults } from './run.ts';

const MOST_KILLS = 10_000;
const FAULTS_SHOWN = 20;

const USAGE = `Usage: npm run faults -- [--kills N] [--seed N] [--lose-writes] [--json]
Plays games on a server of its own, on loopback and in a scratch folder, killing it with SIGKILL and cutting sockets.
  --kills        how many times to kill it (200; at most ${MOST_KILLS})
  --seed         chooses the moments of the kills and cuts (1). The dice are real, and differ in every run
  --lose-writes  also throw away its latest writes, to see the checks fail
  --json         print the report as JSON
Exits with 0 if every check passes, 1 if one fails, and 2 if the run could not be made.`;

function wholeNumber(flag: string, text: string, most: number): number {
  if (!/^\d+$/.test(text) || Number(text) > most)
    throw new Error(`--${flag} ${text}: expected a whole number up to ${most}`);
  return Number(text);
}

const wordReport = ({
  kills,
  killsMidRequest,
  cuts,
  games,
  results,
  posts,
  postsCutOff,
  moves,
  acknowledged,
  rolls,
  seconds,
  faults,
}: Report) =>
  [
    `${kills} kills (${killsMidRequest} with a request unanswered) and ${cuts} cut sockets in ${seconds} s`,
    `${games} games (${results} on the club's record), ${moves} moves (${acknowledged} acknowledged to people), ${rolls} rolls`,
    `${posts} posts reached the tables' chats, and kills cut off ${postsCutOff} on their way`,
    FAULTS.map((kind) => `${faults.filter((fault) => fault.kind === kind).length} ${kind}`).join(', '),
    ...faults.slice(0, FAULTS_SHOWN).map(({ kind, detail }) => `  ${kind}: ${detail}`),
  ].join('\n');

async function main(): Promise<number> {
  const { values } = parseArgs({
    options: {
      kills: { type: 'string', default: '200' },
      seed: { type: 'string', default: '1' },
      'lose-writes': { type: 'boolean' },
      json: { type: 'boolean' },
      help: { type: 'boolean' },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const kills = wholeNumber('kills', values.kills, MOST_KILLS);
  const seed = wholeNumber('seed', values.seed, 2 ** 31);
  const killed = (count: number) => count % 20 === 0 && console.error(`${count} of ${kills} kills`);
  // colyseus.js warns of every socket that is cut while it opens.
  console.warn = () => {};
  const bundle = await bundleServer();
  const plan = { kills, seed, killed, loseWrites: values['lose-writes'] };
  const report = await runFaults(bundle, plan).finally(bundle.remove);
  console.log(values.json ? JSON.stringify({ seed, ...report }) : wordReport(report));
  return report.faults.length === 0 ? 0 : 1;
}

// By way of `exit`, which takes the child server with it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(2));
process.exitCode = await main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  return 2;
});
