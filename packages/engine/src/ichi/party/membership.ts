// Coming into a party and going out of it.
import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Move } from '../move.ts';
import { type Part, type Party, partyOf } from './party.ts';

/** The name of where a party is bound, or of what it is after. */
export function towardsOf(game: Campaign, { plan, founder }: Party): string {
  const { region, almanac, calls, beacons, trainers } = game;
  const town = (place: number) => entryOf(region.settlements, place).name;
  switch (plan.type) {
    case 'travel': {
      const { from, to } = entryOf(region.routes, plan.route);
      return town(from === entryOf(trainers, founder).place ? to : from);
    }
    case 'visitRuin':
      return entryOf(region.ruins, plan.ruin).name;
    case 'track':
      return `a ${entryOf(almanac.species, plan.species).name}’s trail`;
    case 'rescue':
      return `a beacon near ${town(entryOf(beacons, plan.beacon).place)}`;
    case 'answerCall':
      return `a call from ${town(entryOf(calls, plan.call).place)}`;
  }
}

export function admitTo(move: Move, id: string, seat: SeatId, part: Part): void {
  const party = move.edit('parties', id);
  party.members.push(seat);
  party.parts[seat] = part;
  party.invited = party.invited.filter((each) => each !== seat);
  move.trainer(seat).party = id;
  if (party.members.length < 2) return;
  const seats = [...new Set([...(move.game.rosters[id]?.seats ?? []), ...party.members])];
  move.set('rosters', id, { month: move.game.month, towards: towardsOf(move.game, party), seats });
}

/** A member who is on the trail is left with an expedition of their own. */
export function dropMember(move: Move, seat: SeatId): void {
  const id = partyOf(move.game, seat)?.id;
  if (id === undefined) return;
  const [party, trainer] = [move.edit('parties', id), move.trainer(seat)];
  party.members = party.members.filter((each) => each !== seat);
  delete party.parts[seat];
  delete party.carried[seat];
  if (party.lead === seat) party.lead = null;
  if (party.members.length === 0) move.remove('parties', id);
  delete trainer.party;
  if (!party.out || !trainer.expedition) return;

  const shared = trainer.expedition;
  const { herd, votes, ...hidden } = shared.hidden;
  const { fellows: _, ...own } = shared;
  const legamon = herd?.[seat];
  trainer.expedition = copyOf({ ...own, hidden, ...(legamon && { leg: { at: 'sighting', legamon } as const }) });
  delete herd?.[seat];
  delete votes?.[seat];
}

export function disband(move: Move, { id, members }: Party): void {
  for (const seat of members) dropMember(move, seat);
  move.remove('parties', id);
}

/** The calls that only a departed trainer had heard of go with them, but for one that a friend is still out on. */
export function forgetCalls(move: Move, seat: SeatId): void {
  const goals = Object.values(move.game.trainers).map(({ expedition }) => expedition?.goal);
  for (const [id, { only }] of Object.entries(move.game.calls)) {
    if (only === seat && !goals.some((goal) => goal?.kind === 'call' && goal.call === id)) move.remove('calls', id);
  }
}
