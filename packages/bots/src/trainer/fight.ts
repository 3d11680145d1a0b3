// Choosing a battle action.
import {
  actionOdds,
  type Battle,
  type BattleAction,
  isLastCapture,
  otherSide,
  type Rulings,
} from '@monster-trainer/engine/trainer';
import { bestOf } from './best.ts';
import { forecast, plansIn } from './forecast.ts';
import { attackOf, captureInstead } from './race.ts';

/** An Attack ends things sooner, with fewer wounds, so anything else has to be this much better. */
const ATTACK_BIAS = 0.003;
/** Below this chance of winning, the Health that an Escape saves is worth more. */
const HOPELESS = 0.02;
const LEAST_ESCAPE = 0.2;

/** A duel as its defender sees it, since forecasts are for the home side. */
const mirrored = (battle: Battle): Battle => ({
  ...battle,
  home: battle.away,
  away: battle.home,
  first: otherSide(battle.first),
  next: otherSide(battle.next),
  advantage: battle.advantage && otherSide(battle.advantage),
});

/** The action for whichever player is next. */
export function battleAction(rulings: Rulings, present: Battle): BattleAction {
  // The last Capture roll costs nothing, and the ranch buys whatever is not wanted.
  if (isLastCapture(present)) return 'capture';
  const battle = present.next === 'home' ? present : mirrored(present);
  const { item: plan, score } = bestOf(
    plansIn(battle),
    (option) => forecast(rulings, battle, option) + (option === 'attack' ? ATTACK_BIAS : 0),
  );
  // A duel's defender keeps no wounds, and so has nothing to run from.
  const flees = present.next === 'home' && score < HOPELESS;
  if (flees && actionOdds(rulings, battle, 'home', 'escape').chance >= LEAST_ESCAPE) return 'escape';
  if (plan !== 'attack' || battle.kind !== 'wild') return plan;
  return captureInstead(rulings, battle, attackOf(rulings, battle, 'home')) > 0 ? 'capture' : 'attack';
}
