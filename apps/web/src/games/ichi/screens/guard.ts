// Which choices must not take a tap that was aimed at another.
import type { Command } from '@monster-trainer/engine/ichi';
import type { PressGuard } from '../../../ui/press.ts';
import { actionOf } from '../words/actions/index.ts';
import type { CampaignContext } from './context.ts';

export function guardOf({ open, lastPlayed }: CampaignContext, command: Command): PressGuard {
  const { press } = actionOf(command.type);
  // A player taps through a series without looking, and on past the battle's end.
  const endsSeries = lastPlayed !== undefined && actionOf(lastPlayed).press === 'series' && press !== 'series';
  return {
    irreversible: press === 'irreversible',
    displacing: endsSeries || press === 'costly',
    subject: `${open.month} ${JSON.stringify(command)}`,
  };
}
