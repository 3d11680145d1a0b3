// Monster Trainer as a Ruleset.

import { dispatcher } from '../core/dispatch.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { choosersIn } from './battle/battle.ts';
import type { Play } from './battle/commands.ts';
import { choicesOf, isPlaying, offered, RULES } from './choices.ts';
import type { Command, Order, Refusal } from './commands.ts';
import { type Event, rollsIn } from './events.ts';
import { type Game, publicViewOf, type State } from './game.ts';
import { Move } from './move.ts';
import { MAX_TRAINERS, type Options } from './options.ts';
import { advance, waitingOn } from './pace.ts';
import { applySystem, callLastRound } from './seating.ts';
import { dealGame } from './setup/deal.ts';
import { undo } from './undo.ts';

export interface MonsterTrainer {
  options: Options;
  state: State;
  open: Game;
  /** All sheets are open. A seat's one secret is the move that it has chosen in a duel. */
  secret: Play | null;
  command: Command;
  order: Order;
  event: Event;
  refusal: Refusal;
}

const apply = /* @__PURE__ */ dispatcher<MonsterTrainer, Move>({
  rules: RULES,
  isOver: ({ phase }) => phase === 'over',
  isPlaying,
  offered,
  whyNotOffered: (game, seat) => (waitingOn(game).includes(seat) ? null : { code: 'notYourTurn' }),
  begin: (game, { dice }) => new Move(game, dice),
  applyOrder: callLastRound,
  applySystem,
  advance,
});

export const monsterTrainer: Ruleset<MonsterTrainer> = {
  id: 'monster-trainer',
  maxSeats: MAX_TRAINERS,
  setup: (options, seats, { dice }) => ({
    state: dealGame(options, seats, dice),
    events: [{ to: 'all', event: { type: 'dealt' } }],
  }),
  apply,
  waitingOn,
  period: ({ round }) => round,
  delegated: (game) =>
    Object.values(game.battles)
      .flatMap(choosersIn)
      .flatMap(({ seat, auto }) => (seat && auto ? [seat] : [])),
  undo,
  deadline: () => null,
  view: (game, seat) => ({ open: publicViewOf(game), seat, secret: (seat && game.sealed?.[seat]) || null }),
  choices: ({ open, seat }) => (seat ? choicesOf(open, seat) : []),
  rollsIn,
  outcome: ({ phase, winners }) => (phase === 'over' ? { winners } : null),
};
