// Which choices must not take a tap that was aimed at another.
import type { Command } from '@monster-trainer/engine/ichi';
import type { PressGuard } from '../../../ui/press.ts';
import type { CampaignContext } from './context.ts';

type Kind = Command['type'];

/** Each gives up a month, a fight or a journey, or binds the player to a bargain. */
const IRREVERSIBLE: Kind[] = ['endMonth', 'challengeGym', 'forfeit', 'turnBack', 'accept', 'decline'];

/** Each spends the month's minor action, an item, a single try, or the player's say in a battle. */
const COSTLY: Kind[] = [
  ...(['job', 'gossip', 'train', 'qualityTime', 'research', 'study'] as const),
  ...(['throwBlock', 'battleItem', 'befriend', 'run', 'autoBattle'] as const),
];

/** These come round many times running, so a player taps on without looking, and past the battle's end. */
const EXCHANGES: Kind[] = ['strike', 'useMove', 'breather', 'wait', 'switch', 'sendOut'];

export function guardOf({ open, lastPlayed }: CampaignContext, command: Command): PressGuard {
  const { type } = command;
  const endsRun = lastPlayed !== undefined && EXCHANGES.includes(lastPlayed) && !EXCHANGES.includes(type);
  return {
    irreversible: IRREVERSIBLE.includes(type),
    displacing: endsRun || COSTLY.includes(type),
    subject: `${open.month} ${JSON.stringify(command)}`,
  };
}
