import type { Command } from '@monster-trainer/engine/ichi';
import { type Hint, useHint } from '../thinking/hint.ts';
import { inThread } from '../thinking/thread.ts';
import type { CampaignSkills } from './hint-worker.ts';
import { refusalOf } from './screens/legal.ts';
import type { Sitting } from './sitting.ts';

const askHard = inThread<CampaignSkills>(
  () => new Worker(new URL('./hint-worker.ts', import.meta.url), { type: 'module' }),
);

export const useCampaignHint = ({ open, seat, own, choices }: Sitting, moment: string): Hint<Command> =>
  useHint(
    moment,
    () => askHard((hard) => hard.hint({ open, seat, secret: own })),
    (command) => !refusalOf(choices, command),
  );
