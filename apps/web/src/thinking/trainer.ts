import { inThread } from './thread.ts';
import type { TrainerSkills } from './trainer-worker.ts';

export const askHard = inThread<TrainerSkills>(
  () => new Worker(new URL('./trainer-worker.ts', import.meta.url), { type: 'module' }),
);
