import { BOT_LEVELS, type BotLevel } from '@monster-trainer/protocol/table';
import { remembered } from '../../browser/remembered.ts';

const stored = remembered<string>('solo-level', 'normal');

/** The level of the bots in this browser's solo games. */
export const soloLevel = (): BotLevel => BOT_LEVELS.find((level) => level === stored.value) ?? 'normal';

export function setSoloLevel(level: BotLevel): void {
  stored.value = level;
}
