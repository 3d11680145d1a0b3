import { type BotLevel, levelOf, type Seat } from '@monster-trainer/protocol/table';

export const LEVEL_NAMES: Record<BotLevel, string> = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };

/** "Hard bot". */
export const wordBot = (seat: Seat): string => `${LEVEL_NAMES[levelOf(seat)]} bot`;
