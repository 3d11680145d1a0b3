// The table of rules, and the choices that they offer a seat.

import type { View } from '../core/ruleset.ts';
import { BATTLE_RULES } from './battle/rules.ts';
import type { Choice, Command, CommandOf } from './commands.ts';
import { EXPEDITION_RULES } from './expedition/rules.ts';
import { reply } from './folk/reply.ts';
import { offerCreate } from './month/create.ts';
import { endMonth } from './month/end-month.ts';
import { gossip } from './month/gossip.ts';
import { job } from './month/job.ts';
import { qualityTime } from './month/quality-time.ts';
import { research } from './month/research.ts';
import { study } from './month/study.ts';
import { train } from './month/train.ts';
import type { Rules } from './move.ts';
import { awaitsOutcome, OWN_PLAN_RULES } from './own-plan/rules.ts';
import { PARTY_RULES } from './party/rules.ts';
import { design, judge } from './referee/designs.ts';
import type { IchiPlains } from './shapes.ts';
import { meetCue } from './staging/meet-cue.ts';
import { STANDING_RULES } from './standing/rules.ts';
import { STORY_RULES } from './story/rules.ts';
import { TEAM_RULES } from './team/rules.ts';
import { board, collect } from './town/boarding.ts';
import { clinic } from './town/clinic.ts';
import { proposeDuel } from './town/duel.ts';
import { challengeGym } from './town/gym.ts';
import { accept, decline } from './town/proposals.ts';
import { buy, sell } from './town/shop.ts';
import { fetch, store } from './town/storage.ts';
import { proposeTrade } from './town/trade.ts';
import type { PlayerView } from './view-types.ts';

/** `create` stands apart, since it alone is offered to a seat with no trainer. */
export type TrainerCommandType = Exclude<Command['type'], 'create'>;

export const RULES: Rules<TrainerCommandType> = {
  ...BATTLE_RULES,
  ...EXPEDITION_RULES,
  ...PARTY_RULES,
  challengeGym,
  study,
  train,
  qualityTime,
  job,
  research,
  gossip,
  endMonth,
  reply,
  ...TEAM_RULES,
  ...STORY_RULES,
  ...STANDING_RULES,
  ...OWN_PLAN_RULES,
  meetCue,
  buy,
  sell,
  store,
  fetch,
  board,
  collect,
  clinic,
  proposeTrade,
  proposeDuel,
  accept,
  decline,
  design,
  judge,
};

const ALL_RULES: { offer(playerView: PlayerView): Choice[] }[] = /* @__PURE__ */ Object.values(RULES);

/** Null for a spectator, the referee, and a seat with no trainer. */
export function playerViewOf({ open, seat, secret }: View<IchiPlains>): PlayerView | null {
  return seat !== null && secret?.role === 'player' && secret.trainer
    ? { open, seat, own: secret, trainer: secret.trainer }
    : null;
}

export function choices(view: View<IchiPlains>): Choice[] {
  if (view.open.phase === 'over') return [];
  const playerView = playerViewOf(view);
  if (!playerView) return offerCreate(view);
  if (awaitsOutcome(playerView)) return RULES.takeOutcome.offer(playerView);
  const all: Choice[] = [];
  for (const rule of ALL_RULES) all.push(...rule.offer(playerView));
  return all;
}

/** The choices of one command type, which is much quicker than working out them all. */
export function offered<Type extends TrainerCommandType>(
  playerView: PlayerView,
  type: Type,
): Choice<CommandOf<Type>>[] {
  const held = type !== 'takeOutcome' && awaitsOutcome(playerView);
  return held || playerView.open.phase === 'over' ? [] : RULES[type].offer(playerView);
}
