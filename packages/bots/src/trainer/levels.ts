// The three levels of bot.
import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { Bot, Level } from '../core/bot.ts';
import { easyAdviser } from './easy.ts';
import { answerOffer } from './plan/trades.ts';
import { hint, suggest } from './planner.ts';
import { type Adviser, botOf } from './policy.ts';

/** It answers an offer at once, even while it owes a decision. */
const trading = (advise: Adviser): Bot<MonsterTrainer> => ({
  ...botOf((game, seat, random) => answerOffer(game, seat) ?? advise(game, seat, random)),
  volunteer: ({ open, seat }) => (seat === null ? null : answerOffer(open, seat)),
});

export const trainerBots: Record<Level, Bot<MonsterTrainer>> = {
  easy: /* @__PURE__ */ trading(easyAdviser),
  normal: /* @__PURE__ */ trading(suggest),
  hard: /* @__PURE__ */ trading(hint),
};
