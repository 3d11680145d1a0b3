// The `sim` command.

import { readFlags, USAGE } from './flags.ts';
import { showProgress } from './progress.ts';
import { simulate } from './simulate.ts';
import { summaryOf } from './summary.ts';
import { onAllCores } from './workers.ts';

const request = readFlags(process.argv.slice(2));
switch (request.to) {
  case 'help':
    console.log(USAGE);
    break;
  case 'complain':
    console.error(`sim: ${request.problem}\nRun "npm run -s sim -- --help" for the flags.`);
    process.exitCode = 2;
    break;
  case 'run': {
    const { run } = request;
    const report = await simulate(run, onAllCores(showProgress('Playing', run.games)));
    console.log(request.json ? JSON.stringify(report, null, 2) : summaryOf(report));
    break;
  }
}
