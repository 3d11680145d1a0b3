// The title match: who should meet whom, and whether to go now or to grow for another turn.
import {
  awaitsTitle,
  changedMonster,
  healed,
  type Monster,
  trainersOf,
  unbeatenInTitle,
  unusedInTitle,
} from '@monster-trainer/engine/trainer';
import { best } from '../../core/best.ts';
import { chanceFrom, leadOf, openingEdge } from '../fight/edge.ts';
import { matchupOf } from '../fight/matchup.ts';
import type { Mind } from './mind.ts';
import { byWorth, leadPerLevel, levelOf, marksPerTurn, titleTurns, worthOfMonster } from './outlook.ts';

export interface Leg {
  monster: Monster;
  foe: Monster;
  /** The logarithm of its odds. */
  lead: number;
}

const turnsOf = (legs: Leg[]): number => titleTurns(legs.map(({ lead }) => chanceFrom(lead)));

/** The best order of the legs that are left, after some turns of healing. Null if the team is too small for them. */
export function lineUp(mind: Mind, rested = 0): Leg[] | null {
  const { game, style, trainer } = mind;
  const edges = new Map<string, number>();
  const legOf = (monster: Monster, foe: Monster, turn: number): Leg => {
    const { raised } = mind.member(monster);
    const fame = Math.max(0, raised.fame - turn);
    const key = `${monster.id} ${foe.id} ${fame}`;
    const edge =
      edges.get(key) ??
      openingEdge(matchupOf(game.rulings, style.manner, 'rival', changedMonster(raised, { fame }), foe, 0));
    edges.set(key, edge);
    const { health } = healed(raised, (turn + rested) * game.rulings.endOfTurnHealing);
    return { monster, foe, lead: turn + rested + monster.health === 0 ? -9 : leadOf(edge, health, foe.health) };
  };
  const foes = unbeatenInTitle(game, trainer);
  const monsters = byWorth(game.rulings, unusedInTitle(trainer)).slice(0, foes.length + 1);
  const byTurn = foes.map((_, turn) => monsters.flatMap((monster) => foes.map((foe) => legOf(monster, foe, turn))));
  const orders = byTurn.reduce<Leg[][]>(
    (begun, legs) => begun.flatMap((order) => legs.filter((leg) => fits(order, leg)).map((leg) => [...order, leg])),
    [[]],
  );
  return best(orders, (legs) => -turnsOf(legs))?.item ?? null;
}

const fits = (order: Leg[], leg: Leg): boolean =>
  order.every(({ monster, foe }) => monster !== leg.monster && foe !== leg.foe);

/** The turns that marks on one Monster would take off the match. */
export function savedByMarks({ game: { rulings } }: Mind, legs: Leg[], monster: Monster, marks: number): number {
  const worth = worthOfMonster(rulings, monster);
  const level = levelOf(rulings, worth);
  const gain = leadPerLevel(level) * (levelOf(rulings, worth + marks) - level);
  return (
    turnsOf(legs) -
    turnsOf(legs.map((leg) => (leg.monster.id === monster.id ? { ...leg, lead: leg.lead + gain } : leg)))
  );
}

/** The turns of Rest that heal anything. */
const FULL_REST = 99;

export const savedByRest = (mind: Mind, legs: Leg[]): number =>
  turnsOf(legs) - turnsOf(lineUp(mind, FULL_REST) ?? legs);

/** How much a turn of waiting must save. It is more when others are as near, since the winner will be somebody lucky. */
function hurry({ game, trainer, style }: Mind): number {
  const near = trainersOf(game).filter((other) => other.seat !== trainer.seat && awaitsTitle(game, other));
  return style.keen ? 1 + near.reduce((sum, { legs }) => sum + 1 + 3 * legs.length, 0) : 1;
}

export function isReady(mind: Mind, legs: Leg[]): boolean {
  const [first] = legs;
  if (!first || first.monster.health === 0) return false;
  if (mind.trainer.legs.length > 0) return chanceFrom(first.lead) > 0.08;
  const grown = Math.max(...legs.map(({ monster }) => savedByMarks(mind, legs, monster, marksPerTurn(mind.style))));
  return Math.max(grown, savedByRest(mind, legs)) < hurry(mind);
}

/** The turns that the match should still take, the restarts of one under way included. */
export function turnsOfTitle(mind: Mind, legs: Leg[]): number {
  if (mind.trainer.legs.length === 0) return turnsOf(legs);
  const through = legs.reduce((chance, { lead }) => chance * chanceFrom(lead), 1);
  return legs.length + (1 - through) * mind.turns;
}
