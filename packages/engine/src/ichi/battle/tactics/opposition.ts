// How the opposition fights: wild legamon by instinct, and trainers with some thought and by their plan.
import { entryOf } from '../../content/almanac.ts';
import { hasEffect } from '../../content/effects.ts';
import { isAble, type Legamon } from '../../legamon.ts';
import { activeOf, isWild, type LegamonAction, otherSide, type SideName } from '../battle.ts';
import { type Arena, combatantOf } from '../matchup.ts';
import { planOf } from '../plans.ts';
import { arsenalOf } from './outlook.ts';
import { bestOfAll, weighActions } from './weigh.ts';

/** How far a leader leans to the wind-up that the plan is built on, in hp. */
const HABIT = 5;

export function oppositionAction(arena: Arena, side: SideName): LegamonAction {
  const { almanac, battle } = arena;
  const { plan } = battle[side];
  const trained = !isWild(battle);
  const weighed = weighActions(arena, side, { thinks: trained, clashes: trained });
  if (plan && planOf(plan).teaches === 'windUp') {
    for (const each of weighed) {
      const { action } = each;
      if (action.type === 'useMove' && hasEffect(entryOf(almanac.moves, action.move).effects, 'windUp'))
        each.worth += HABIT;
    }
  }
  return bestOfAll(weighed).action;
}

/** How a legamon of the side would fare against the foe that is out: the ratio of the turns that each would last. */
export function prospectOf(arena: Arena, side: SideName, legamon: Legamon): number {
  const foes = arena.battle[otherSide(side)];
  // Against a foe that has fainted too, it can only guess at the next.
  const foe = isAble(activeOf(foes)) ? activeOf(foes) : (foes.team.find(isAble) ?? activeOf(foes));
  const [by, on] = [combatantOf(arena, side, legamon), combatantOf(arena, otherSide(side), foe)];
  const awake = legamon.statuses.includes('sleep') ? 0.5 : 1;
  return (awake * legamon.hp * arsenalOf(arena, by, on).pace) / (Math.max(1, foe.hp) * arsenalOf(arena, on, by).pace);
}

/** The able legamon with the best prospect. */
export function oppositionRelief(arena: Arena, side: SideName): Legamon {
  const able = arena.battle[side].team.filter(isAble);
  return bestOfAll(able.map((legamon) => ({ legamon, worth: prospectOf(arena, side, legamon) }))).legamon;
}
