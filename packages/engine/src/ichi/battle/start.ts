// Starting a battle.

import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { type Legamon, leadOf } from '../legamon.ts';
import type { Move } from '../move.ts';
import { type Battle, SIDES, type Side, type SideName } from './battle.ts';
import { Bout } from './bout.ts';
import { playOn } from './round.ts';
import { show } from './send-out.ts';

export type Contender = { seat: SeatId; auto?: boolean } | { name: string; look: number; team: Legamon[] };

export interface Challenge extends Pick<Battle, 'kind' | 'scenery'> {
  home: Contender;
  away: Contender;
  repel?: boolean;
  /** The one try at friendship has been used before the battle. */
  befriendTried?: boolean;
  /** Every player's side, if left out. */
  earning?: SideName[];
}

function sideFor(move: Move, contender: Contender): Side {
  const isPlayer = 'seat' in contender;
  const { name, team: own } = isPlayer ? move.trainer(contender.seat) : contender;
  const team = copyOf(own);
  return {
    seat: isPlayer ? contender.seat : null,
    name,
    look: isPlayer ? 0 : contender.look,
    team,
    active: team.indexOf(leadOf(team)),
    guard: 'evade',
    auto: isPlayer && contender.auto === true,
    syrums: {},
  };
}

/** Plays the opposition until a player must decide, and returns the battle's id. It may be over already. */
export function startBattle(move: Move, challenge: Challenge): string {
  const { kind, scenery, repel = false, befriendTried = false } = challenge;
  const sides = { home: sideFor(move, challenge.home), away: sideFor(move, challenge.away) };
  const players = SIDES.filter((side) => sides[side].seat !== null);
  const battle: Battle = {
    id: move.newId(),
    kind,
    scenery,
    ...sides,
    round: 0,
    first: 'home',
    next: 'home',
    replacing: null,
    field: null,
    runs: 0,
    befriendTried,
    repel,
    earning: [...(challenge.earning ?? players)],
    due: null,
    result: null,
  };
  move.set('battles', battle.id, battle);

  // A round of IPRIC begins in the move of whoever happens to finish last, whose dice must not decide it.
  const bout = kind === 'league' || players.length === 0 ? new Bout(move, battle, move.table) : new Bout(move, battle);
  bout.tell({ type: 'battleBegan', opening: battle });
  for (const side of SIDES) show(bout, side);
  playOn(bout);
  return battle.id;
}
