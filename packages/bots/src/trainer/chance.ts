// The chance of winning a battle, as players are shown it and as the bot weighs it.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  actionOdds,
  afterSpecial,
  type Battle,
  type Fighter,
  type Find,
  findFighter,
  type Game,
  newBattle,
  passed,
  playerFighter,
  type Rulings,
  specialEffect,
  trainerOf,
} from '@monster-trainer/engine/trainer';
import { bandsOf, forecast, type Plan } from './forecast.ts';
import { bestPlan } from './plan.ts';

/** A plan is fixed before the Special attack is rolled, but a player sees the roll first. This is what that is worth. */
function hindsight(rulings: Rulings, battle: Battle, plan: Plan): number {
  const ready: Battle = { ...battle, next: 'home' };
  return bandsOf(battle.home.monster.stats.special).reduce((sum, { hits, chance }) => {
    const after = passed(afterSpecial(ready, 'home', specialEffect(ready, 'home', hits)));
    return sum + chance * Math.max(0, bestPlan(rulings, after).chance - forecast(rulings, after, plan));
  }, 0);
}

/** The home side's chance from where the battle stands. An Escape or an undecided battle is not a win. */
export function chanceToWin(rulings: Rulings, battle: Battle): number {
  if (battle.home.monster.health === 0) return 0;
  if (battle.away.monster.health === 0) return 1;
  const { plan, chance } = bestPlan(rulings, battle);
  return plan.special ? Math.min(1, chance + hindsight(rulings, battle, plan)) : chance;
}

function beforeInitiative(rulings: Rulings, home: Fighter, away: Fighter, chanceOf: typeof chanceToWin): number {
  const battle = newBattle(home.seat ?? '', 0, home, away);
  // The away side goes first only by winning outright, just as it would have to for an Escape.
  const awayFirst = actionOdds(rulings, battle, 'away', 'escape').chance;
  return (
    (1 - awayFirst) * chanceOf(rulings, battle) +
    awayFirst * chanceOf(rulings, { ...battle, first: 'away', next: 'away' })
  );
}

const plannedChance = (rulings: Rulings, battle: Battle): number => bestPlan(rulings, battle).chance;

/** For comparing able fighters: quicker than the chance that is shown, and a little lower with a Special attack. */
export const chanceBetween = (rulings: Rulings, home: Fighter, away: Fighter): number =>
  beforeInitiative(rulings, home, away, plannedChance);

/** The chance that one of a seat's Monsters, with its present wounds, defeats or catches a find. */
export const chanceAgainst = (game: Game, seat: SeatId, monsterId: string, find: Find): number =>
  beforeInitiative(game.rulings, playerFighter(trainerOf(game, seat), monsterId), findFighter(find), chanceToWin);
