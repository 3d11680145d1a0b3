// Every command for looking after a team. All are free, and all are shut in battle.

import { tidy } from '../../core/text.ts';
import type { Choice, CommandOf } from '../commands.ts';
import { entryOf } from '../content/almanac.ts';
import { memberOf } from '../legamon.ts';
import { TEXT_LIMITS } from '../month/commands.ts';
import type { Rule, Rules } from '../move.ts';
import type { TeamCommand } from './commands.ts';
import { hold, useItem } from './items.ts';
import { levelUp } from './level-up.ts';

const lead: Rule<'lead'> = {
  offer: ({ trainer }) =>
    trainer.team.map(
      ({ id }, place): Choice<CommandOf<'lead'>> => ({
        command: { type: 'lead', legamon: id },
        ...(place === 0 && { shut: { code: 'noEffect' } }),
      }),
    ),

  resolve(move, seat, { legamon }) {
    const team = move.team(seat);
    team.unshift(...team.splice(team.indexOf(memberOf(team, legamon)), 1));
  },
};

const nickname: Rule<'nickname'> = {
  offer: ({ trainer }) =>
    trainer.team.map(({ id, name }) => ({
      command: { type: 'nickname', legamon: id, name },
      ranges: { name: { kind: 'text', max: TEXT_LIMITS.name, required: false } },
    })),

  resolve(move, seat, { legamon: id, name }) {
    const legamon = memberOf(move.team(seat), id);
    legamon.name = tidy(name) || entryOf(move.before.almanac.species, legamon.species).name;
  },
};

const outsideBattle = <Type extends TeamCommand['type']>({ offer, resolve }: Rule<Type>): Rule<Type> => ({
  offer(playerView) {
    const choices = offer(playerView);
    for (const choice of choices) {
      choice.free = true;
      if (playerView.own.battle) choice.shut = { code: 'notNow' };
    }
    return choices;
  },
  resolve,
});

export const TEAM_RULES: Rules<TeamCommand['type']> = {
  levelUp: outsideBattle(levelUp),
  useItem: outsideBattle(useItem),
  hold: outsideBattle(hold),
  lead: outsideBattle(lead),
  nickname: outsideBattle(nickname),
};
