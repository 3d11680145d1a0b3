import type { Command } from '@monster-trainer/engine/ichi';
import { inThread } from '../../../browser/thread.ts';
import { type Hint, useHint } from '../../../table/hints/hint.ts';
import type { CampaignContext } from '../screens/context.ts';
import { refusalOf } from '../screens/legal.ts';
import type { CampaignSkills } from './hint-worker.ts';

const askHard = inThread<CampaignSkills>(
  () => new Worker(new URL('./hint-worker.ts', import.meta.url), { type: 'module' }),
);

export const useCampaignHint = ({ open, seat, own, choices }: CampaignContext, moment: string): Hint<Command> =>
  useHint(
    moment,
    () => askHard((hard) => hard.hint({ open, seat, secret: own })),
    (command) => !refusalOf(choices, command),
  );
