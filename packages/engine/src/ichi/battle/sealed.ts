// Both sides choose at once and unseen. Whoever is first keeps their choice on their own sheet, which no other view holds.

import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import { takeLead } from '../party/votes.ts';
import { otherSide, sideOf } from './battle.ts';
import { boutOf } from './bout.ts';
import type { BattleChoice } from './commands.ts';
import { type Chosen, playOn } from './round.ts';
import { keepClock } from './timeouts.ts';

export function choose(move: Move, seat: SeatId, choice: BattleChoice): void {
  const bout = boutOf(move, seat);
  const { battle } = bout;
  takeLead(move, seat);
  if (battle.allies) {
    // The party's own rules say when the round is played.
    move.trainer(seat).sealed = choice;
    return;
  }
  const side = sideOf(battle, seat);
  battle.awaiting = battle.awaiting.filter((each) => each !== side);
  if (battle.awaiting.length > 0) {
    move.trainer(seat).sealed = choice;
    keepClock(move, battle);
    return;
  }
  const chosen: Chosen = { [side]: choice };
  const rival = battle[otherSide(side)].seat;
  if (rival !== null) {
    chosen[otherSide(side)] = move.trainer(rival).sealed;
    delete move.trainer(rival).sealed;
  }
  playOn(bout, chosen);
}
