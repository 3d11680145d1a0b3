// Choosing the turn's option: go for a Rank when the ace is ready, and otherwise grow as fast as possible.
import {
  type Command,
  type Game,
  healed,
  isAble,
  isCity,
  type Monster,
  optionPool,
  type RolledOption,
  SKILLS,
  type Skill,
  sizeOf,
  studyCost,
  type Trainer,
} from '@monster-trainer/engine/trainer';
import { best, bestOf } from '../../core/best.ts';
import { duelling } from './duels.ts';
import { leadOver } from './might.ts';
import { coinWorth, huntWorth, huntWorthHere, readiness, readinessHere } from './prospects.ts';
import { aceOf } from './team.ts';

/** The readiness at which a Seek beats another turn of training. */
const READY = 0.7;
/** A detour to hunt costs a turn, so hunting must be this many times better than training. */
const HUNTING_DETOUR = 1.5;
/** A rest is worth a turn only if it heals this many times what any turn does. */
const WORTH_A_REST = 2;
/** The size of a stat late in a game, which sets what its dice cost. */
const LATE_STAT = 12.5;
/** In marks, for each Rank still to win: what one more die saves a skill of 3d. It falls off with the square. */
const SKILL_WORTH = { urban: 0.7, country: 0.5 };

/** The able Monster that adds most dice to an option. */
function helperFor(option: RolledOption, trainer: Trainer): { monster: string | null; dice: number } {
  const top = best(trainer.team.filter(isAble), (monster) => sizeOf(optionPool(option, trainer, monster)));
  return { monster: top?.item.id ?? null, dice: top?.score ?? sizeOf(optionPool(option, trainer, undefined)) };
}

/** A bought mark counts only for what it adds to the coin, which could be spent another turn. */
function trainingWorth({ rulings }: Game, trainer: Trainer): number {
  const bought = Math.min(rulings.marksForSale, Math.floor(trainer.coins / rulings.coinsPerMark));
  return rulings.trainingMarks + trainer.skills.training / 2 + bought * (1 - coinWorth(trainer));
}

function studyWorth(game: Game, trainer: Trainer, ace: Monster, skill: Skill): number {
  const { rulings, options } = game;
  const dice = trainer.skills[skill];
  const cost = studyCost(rulings, trainer, skill);
  if (dice >= rulings.topSkill || cost > trainer.coins) return 0;
  const price = cost * coinWorth(trainer);
  if (skill !== 'training') return (options.champion - trainer.rank) * SKILL_WORTH[skill] * (3 / dice) ** 2 - price;
  const marksToGo = -leadOver(healed(ace), dice, options.champion) * (LATE_STAT / rulings.statCostDivisor);
  const turnsToGo = marksToGo / (rulings.trainingMarks + dice / 2 + rulings.marksForSale);
  return turnsToGo / 2 - price;
}

/** The option that adds most marks, or their worth. */
function growing(game: Game, trainer: Trainer, ace: Monster): Command {
  const monster = ace.id;
  const ways: [Command, number][] = [[{ type: 'train', monster }, trainingWorth(game, trainer)]];
  if (isCity(game.map, trainer.place)) {
    const earner = helperFor('makeMoney', trainer);
    const earnings = (earner.dice / 2) * game.rulings.coinsPerSuccess;
    const purse = { ...trainer, coins: trainer.coins + earnings / 2 };
    ways.push([{ type: 'makeMoney', monster: earner.monster }, earnings * coinWorth(purse)]);
    for (const skill of SKILLS) ways.push([{ type: 'study', monster, skill }, studyWorth(game, trainer, ace, skill)]);
  } else ways.push([{ type: 'hunt', monster }, huntWorthHere(game, trainer, ace)]);
  return bestOf(ways, ([, worth]) => worth).item[0];
}

/** Whether to stop in the wilderness on the way to the next city. */
export function wantsToHunt(game: Game, trainer: Trainer): boolean {
  const ace = aceOf(game, trainer);
  if (readiness(game, trainer, healed(ace)) >= READY) return false;
  const rested = healed(ace, game.rulings.endOfTurnHealing);
  return huntWorth(game, trainer, rested) > HUNTING_DETOUR * trainingWorth(game, trainer);
}

export function choosingOption(game: Game, trainer: Trainer): Command {
  const duel = duelling(game, trainer);
  if (duel) return duel;
  const ace = aceOf(game, trainer);
  const inCity = isCity(game.map, trainer.place);
  const canSeek = inCity && !trainer.pennants.includes(trainer.place);
  const travel: Command = { type: 'travel', monster: helperFor('travel', trainer).monster };
  const rest: Command = { type: 'rest', monster: helperFor('rest', trainer).monster };
  if (!canSeek) {
    // Leaving at once loses nothing: wounds heal on the road, and the next city has all that this one has.
    if (inCity || !isAble(ace) || readiness(game, trainer, healed(ace)) >= READY) return travel;
    return growing(game, trainer, ace);
  }
  const seeker = best(trainer.team.filter(isAble), (monster) => readinessHere(game, trainer, monster));
  if (seeker && (seeker.score >= READY || game.round === game.lastRound)) {
    return { type: 'seek', monster: seeker.item.id };
  }
  const badlyHurt = ace.stats.health - ace.health >= WORTH_A_REST * game.rulings.endOfTurnHealing;
  if (!isAble(ace) || (badlyHurt && readinessHere(game, trainer, healed(ace)) >= READY)) return rest;
  return growing(game, trainer, ace);
}
