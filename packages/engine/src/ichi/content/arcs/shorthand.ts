// The shorthand in which arcs are written.
import type { ItemId } from '../../items.ts';
import type { Audience, Gratuity, Outcome, Trial } from '../../story/script.ts';
import type { Faction } from '../../story/story.ts';
import type { Tag } from '../almanac.ts';

type Written = Audience['stances'][number];

export const coins = (amount: number): Gratuity => ({ is: 'money', amount });
export const gift = (item: ItemId, count = 1): Gratuity => ({ is: 'item', item, count });

/** A little sway for certain, and something for the trouble. */
export const safe = (side: Faction, label: string, success: string, perk: Gratuity | null): Written => ({
  side,
  label,
  trial: null,
  perk,
  success,
  failure: '',
});

const bold = (side: Faction, label: string, trial: Trial, success: string, failure = ''): Written => ({
  side,
  label,
  trial,
  perk: null,
  success,
  failure,
});

export const dare = (side: Faction, tag: Tag, label: string, success: string, failure: string): Written =>
  bold(side, label, { is: 'check', tag }, success, failure);

export const fight = (side: Faction, foe: string, label: string, success: string, failure: string): Written =>
  bold(side, label, { is: 'battle', foe }, success, failure);

export const spend = (side: Faction, amount: number, label: string, success: string): Written =>
  bold(side, label, { is: 'money', amount }, success);

export const reveal = (side: Faction, count: number, label: string, success: string): Written =>
  bold(side, label, { is: 'secrets', count }, success);

export const audience = (title: string, text: string, ...stances: Written[]): Audience => ({ title, text, stances });

export const outcome = (title: string, text: string, ...changes: Outcome['changes']): Outcome => ({
  title,
  text,
  changes,
});
