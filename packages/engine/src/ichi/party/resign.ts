// A member who resigns is gone at once, from the middle of a fight if need be, and the party goes on.
import type { SeatId } from '../../core/ruleset.ts';
import { turnTo } from '../battle/battle.ts';
import { battleOf } from '../campaign.ts';
import { contextOf } from '../expedition/context.ts';
import type { Move } from '../move.ts';
import { leaveInTown } from './gather.ts';
import { dropMember } from './membership.ts';
import { partyOf } from './party.ts';

export function quitParty(move: Move, seat: SeatId): void {
  const party = partyOf(move.game, seat);
  if (!party) return;
  if (!party.out) {
    leaveInTown(move, party, seat);
    return;
  }
  contextOf(move, seat);
  dropMember(move, seat);
  const fought = battleOf(move.game.battles, seat);
  if (!fought?.allies?.length) return;
  const battle = move.edit('battles', fought.id);
  turnTo(battle, seat);
  battle.home = battle.allies?.shift() ?? battle.home;
}
