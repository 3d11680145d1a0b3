// The bot of Ichi Plains, which is also the source of hints.
import { type Random, seededRandom, type View } from '@monster-trainer/engine/core';
import {
  type Choice,
  type Command,
  choices as choicesOf,
  type IchiPlains,
  type Sight,
} from '@monster-trainer/engine/ichi';
import type { Bot } from '../bot.ts';
import { suggestInBattle, tendTeam } from './battle/index.ts';
import { suggestOnTrail } from './expedition/index.ts';
import { firstAllowed } from './town/allowed.ts';
import { surpriseCharacter } from './town/character.ts';
import { bestMajor } from './town/major.ts';
import { bestMinor, POOR } from './town/minor.ts';
import { nextErrand } from './town/shopping.ts';

/** `cautious` plays for an absent person: it sets out nowhere, and spends and decides nothing that can wait. */
export type Temper = 'normal' | 'cautious' | 'reckless';

/** Gifts and battles are welcome, and no trade is. */
function answerProposal({ own, seat }: Sight, choices: Choice[]): Command | null {
  const answers = Object.entries(own.proposals).flatMap(([proposal, asked]): (Command | false)[] => {
    if (asked.to !== seat) return [];
    const welcome = asked.kind === 'duel' || (asked.take.money === 0 && !asked.take.thing && !asked.take.legamon);
    return [welcome && { type: 'accept', proposal }, { type: 'decline', proposal }];
  });
  return firstAllowed(choices, answers);
}

function inTown(sight: Sight, choices: Choice[], reckless: boolean): Command | null {
  const chore = answerProposal(sight, choices) ?? firstAllowed(choices, [{ type: 'clinic' }]);
  if (chore) return chore;
  const major = bestMajor(sight, choices);
  const wages = sight.trainer.money < POOR && !sight.open.options.oneAction;
  const minor = !major || wages ? bestMinor(sight, choices) : null;
  return minor ?? (major && (nextErrand(sight, choices, major, reckless) ?? major));
}

function sightOf({ open, seat, secret }: View<IchiPlains>): Sight | null {
  return seat && secret?.role === 'player' && secret.trainer
    ? { open, seat, own: secret, trainer: secret.trainer }
    : null;
}

/** For a seat that owes a decision. It may be a free command, such as a purchase. */
export function suggest(view: View<IchiPlains>, temper: Temper = 'normal', random?: Random): Command {
  const sight = sightOf(view);
  if (!sight) return surpriseCharacter(view.open, random ?? seededRandom(view.open.seats.indexOf(view.seat ?? '')));
  const choices = choicesOf(view);
  const cautious = temper === 'cautious';
  const { own, trainer } = sight;
  if (own.battle) return suggestInBattle(sight, choices, { cautious });
  const tending = cautious ? null : tendTeam(sight, choices);
  if (tending) return tending;
  if (trainer.expedition || trainer.plight?.beacon === null) return suggestOnTrail(sight, choices, { cautious });
  const action = cautious ? firstAllowed(choices, [{ type: 'job' }]) : inTown(sight, choices, temper === 'reckless');
  return action ?? { type: 'endMonth' };
}

export const botOf = (temper: Temper): Bot<IchiPlains> => ({
  decide: async (view, random) => suggest(view, temper, random),
  volunteer(view) {
    const sight = temper === 'cautious' ? null : sightOf(view);
    return sight && Object.keys(sight.own.proposals).length > 0 ? answerProposal(sight, choicesOf(view)) : null;
  },
});

export const campaignBot = /* @__PURE__ */ botOf('normal');
export const cautiousBot = /* @__PURE__ */ botOf('cautious');
