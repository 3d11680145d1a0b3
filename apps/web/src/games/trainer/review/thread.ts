import { inThread } from '../../../browser/thread.ts';
import type { TrainerSkills } from './worker.ts';

export const askHard = inThread<TrainerSkills>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
