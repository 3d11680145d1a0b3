// An expedition in the middle of a move: what every rule of the trail works on.

import type { SeatId } from '../../core/ruleset.ts';
import type { Trainer } from '../campaign.ts';
import type { Check } from '../check.ts';
import type { Refusal } from '../commands.ts';
import type { EventOf } from '../events.ts';
import type { ItemId } from '../items.ts';
import type { Move } from '../move.ts';
import { fellowsOf } from '../party/fellows.ts';
import { disband, dropMember } from '../party/membership.ts';
import { partyOut } from '../party/party.ts';
import type { PlayerView } from '../view-types.ts';
import type { Expedition, ExpeditionView, Leg } from './expedition.ts';

export interface ExpeditionContext {
  move: Move;
  seat: SeatId;
  trainer: Trainer;
  expedition: Expedition;
}

/** `over`: the expedition is at an end. `lodged`: it goes on, with no need to camp. `busy`: the day has more in it. */
export type Evening = 'over' | 'camp' | 'lodged' | 'busy';

/** A member's context with their own copy of the expedition, for what differs from one to the next. */
export function ownContextOf(move: Move, seat: SeatId): ExpeditionContext {
  const trainer = move.trainer(seat);
  if (!trainer.expedition) throw new Error(`${seat} is not on an expedition`);
  return { move, seat, trainer, expedition: trainer.expedition };
}

/** From here until the move ends, the members of a party have one expedition, and whatever changes it does so for all. */
export function contextOf(move: Move, seat: SeatId): ExpeditionContext {
  const context = ownContextOf(move, seat);
  const party = partyOut(move.game, seat);
  if (!party) return context;
  for (const member of party.members) move.trainer(member).expedition = context.expedition;
  context.expedition.fellows = fellowsOf(move.game, party);
  return context;
}

/** This trainer first, and then the rest of their party. Nobody, once the expedition is over. */
export function wholeParty(context: ExpeditionContext): ExpeditionContext[] {
  const { move, seat, trainer } = context;
  if (!trainer.expedition) return [];
  const others = move.company(seat).filter((each) => each !== seat);
  return [context, ...others.map((each) => ownContextOf(move, each))];
}

/** Those of the party who are on their feet, and so share in what it wins. */
export function everyone(context: ExpeditionContext): ExpeditionContext[] {
  const carried = partyOut(context.move.game, context.seat)?.carried ?? {};
  return wholeParty(context).filter(({ seat }) => !(seat in carried));
}

/** The expedition that a trainer is on, if it stands at one of these legs, and they have a say in it. */
export function expeditionAt({ own, trainer }: PlayerView, ...legs: Leg['at'][]): ExpeditionView | null {
  if (own.battle || own.party?.say === false) return null;
  return trainer.expedition && legs.includes(trainer.expedition.leg.at) ? trainer.expedition : null;
}

/** Shuts a choice for want of an item. */
export const lacking = ({ trainer }: PlayerView, thing: ItemId): { shut?: Refusal } =>
  thing in trainer.pack ? {} : { shut: { code: 'needsThing', thing } };

export function attempt(
  { move, seat }: ExpeditionContext,
  purpose: EventOf<'checked'>['purpose'],
  check: Check,
): boolean {
  const rolled = move.check(check);
  move.tell([seat], { type: 'checked', seat, purpose, check: rolled });
  return rolled.passed;
}

export function comeHome(context: ExpeditionContext): void {
  const { move, seat, trainer, expedition } = context;
  const party = partyOut(move.game, seat);
  const company = move.company(seat);
  for (const fallen of Object.keys(party?.carried ?? {})) move.tell([fallen], { type: 'carriedHome', seat: fallen });
  for (const member of wholeParty(context)) Object.assign(member.trainer, { expedition: null, restless: 0 });
  if (party) disband(move, party);
  // Nobody was told of their going.
  if ('inTown' in expedition.goal) return;
  const returned = { seat, place: trainer.place, kind: expedition.goal.kind, achieved: expedition.hidden.achieved };
  move.tell('all', { type: 'returned', ...returned, ...(company.length > 1 && { sharedBy: company }) });
}

/** One trainer comes home, and any party goes on without them. */
export function sendHome(move: Move, seat: SeatId): void {
  contextOf(move, seat);
  dropMember(move, seat);
  comeHome(contextOf(move, seat));
}
