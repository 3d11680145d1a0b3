import type { BotLevel } from '@monster-trainer/protocol/table';
import { Picks, picksOf } from '../../ui/fields.tsx';
import { LEVEL_NAMES } from '../words/levels.ts';

export const LevelPicks = (props: { value: BotLevel; onPick(level: BotLevel): unknown }) => (
  <Picks label="Bot’s level" picks={picksOf(LEVEL_NAMES)} {...props} />
);
