// Takes the place of cloudflared in tests. It opens no tunnel and no socket: it only logs as the real one does.
// Each run notes itself in the file STAND_IN_RUNS, and behaves as its entry in the list STAND_IN_PLAN says.
import { appendFileSync, readFileSync } from 'node:fs';

const { STAND_IN_RUNS, STAND_IN_PLAN = '' } = process.env;
const log = (level, text) => process.stderr.write(`${new Date().toISOString()} ${level} ${text}\n`);

appendFileSync(
  STAND_IN_RUNS,
  `${JSON.stringify({ pid: process.pid, keeper: process.ppid, args: process.argv.slice(2) })}\n`,
);
const run = readFileSync(STAND_IN_RUNS, 'utf8').trim().split('\n').length;
const plan = STAND_IN_PLAN.split(',')[run - 1];

log('ERR', 'Configuration file /dev/null was empty');
log('INF', 'Requesting new quick Tunnel on trycloudflare.com...');
if (plan === 'offline') {
  process.stderr.write('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host\n');
  process.exit(1);
}
if (plan === 'stubborn') process.on('SIGTERM', () => {});
process.on('SIGUSR2', () =>
  log('ERR', 'Register tunnel error from server side error="Unauthorized: Failed to get tunnel"'),
);
log('INF', `|  https://stand-in-${run}.trycloudflare.com     |`);
log('INF', 'Registered tunnel connection connIndex=0 protocol=quic');
// It outlasts any test, but not a run that was cut short.
setTimeout(() => {}, 600_000);
