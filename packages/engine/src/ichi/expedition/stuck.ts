// Stuck and Helpless, which happens only in the wild.

import type { Trainer } from '../campaign.ts';
import { isAble } from '../legamon.ts';
import { disband } from '../party/membership.ts';
import { afoot, partyOut } from '../party/party.ts';
import { isHelpless } from '../rewards.ts';
import { type ExpeditionContext, everyone, wholeParty } from './context.ts';
import type { StuckCause } from './expedition.ts';

/** The two causes that show on a trainer. A pit and bandits are the doing of an encounter. */
export function causeOfPlight(trainer: Trainer): StuckCause | null {
  if (isHelpless(trainer)) return 'injuries';
  return trainer.team.some(isAble) ? null : 'fainted';
}

/** While a friend is on their feet, the trainer is carried instead. The last to fall strands those who were. */
export function becomeStuck(context: ExpeditionContext, cause: StuckCause): void {
  const { move, seat, expedition } = context;
  const party = partyOut(move.game, seat);
  if (party && afoot(party).length > 1) {
    const { carried } = move.edit('parties', party.id);
    carried[seat] = cause;
    move.tell([seat], { type: 'fell', seat, cause });
    return;
  }
  const { goal, hidden } = expedition;
  const ruin = goal.kind === 'ruin' ? goal.ruin : null;
  for (const member of wholeParty(context)) {
    const plight = { cause: party?.carried[member.seat] ?? cause, route: hidden.route, ruin, beacon: null };
    Object.assign(member.trainer, { plight, expedition: null });
    move.tell('all', { type: 'stuck', seat: member.seat, cause: plight.cause });
  }
  if (party) disband(move, party);
}

/** Whoever can go no further falls, or is stuck. */
export function countFallen(context: ExpeditionContext): void {
  for (const member of everyone(context)) {
    const cause = causeOfPlight(member.trainer);
    if (cause) becomeStuck(member, cause);
  }
}
