// Study: in a city, pay to add 1d to a skill.
import type { CommandOf } from '../commands.ts';
import { SKILLS, type Skill, type Trainer } from '../game.ts';
import type { Rule } from '../move.ts';
import type { Rulings } from '../rulings.ts';
import { aCity, endTurn, type Need, offerOption } from './option.ts';

export const studyCost = (rulings: Rulings, trainer: Trainer, skill: Skill): number =>
  Math.ceil((trainer.skills[skill] + 1) / rulings.studyDivisor);

const theMeans =
  (skill: Skill): Need =>
  (trainer, { rulings }) => {
    if (trainer.skills[skill] >= rulings.topSkill) return { code: 'topSkill' };
    const cost = studyCost(rulings, trainer, skill);
    return cost > trainer.coins ? { code: 'needsCoins', cost } : undefined;
  };

export const study: Rule<CommandOf<'study'>> = {
  offer: (game, seat) =>
    SKILLS.flatMap((skill) =>
      offerOption<CommandOf<'study'>>(game, seat, { type: 'study', skill }, aCity, theMeans(skill)),
    ),
  resolve(move, seat, { skill }) {
    const trainer = move.trainer(seat);
    const coins = studyCost(move.game.rulings, trainer, skill);
    const dice = trainer.skills[skill] + 1;
    move.changeTrainer(seat, { coins: trainer.coins - coins, skills: { ...trainer.skills, [skill]: dice } });
    move.tell({ type: 'studied', seat, skill, dice, coins });
    endTurn(move, seat);
  },
};
