// Monster Trainer as a Ruleset.

import { streamOf, TABLE_STREAM } from '../core/dice.ts';
import { dispatcher } from '../core/dispatch.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { choicesOf, isPlaying, offered, RULES } from './choices.ts';
import type { Command, Order, Refusal } from './commands.ts';
import { type Event, rollsIn } from './events.ts';
import { type Game, publicViewOf } from './game.ts';
import { Move } from './move.ts';
import { MAX_TRAINERS, type Options } from './options.ts';
import { advance, waitingOn } from './pace.ts';
import { applySystem, callLastRound } from './seating.ts';
import { dealGame } from './setup/deal.ts';

export interface MonsterTrainer {
  options: Options;
  state: Game;
  /** All sheets are open: nothing in this game is secret but the dice to come. */
  open: Game;
  secret: null;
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
  // The opposition's dice come from the stream of the player who faces it.
  begin: (game, { dice }, actor = TABLE_STREAM) => new Move(game, streamOf(dice, actor)),
  applyOrder: callLastRound,
  applySystem,
  advance,
});

export const monsterTrainer: Ruleset<MonsterTrainer> = {
  id: 'monster-trainer',
  maxSeats: MAX_TRAINERS,
  setup: (options, seats, { dice }) => ({
    state: dealGame(options, seats, streamOf(dice, TABLE_STREAM)),
    events: [{ to: 'all', event: { type: 'dealt' } }],
  }),
  apply,
  waitingOn,
  delegated: (game) =>
    Object.values(game.battles).flatMap((fight) => {
      const { seat, auto } = fight[fight.next];
      return seat && auto ? [seat] : [];
    }),
  deadline: () => null,
  view: (game, seat) => ({ open: publicViewOf(game), seat, secret: null }),
  choices: ({ open, seat }) => (seat ? choicesOf(open, seat) : []),
  rollsIn,
  outcome: ({ phase, winners }) => (phase === 'over' ? { winners } : null),
};
