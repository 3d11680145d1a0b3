// Monster Trainer as a Ruleset: the table of rules, and the way a command passes through it.
import { choiceFor, objection } from '../core/choice.ts';
import { streamOf, TABLE_STREAM } from '../core/dice.ts';
import type { Act, Ruleset, SeatId, Told } from '../core/ruleset.ts';
import { autoBattle, battleAction, letGo } from './battle/actions.ts';
import type { Choice, Command, CommandOf, Order, Refusal } from './commands.ts';
import { type Event, rollsIn } from './events.ts';
import { spendMarks } from './free/marks.ts';
import { ranch } from './free/ranch.ts';
import { rename } from './free/rename.ts';
import { copyOf, type Game } from './game.ts';
import { Move, type Rule } from './move.ts';
import { MAX_TRAINERS, type Options } from './options.ts';
import { advance, waitingOn } from './pace.ts';
import { applySystem, callLastRound } from './seating.ts';
import { build } from './setup/build.ts';
import { dealGame } from './setup/deal.ts';
import { challenge, defend, duel } from './turn/duel.ts';
import { battle, walkAway } from './turn/finds.ts';
import { hunt } from './turn/hunt.ts';
import { leave } from './turn/leave.ts';
import { makeMoney } from './turn/make-money.ts';
import { rest } from './turn/rest.ts';
import { seek } from './turn/seek.ts';
import { study } from './turn/study.ts';
import { buyMarks, train } from './turn/train.ts';
import { moveCounter, travel } from './turn/travel.ts';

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

const RULES: { [Type in Command['type']]: Rule<CommandOf<Type>> } = {
  build,
  seek,
  hunt,
  train,
  travel,
  makeMoney,
  rest,
  duel,
  study,
  move: moveCounter,
  buyMarks,
  battle,
  challenge,
  walkAway,
  leave,
  defend,
  attack: /* @__PURE__ */ battleAction({ type: 'attack' }),
  specialAttack: /* @__PURE__ */ battleAction({ type: 'specialAttack' }),
  outflank: /* @__PURE__ */ battleAction({ type: 'outflank' }),
  capture: /* @__PURE__ */ battleAction({ type: 'capture' }),
  escape: /* @__PURE__ */ battleAction({ type: 'escape' }),
  letGo,
  autoBattle,
  spendMarks,
  rename,
  ranch,
};

const isPlaying = (game: Game, seat: SeatId): boolean => game.phase !== 'over' && game.order.includes(seat);

/** The choices of one command type. */
export function offered<Type extends Command['type']>(game: Game, seat: SeatId, type: Type): Choice<CommandOf<Type>>[] {
  return isPlaying(game, seat) ? RULES[type].offer(game, seat) : [];
}

function applyCommand(move: Move, seat: SeatId, command: Command): Refusal | null {
  const { game } = move;
  if (!isPlaying(game, seat)) return { code: 'notPlaying' };
  if (!Object.hasOwn(RULES, command.type)) return { code: 'notNow' };
  const rule: Rule<Command> = RULES[command.type];
  const choice = choiceFor(rule.offer(game, seat), command);
  if (!choice) return { code: waitingOn(game).includes(seat) ? 'notNow' : 'notYourTurn' };
  const refusal = objection(choice, command);
  if (!refusal) rule.resolve(move, seat, command);
  return refusal;
}

function applyAct(move: Move, act: Act<MonsterTrainer>): Refusal | null {
  if (move.game.phase === 'over') return { code: 'gameOver' };
  switch (act.by) {
    case 'seat':
      return applyCommand(move, act.seat, act.command);
    case 'referee':
      return callLastRound(move, act.command);
    case 'system':
      return applySystem(move, act.command);
  }
}

const toAll = (event: Event): Told<Event> => ({ to: 'all', event });

export const monsterTrainer: Ruleset<MonsterTrainer> = {
  id: 'monster-trainer',
  maxSeats: MAX_TRAINERS,
  setup: (options, seats, { dice }) => ({
    state: dealGame(options, seats, streamOf(dice, TABLE_STREAM)),
    events: [toAll({ type: 'dealt' })],
  }),
  apply(game, act, { dice }) {
    // The opposition's dice come from the stream of the player who faces it.
    const move = new Move(game, streamOf(dice, act.by === 'seat' ? act.seat : TABLE_STREAM));
    const refusal = applyAct(move, act);
    if (refusal) return { ok: false, refusal };
    advance(move);
    return { ok: true, state: move.game, events: move.events.map(toAll) };
  },
  waitingOn,
  delegated: (game) =>
    Object.values(game.battles).flatMap((fight) => {
      const { seat, auto } = fight[fight.next];
      return seat && auto ? [seat] : [];
    }),
  deadline: () => null,
  view: (game, seat) => ({ open: copyOf(game), seat, secret: null }),
  choices: ({ open, seat }) =>
    seat && isPlaying(open, seat) ? Object.values(RULES).flatMap((rule: Rule<Command>) => rule.offer(open, seat)) : [],
  imagine: ({ open }) => open,
  rollsIn,
  outcome: ({ phase, winners }) => (phase === 'over' ? { winners } : null),
};
