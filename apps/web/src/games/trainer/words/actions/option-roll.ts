// A turn option that rolls dice: its pool and exact odds beforehand, and its line in the log afterwards.
import { chanceOfAtLeast, expectedOver, type SeatId } from '@monster-trainer/engine/core';
import {
  OPTION_DICE,
  optionPool,
  type Roll,
  type RolledOption,
  SKILLS,
  sizeOf,
  trainerOf,
} from '@monster-trainer/engine/trainer';
import { average } from '../../../../ui/text.ts';
import { narrateMonster, narrateTrainer, varyBy } from '../descriptors.ts';
import type { Deciding, Wording } from '../offers/offer.ts';
import { explainPool, poolSize } from '../terms.ts';
import type { LogContext } from './action.ts';
import { rolled } from './dice.ts';

interface Payoff {
  /** What the chance is of, such as "to earn", and the successes that this takes. */
  goal: string;
  needed: number;
  /** What is gained, such as "coins", and how many for a number of successes. */
  unit: string;
  amount(successes: number): number;
}

export function wordRoll(
  { type, monster }: { type: RolledOption; monster: string | null },
  { game, seat }: Deciding,
  { goal, needed, unit, amount }: Payoff,
): Omit<Wording, 'label'> {
  const trainer = trainerOf(game, seat);
  const active = trainer.team.find(({ id }) => id === monster);
  const pool = optionPool(type, trainer, active);
  const dice = sizeOf(pool);
  const expected = expectedOver(dice, amount);
  return {
    pool: explainPool(pool),
    flavour: trainer.lore[OPTION_DICE[type][0]] || undefined,
    brief: { dice: poolSize(pool), text: `About ${average(expected)} ${unit}` },
    expected,
    effect: `${average(expected)} ${unit} on average`,
    chance: { of: goal, is: needed <= 0 ? 1 : chanceOfAtLeast(dice, needed) },
  };
}

/** "Ada hunts with their keen eye: 2 wild Monsters (2 of 5d).", with a word for the Monster whose Special helped. */
export function tellRoll(
  { seat, roll }: { seat: SeatId; roll: Roll },
  who: string,
  { trainers }: LogContext,
  deeds: [string, ...string[]],
  outcome: string,
): string {
  const vary = varyBy(roll);
  const trainer = trainers?.[seat];
  const skill = SKILLS.find((each) => roll.pool[each] !== undefined);
  const { subject, means } = narrateTrainer(who, skill && trainer?.lore[skill], vary);
  const helper = trainer?.team.find(({ special, lore }) => lore?.special && roll.pool[special] !== undefined);
  const help = helper && narrateMonster(helper.name, helper, 'special', vary);
  const helps = help ? `${help.subject} ${vary(['helps', 'does its part', 'pitches in'])}${help.means}. ` : '';
  return `${helps}${subject} ${vary(deeds)}${means}: ${outcome} (${rolled(roll)}).`;
}
