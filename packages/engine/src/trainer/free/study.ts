// Study: in a city, pay to add 1d to a skill.
import type { SeatId } from '../../core/ruleset.ts';
import type { CommandOf, Refusal } from '../commands.ts';
import { type Game, isCity, SKILLS, type Skill, type Trainer, trainerOf } from '../game.ts';
import { cityKind } from '../map/cities.ts';
import type { Rule } from '../move.ts';
import { half } from '../pool.ts';
import { isBusy } from './team.ts';

/** The skill's new size, or half of it in an academy. */
export function studyCost(game: Game, { skills, place }: Trainer, skill: Skill): number {
  const size = skills[skill] + 1;
  return cityKind(game.map, place) === 'academy' ? half(size) : size;
}

function whyNot(game: Game, seat: SeatId, skill: Skill): Refusal | undefined {
  const trainer = trainerOf(game, seat);
  if (isBusy(game, seat)) return { code: 'inBattle' };
  if (!isCity(game.map, trainer.place)) return { code: 'needsCity' };
  if (trainer.skills[skill] >= game.rulings.topSkill) return { code: 'topSkill' };
  const cost = studyCost(game, trainer, skill);
  return cost > trainer.coins ? { code: 'needsCoins', cost } : undefined;
}

export const study: Rule<CommandOf<'study'>> = {
  offer: (game, seat) =>
    game.trainers[seat]
      ? SKILLS.map((skill) => ({ command: { type: 'study', skill }, free: true, shut: whyNot(game, seat, skill) }))
      : [],
  resolve(move, seat, { skill }) {
    const trainer = move.trainer(seat);
    const coins = studyCost(move.game, trainer, skill);
    const dice = trainer.skills[skill] + 1;
    move.changeTrainer(seat, { coins: trainer.coins - coins, skills: { ...trainer.skills, [skill]: dice } });
    move.tell({ type: 'studied', seat, skill, dice, coins });
  },
};
