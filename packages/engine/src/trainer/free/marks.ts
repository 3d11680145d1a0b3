// Spending marks: any number of dice on a Monster's stats, or off its Wildness, in one step.
import type { Range } from '../../core/choice.ts';
import type { Choice, CommandOf, Refusal } from '../commands.ts';
import { type Game, monsterOf, type Trainer, trainerOf } from '../game.ts';
import { cityKind } from '../map/cities.ts';
import { changedMonster, type Monster, STATS, type Stat, type Stats } from '../monster.ts';
import type { Rule } from '../move.ts';
import type { Rulings } from '../rulings.ts';
import { offerFree } from './team.ts';

export const NO_DICE: Stats = { attacking: 0, defending: 0, dashing: 0, health: 0, wildness: 0, special: 0 };

/** The marks that a stat's next die costs, once `added` have been bought. */
export const markCost = (rulings: Rulings, monster: Monster, stat: Stat, added = 0): number =>
  stat === 'wildness' ? rulings.tamingCost : Math.ceil((monster.stats[stat] + added + 1) / rulings.statCostDivisor);

/** The coins that stand in for a mark where a Trainer is. Null in the wilderness, where none do. */
export function markPrice({ map, rulings }: Game, { place }: Trainer): number | null {
  const city = cityKind(map, place);
  return city && (city === 'market' ? rulings.marketCoinsPerMark : rulings.coinsPerMark);
}

/** A Monster's marks, with all that its Trainer's coins would buy. */
export function marksWithCoins(game: Game, trainer: Trainer, monster: Monster): number {
  const price = markPrice(game, trainer);
  return monster.marks + (price ? Math.floor(trainer.coins / price) : 0);
}

/** What dice cost in marks, and the coins that make up for those that the Monster lacks. */
export function spendingCost(game: Game, trainer: Trainer, monster: Monster, dice: Stats) {
  let marks = 0;
  for (const stat of STATS) {
    for (let added = 0; added < dice[stat]; added++) marks += markCost(game.rulings, monster, stat, added);
  }
  const coins = Math.max(0, marks - monster.marks) * (markPrice(game, trainer) ?? 0);
  return { marks, coins, affordable: marks <= marksWithCoins(game, trainer, monster) };
}

/** The Monster with the dice, before they are paid for. New Health arrives healed. */
export function improved(monster: Monster, dice: Stats): Monster {
  const stats = { ...monster.stats };
  for (const stat of STATS) stats[stat] += stat === 'wildness' ? -dice[stat] : dice[stat];
  return changedMonster(monster, { stats, health: monster.health + dice.health });
}

function mostDice(rulings: Rulings, monster: Monster, stat: Stat, marks: number): number {
  let dice = 0;
  for (let left = marks - markCost(rulings, monster, stat); left >= 0; left -= markCost(rulings, monster, stat, dice))
    dice++;
  return stat === 'wildness' ? Math.min(dice, monster.stats.wildness) : dice;
}

function offerTo(game: Game, trainer: Trainer, monster: Monster): Choice<CommandOf<'spendMarks'>> {
  const marks = marksWithCoins(game, trainer, monster);
  const fields: Record<string, Range> = {};
  let example: Stat | undefined;
  for (const stat of STATS) {
    const max = mostDice(game.rulings, monster, stat, marks);
    fields[stat] = { kind: 'integer', min: 0, max };
    if (max > 0) example ??= stat;
  }
  const cheapest = () =>
    Math.min(...STATS.filter((stat) => monster.stats[stat] > 0).map((stat) => markCost(game.rulings, monster, stat)));
  return {
    command: { type: 'spendMarks', monster: monster.id, dice: { ...NO_DICE, [example ?? 'health']: 1 } },
    ranges: { dice: { kind: 'fields', fields } },
    shut: example ? undefined : { code: 'needsMarks', cost: cheapest() },
  };
}

export const spendMarks: Rule<CommandOf<'spendMarks'>> = {
  offer: (game, seat) => offerFree(game, seat, (monster) => [offerTo(game, trainerOf(game, seat), monster)]),
  veto(game, { monster: id, dice }): Refusal | null {
    // The choice is on offer, so the Monster is in the team of whoever asks.
    const trainer = Object.values(game.trainers).find(({ team }) => team.some((monster) => monster.id === id));
    if (!trainer) return { code: 'notNow' };
    const { marks, affordable } = spendingCost(game, trainer, monsterOf(trainer, id), dice);
    if (marks === 0) return { code: 'nothingToSpend' };
    return affordable ? null : { code: 'needsMarks', cost: marks };
  },
  resolve(move, seat, { monster: id, dice }) {
    const trainer = move.trainer(seat);
    const before = monsterOf(trainer, id);
    const { marks, coins } = spendingCost(move.game, trainer, before, dice);
    const { stats, health, name } = improved(before, dice);
    move.changeMonster(seat, id, () => ({ stats, health, marks: Math.max(0, before.marks - marks) }));
    if (coins > 0) move.addCoins(seat, -coins);
    const changed = Object.fromEntries(STATS.filter((stat) => dice[stat] > 0).map((stat) => [stat, stats[stat]]));
    move.tell({ type: 'spentMarks', seat, name, stats: changed, coins });
  },
};
