// What comes of a scene, in a party. Every member has the gains, and whoever took the risk has the harm alone.

import type { Effect } from '../content/lore.ts';
import { type ExpeditionContext, everyone } from '../expedition/context.ts';
import { payXp } from '../rewards.ts';

const GAINS: Effect['is'][] = [
  'overcome',
  'bond',
  'heal',
  'rumour',
  'manual',
  'item',
  'helped',
  'remnant',
  'friend',
  'calmed',
  'story',
  'folk',
];

const isPurse = (effect: Effect): effect is Extract<Effect, { is: 'money' }> =>
  effect.is === 'money' && effect.amount > 0;

/** A purse is divided. */
export const shareOf = (context: ExpeditionContext, effect: Effect): Effect =>
  isPurse(effect) ? { ...effect, amount: Math.ceil(effect.amount / everyone(context).length) } : effect;

export const sharersOf = (context: ExpeditionContext, effect: Effect): ExpeditionContext[] =>
  isPurse(effect) || GAINS.includes(effect.is) ? everyone(context) : [context];

/** As an expedition ends. A lead reaches the top level by itself, and then XP is wasted on it. */
export function payForCompany(context: ExpeditionContext): void {
  const { move, seat, expedition } = context;
  if (move.company(seat).length < 2 || !expedition.hidden.achieved) return;
  for (const { seat: member, trainer } of everyone(context)) {
    const [greenest] = trainer.team.toSorted((one, other) => one.level - other.level);
    payXp(move, member, move.before.rulings.partyXp, 'company', greenest?.id);
  }
}
