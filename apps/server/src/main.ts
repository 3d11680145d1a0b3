// The command line in a checkout, which the npm scripts run.
import { CHECKOUT } from './checkout.ts';
import { runCommandLine } from './commands/command-line.ts';

await runCommandLine(process.argv.slice(2), CHECKOUT);
