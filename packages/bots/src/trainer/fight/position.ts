// A real battle as a matchup and a position in it.
import { type Battle, otherSide, type Rulings, type Side } from '@monster-trainer/engine/trainer';
import { type Manner, type Matchup, matchupOf, newStance } from './matchup.ts';
import type { Position } from './outcomes.ts';

export function modelOf(rulings: Rulings, manner: Manner, battle: Battle, side: Side): [Matchup, Position] {
  const [own, foe] = [battle[side], battle[otherSide(side)]];
  const kind = battle.kind === 'title' ? 'rival' : battle.kind;
  const matchup = matchupOf(rulings, manner, kind, own.monster, foe.monster, own.training ?? 0);
  matchup.winsTies = side === 'home';
  const advantage = battle.advantage === null ? 0 : battle.advantage === side ? 1 : -1;
  const stance = newStance(matchup, advantage, own, foe);
  return [matchup, { stance, health: own.monster.health, foeHealth: foe.monster.health }];
}
