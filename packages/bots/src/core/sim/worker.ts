// A worker process of the simulator: it plays each game that it is sent.
import { studyOf } from './studies.ts';
import type { Deal, Run } from './study.ts';

process.on('message', async ({ run, seed, lineup }: { run: Run } & Deal) => {
  process.send?.(await studyOf(run).playOne(run, seed, lineup));
});
