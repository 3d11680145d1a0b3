// Starting a battle.

import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Type } from '../content/almanac.ts';
import type { BattleStat } from '../content/effects.ts';
import { type Legamon, leadOf } from '../legamon.ts';
import type { Move } from '../move.ts';
import { type Battle, freshForm, isWild, SIDES, type Side, type SideName } from './battle.ts';
import { Bout } from './bout.ts';
import { drill, type PlanId } from './plans.ts';
import { setOff } from './riders.ts';
import { playOn } from './round.ts';
import { show } from './send-out.ts';
import { enterTogether } from './together.ts';

export type Contender = (
  | { seat: SeatId; auto?: boolean }
  /** `type` is the one that the plan is built on. `readable`: the player knows the plan, and so sees each move coming. */
  | { name: string; look: number; team: Legamon[]; plan?: PlanId; type?: Type; readable?: boolean }
) & {
  /** What was won or lost before the battle, for the legamon that is first out. */
  edge?: Partial<Record<BattleStat, number>>;
};

/** One who `watches` takes no part. */
export interface Ally {
  seat: SeatId;
  watches: boolean;
}

export interface Challenge extends Pick<Battle, 'kind' | 'scenery'> {
  home: Contender;
  away: Contender;
  /** Those who fight beside the home side. */
  allies?: Ally[];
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
  const plan = (!isPlayer && contender.plan) || null;
  if (!isPlayer && plan) drill(move.game.almanac, plan, team, contender.type);
  return {
    seat: isPlayer ? contender.seat : null,
    name,
    look: isPlayer ? 0 : contender.look,
    team,
    active: team.indexOf(leadOf(team)),
    form: { ...freshForm(), ...contender.edge },
    spent: [],
    plan,
    readable: !isPlayer && contender.readable === true,
    intent: null,
    auto: isPlayer && contender.auto === true,
    syrums: {},
  };
}

/** Plays the opposition until a player must decide, and returns the battle's id. It may be over already. */
export function startBattle(move: Move, challenge: Challenge): string {
  const { kind, scenery, repel = false, befriendTried = false, allies = [] } = challenge;
  const sides = { home: sideFor(move, challenge.home), away: sideFor(move, challenge.away) };
  const players = SIDES.filter((side) => sides[side].seat !== null);
  const battle: Battle = {
    id: move.newId(),
    kind,
    scenery,
    ...sides,
    round: 0,
    first: 'home',
    awaiting: [],
    replacing: false,
    field: null,
    runs: 0,
    befriendTried,
    repel,
    earning: [...(challenge.earning ?? players)],
    due: null,
    result: null,
  };
  if (isWild(battle)) battle.away.readable = true;
  if (allies.length > 0)
    battle.allies = allies.map(({ seat, watches }) => ({
      ...sideFor(move, { seat }),
      ...(watches && { out: 'watching' }),
    }));
  move.set('battles', battle.id, battle);

  const bout = new Bout(move, battle);
  bout.tell({ type: 'battleBegan', opening: battle });
  for (const side of SIDES) show(bout, side);
  for (const side of SIDES) setOff(bout, side, 'entering');
  if (battle.allies) enterTogether(bout);
  else playOn(bout);
  return battle.id;
}
