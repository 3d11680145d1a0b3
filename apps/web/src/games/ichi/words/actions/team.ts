// Looking after a team outside battle.

import { evolveChance } from '@monster-trainer/engine/ichi';
import { named } from '../../../../ui/text.ts';
import { wordBondRise, wordEvolutionCost } from '../bond.ts';
import { STAT_NAMES, thingAbout, thingName } from '../terms.ts';
import type { Actions } from './action.ts';
import { legamonButton } from './legamon-button.ts';

export const TEAM_ACTIONS = {
  levelUp: {
    button: (command, campaign) =>
      legamonButton(command, campaign, (name, legamon) => ({
        label: `Level up ${name}`,
        notes: [
          `+1 ${STAT_NAMES[command.stat]}. ${wordBondRise(legamon.bond)}`,
          ...(command.evolve ? [wordEvolutionCost(legamon, campaign.trainer?.badges.length ?? 0)] : []),
        ],
        chance: command.evolve ? { is: evolveChance(legamon), of: 'to evolve' } : undefined,
      })),
    hint: 'XP does nothing until it is spent.',
  },

  useItem: {
    button: (command, campaign) =>
      legamonButton(command, campaign, (name) => ({
        label: `Use ${thingName(campaign.open.almanac, command.item)} on ${name}`,
        notes: [thingAbout(campaign.open.almanac, command.item)],
      })),
    hint: 'It does more good now than in the pack.',
  },

  hold: {
    button: (command, campaign) =>
      legamonButton(command, campaign, (name) => ({
        label: command.item
          ? `Let ${name} hold ${thingName(campaign.open.almanac, command.item)}`
          : `Put ${name}’s item away`,
      })),
    hint: 'A held item adds damage, and takes no slot.',
  },

  lead: {
    button: (command, campaign) => legamonButton(command, campaign, (name) => ({ label: `Make ${name} the lead` })),
    hint: 'The lead meets trouble first, so it should be the fittest.',
  },

  nickname: {
    button: (command, campaign) =>
      legamonButton(command, campaign, (name) => ({ label: `Call ${name} ${named(command.name)}` })),
  },

  board: { button: (command, campaign) => legamonButton(command, campaign, (name) => ({ label: `Board ${name}` })) },

  collect: {
    button: (command, campaign) => legamonButton(command, campaign, (name) => ({ label: `Take ${name} along` })),
  },
} satisfies Partial<Actions>;
