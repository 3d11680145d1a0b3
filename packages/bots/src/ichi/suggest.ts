// The Normal bot of Ichi Plains, which also makes the first suggestion, and its two other tempers.
import type { Random, View } from '@monster-trainer/engine/core';
import type { Command, IchiPlains, Sight } from '@monster-trainer/engine/ichi';
import { firstAllowed } from './allowed.ts';
import { suggestInBattle, tendTeam } from './battle/index.ts';
import { suggestOnTrail } from './expedition/index.ts';
import { answerProposal, botIn, decideIn, type Style } from './style.ts';
import { surpriseCharacter } from './town/character.ts';
import { bestMajor, type Major } from './town/major.ts';
import { bestMinor, POOR } from './town/minor.ts';
import { nextErrand } from './town/shopping.ts';

/** The clinic, wages if the purse is low, shopping, the major action, and then the minor one. */
export function spendMonth(sight: Sight, major: Major | null, reckless = false): Command | null {
  const wages = sight.trainer.money < POOR && !sight.open.options.oneAction;
  return (
    firstAllowed(sight, [{ type: 'clinic' }]) ??
    (!major || wages ? bestMinor(sight) : null) ??
    (major && (nextErrand(sight, major, reckless) ?? major))
  );
}

export const NORMAL: Style = {
  character: surpriseCharacter,
  battle: (sight) => suggestInBattle(sight, { cautious: false }),
  tend: (sight) => tendTeam(sight),
  trail: (sight) => suggestOnTrail(sight, { cautious: false }),
  town: (sight) => spendMonth(sight, bestMajor(sight)),
  answer: answerProposal,
};

const TEMPERS = {
  normal: NORMAL,
  /** Plays for an absent person: it sets out nowhere, and spends and decides nothing that can wait. */
  cautious: {
    character: surpriseCharacter,
    battle: (sight) => suggestInBattle(sight, { cautious: true }),
    tend: () => null,
    trail: (sight) => suggestOnTrail(sight, { cautious: true }),
    town: (sight) => firstAllowed(sight, [{ type: 'job' }]),
    answer: () => null,
  },
  /** Buys no food, shelter, fire, light or rope, which shows the simulator what they are worth. */
  reckless: { ...NORMAL, town: (sight) => spendMonth(sight, bestMajor(sight), true) },
} satisfies Record<string, Style>;

export type Temper = keyof typeof TEMPERS;

/** For a seat that owes a decision. It may be a free command, such as a purchase. */
export const suggest = (view: View<IchiPlains>, temper: Temper = 'normal', random?: Random): Command =>
  decideIn(TEMPERS[temper], view, random);

export const campaignBot = /* @__PURE__ */ botIn(NORMAL);
export const cautiousBot = /* @__PURE__ */ botIn(TEMPERS.cautious);
export const recklessBot = /* @__PURE__ */ botIn(TEMPERS.reckless);
