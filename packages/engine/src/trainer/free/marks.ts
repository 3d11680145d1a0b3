// Spending marks: +1d to a stat, or −1d Wildness.
import type { CommandOf, Refusal } from '../commands.ts';
import { monsterOf } from '../game.ts';
import { changedMonster, type Monster, STATS, type Stat } from '../monster.ts';
import type { Rule } from '../move.ts';
import type { Rulings } from '../rulings.ts';
import { offerFree } from './team.ts';

export const markCost = (rulings: Rulings, monster: Monster, stat: Stat): number =>
  stat === 'wildness' ? rulings.tamingCost : Math.ceil((monster.stats[stat] + 1) / rulings.statCostDivisor);

/** The Monster once its marks are spent on a stat. New Health arrives healed. */
export function improved(rulings: Rulings, monster: Monster, stat: Stat): Monster {
  return changedMonster(monster, {
    marks: monster.marks - markCost(rulings, monster, stat),
    stats: { ...monster.stats, [stat]: monster.stats[stat] + (stat === 'wildness' ? -1 : 1) },
    health: monster.health + (stat === 'health' ? 1 : 0),
  });
}

function whyNot(rulings: Rulings, monster: Monster, stat: Stat): Refusal | undefined {
  if (stat === 'wildness' && monster.stats.wildness === 0) return { code: 'fullyTame' };
  const cost = markCost(rulings, monster, stat);
  return cost > monster.marks ? { code: 'needsMarks', cost } : undefined;
}

export const spendMarks: Rule<CommandOf<'spendMarks'>> = {
  offer: (game, seat) =>
    offerFree(game, seat, (monster) =>
      STATS.map((stat) => ({
        command: { type: 'spendMarks', monster: monster.id, stat },
        shut: whyNot(game.rulings, monster, stat),
      })),
    ),
  resolve(move, seat, { monster: id, stat }) {
    const monster = improved(move.game.rulings, monsterOf(move.trainer(seat), id), stat);
    move.changeMonster(seat, id, () => monster);
    move.tell({ type: 'spentMarks', seat, name: monster.name, stat, dice: monster.stats[stat] });
  },
};
