// A party that could go on waits only so long for those whom it has asked.
import type { SeatId } from '../../core/ruleset.ts';
import { mustChoose } from '../battle/battle.ts';
import { battleOf, type Campaign } from '../campaign.ts';
import type { Move } from '../move.ts';
import { hasSay, type Party } from './party.ts';

function owesParty(game: Campaign, party: Party, seat: SeatId): boolean {
  const battle = battleOf(game.battles, seat);
  return battle ? mustChoose(battle, seat) : hasSay(game, party, seat);
}

/** The members who are asked and have yet to choose, while another has nothing to do but wait for them. */
export function holdingUp(game: Campaign, party: Party): SeatId[] {
  if (!party.out || game.closing) return [];
  const { members, parts } = party;
  const isIdle = (seat: SeatId) => parts[seat] !== 'following' && !owesParty(game, party, seat);
  return members.some(isIdle) ? members.filter((seat) => parts[seat] === 'asked' && !isIdle(seat)) : [];
}

export function windPartyClock(move: Move, party: Party): void {
  const { game, now } = move;
  const due = holdingUp(game, party).length > 0 ? (party.due ?? now + 1000 * game.rulings.partyWaitSeconds) : null;
  if (due !== party.due) move.edit('parties', party.id).due = due;
}

/** They are not waited for again until they next choose. */
export function stopWaiting(move: Move, id: string): void {
  const party = move.edit('parties', id);
  const slow = holdingUp(move.game, party);
  party.due = null;
  if (party.lead !== null && slow.includes(party.lead))
    party.lead = party.members.find((seat) => party.parts[seat] === 'asked' && !slow.includes(seat)) ?? null;
  for (const seat of slow) {
    party.parts[seat] = 'around';
    move.tell([seat], { type: 'partyWentOn', seat });
  }
}
