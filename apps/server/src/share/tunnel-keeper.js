// Runs the command that it is given, and ends it when the server goes. A server that is killed outright can end
// nothing itself, and a tunnel left behind would publish whatever took the port next.
import { spawn } from 'node:child_process';

const KILL_AFTER_MS = 3000;

const [command = '', ...args] = process.argv.slice(2);
const child = spawn(command, args, { stdio: ['ignore', 'inherit', 'inherit'], windowsHide: true });

function end() {
  child.kill('SIGTERM');
  setTimeout(() => child.kill('SIGKILL'), KILL_AFTER_MS);
}

child.on('spawn', () => (process.connected ? process.send?.({ pid: child.pid }) : end()));
child.on('error', (error) => process.send?.({ failure: 'code' in error && error.code }, () => process.exit(1)));
child.on('exit', (code) => process.exit(code ?? 1));
for (const event of ['disconnect', 'SIGINT', 'SIGTERM', 'SIGHUP']) process.on(event, end);
