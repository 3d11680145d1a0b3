// The command line in a checkout, which the npm scripts run.
// `start` begins with `exec`, so that a signal sent to npm reaches the server and not a shell. Windows has no `exec`,
// but its shell takes the `&` of `env CMD=\&` for the end of a command, and goes on to run `node`.
import { CHECKOUT } from './checkout.ts';
import { runCommandLine } from './commands/command-line.ts';

await runCommandLine(process.argv.slice(2), CHECKOUT);
