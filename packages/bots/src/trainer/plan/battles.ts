// What a battle is worth to a bot before it begins, in turns saved.
import {
  awaitsTitle,
  cityKind,
  duelPrize,
  type Find,
  isAble,
  type Monster,
  optionPool,
  prizeFor,
  sizeOf,
  type Trainer,
} from '@monster-trainer/engine/trainer';
import type { Stakes } from '../fight/choose.ts';
import { mixtureOf } from '../fight/duel.ts';
import { chanceFrom, leadOf, openingEdge } from '../fight/edge.ts';
import { matchupOf, newStance } from '../fight/matchup.ts';
import type { Mind } from './mind.ts';

type Foe = Pick<Find, 'monster' | 'rival'>;

const purseOf = (mind: Mind, monster: Monster, option: 'makeMoney' | 'duel'): number =>
  (sizeOf(optionPool(option, mind.trainer, monster)) / 2) * mind.game.rulings.purseCoins * mind.perCoin;

export function stakesOf(mind: Mind, monster: Monster, foe: Foe): Stakes {
  const { ranks, marks, starterMarks } = prizeFor(mind.game, mind.trainer.seat, foe);
  // A little for any win, so that a bot that needs nothing still fights on.
  const win =
    0.02 +
    marks * mind.perMark(monster) +
    (monster.base === null ? 0 : starterMarks * mind.perStarterMark) +
    (foe.rival ? mind.forRanks(ranks) + purseOf(mind, monster, 'makeMoney') : 0);
  return { win, caught: win + (foe.rival ? 0 : mind.forCatch(foe.monster)), health: mind.forHealth(monster) };
}

/** What ending the turn on a card is worth, with a Monster Active. */
export function placeValue(mind: Mind, monster: Monster | undefined, place: number): number {
  const { game, trainer, squad } = mind;
  switch (cityKind(game.map, place)) {
    case null:
      return awaitsTitle(game, trainer) ? -0.3 : 0;
    case 'spa':
      return squad.reduce(
        (sum, member) => sum + mind.forHealth(member) * woundsAfter(member, game.rulings.endOfTurnHealing),
        0,
      );
    case 'dojo':
      return monster ? game.rulings.dojoMarks * mind.perMark(monster) : 0;
    case 'market':
      return 0.6 * (trainer.coins + 2) * mind.perCoin;
    case 'academy':
      return 0;
  }
}

/** The share of its Health that a Monster will still lack. */
export const woundsAfter = ({ health, stats }: Monster, healing: number): number =>
  Math.max(0, stats.health - health - healing) / stats.health;

/** How often a Monster that is beaten is caught rather than knocked out or let slip. */
const catchRate = ({ skills }: Trainer, { base, stats, legendary }: Monster): number =>
  chanceFrom(
    0.6 + 0.22 * (skills.training - (base ?? 0) - (legendary ? stats.wildness / 2 : 0)) + 0.12 * (stats.health - 6),
  );

const HOPELESS = 0.05;

export function battleValue(mind: Mind, monster: Monster, foe: Foe, place: number): number {
  const { game, style, trainer } = mind;
  if (!foe.rival && !style.hunts) return Number.NEGATIVE_INFINITY;
  const edge = openingEdge(
    matchupOf(game.rulings, style.manner, foe.rival ? 'rival' : 'wild', monster, foe.monster, 0),
  );
  const chance = chanceFrom(leadOf(edge, monster.health, foe.monster.health));
  if (chance < HOPELESS) return Number.NEGATIVE_INFINITY;
  const { win, caught, health } = stakesOf(mind, monster, foe);
  const hurt = Math.min(0.75 * monster.health, foe.monster.health * Math.exp(-edge));
  const wounds = (chance * hurt + (1 - chance) * monster.health) / monster.stats.health;
  const prize = win + (caught > win ? (caught - win) * catchRate(trainer, foe.monster) : 0);
  const lesson = game.rulings.lossMarks * mind.perMark(monster);
  return (
    chance * prize +
    (1 - chance) * lesson -
    (cityKind(game.map, place) === 'spa' ? 0 : health * wounds) +
    placeValue(mind, monster, place)
  );
}

const ROUGH_TRIALS = 12;

/** The damage by which a Monster should win each round of a duel. */
export function duelLead(mind: Mind, monster: Monster, other: Monster): number {
  const matchup = matchupOf(mind.game.rulings, mind.style.manner, 'duel', monster, other, 0);
  return mixtureOf(matchup, newStance(matchup), ROUGH_TRIALS).lead + 0.08 * (monster.health - other.health);
}

export function duelValue(mind: Mind, monster: Monster, target: Trainer): number {
  const { ranks, marks } = duelPrize(mind.game, mind.trainer.seat, target.seat);
  if (ranks === 0) return 0;
  const lead = Math.min(...target.team.filter(isAble).map((other) => duelLead(mind, monster, other)));
  const prize = mind.forRanks(ranks) + marks * mind.perMark(monster);
  return (
    chanceFrom(1.2 * Math.min(lead, 3) - 0.2) * prize +
    purseOf(mind, monster, 'duel') +
    placeValue(mind, monster, mind.trainer.place)
  );
}
