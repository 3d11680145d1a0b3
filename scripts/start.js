// What `npm start` runs: the server from its source, in this process.
import { register } from 'tsx/esm/api';

const WATCH_MS = 100;

// npm passes a signal only to the shell that it runs a script in, and Debian's shell dies of it without passing it on.
// A process whose parent has died is given another, so that is taken for the signal.
if (process.env.npm_lifecycle_event === 'start') {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, WATCH_MS).unref();
}

register();
await import('../apps/server/src/main.ts');
