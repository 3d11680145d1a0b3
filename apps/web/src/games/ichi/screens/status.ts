// Where the month stands, in a few words.
import { type PublicView, yearOf } from '@monster-trainer/engine/ichi';
import { count } from '../../../ui/text.ts';
import { fieldNow, roundsName } from '../words/league.ts';
import { wordMonth } from '../words/terms.ts';
import { type CampaignContext, nameOf } from './context.ts';

/** Rounded down, so that it never promises time that is not there. */
export function wordTimeLeft(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours >= 1) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

export const wordWhen = ({ phase, month }: PublicView): string =>
  phase === 'league' || phase === 'crowned' ? `IPRIC, Year ${yearOf(month)}` : wordMonth(month);

export function wordStatus(table: Pick<CampaignContext, 'open' | 'players'>): string {
  const { phase, closing, waiting } = table.open;
  if (phase === 'over') return 'The end';
  if (phase === 'crowned') return 'The crowning';
  if (closing) return 'Time is up';
  const field = fieldNow(table.open);
  if (field) return `The ${roundsName(field)}`;
  const present = waiting.filter((seat) => !table.players[seat]?.awayUntil);
  const [first] = present;
  if (!first) return waiting.length > 0 ? 'The rest are away' : 'The month is closing';
  return `Waiting for ${present.length === 1 ? nameOf(table, first) : count(present.length, 'trainer')}`;
}
