// The table of rules, and the choices that they offer a seat.
import type { SeatId } from '../core/ruleset.ts';
import { autoBattle, battleAction } from './battle/actions.ts';
import type { Choice, Command, CommandOf } from './commands.ts';
import { spendMarks } from './free/marks.ts';
import { ranch } from './free/ranch.ts';
import { rename } from './free/rename.ts';
import { study } from './free/study.ts';
import { answerTrade, offerTrade, withdrawTrade } from './free/trade.ts';
import type { Game } from './game.ts';
import type { Rule } from './move.ts';
import { build } from './setup/build.ts';
import { defend, duel } from './turn/duel.ts';
import { battle, walkAway } from './turn/finds.ts';
import { hunt } from './turn/hunt.ts';
import { makeMoney } from './turn/make-money.ts';
import { rest } from './turn/rest.ts';
import { seek } from './turn/seek.ts';
import { title } from './turn/title.ts';
import { train } from './turn/train.ts';
import { moveCounter, travel } from './turn/travel.ts';

export const RULES: { [Type in Command['type']]: Rule<CommandOf<Type>> } = {
  build,
  title,
  seek,
  hunt,
  train,
  travel,
  makeMoney,
  rest,
  duel,
  move: moveCounter,
  battle,
  walkAway,
  defend,
  attack: /* @__PURE__ */ battleAction('attack'),
  guard: /* @__PURE__ */ battleAction('guard'),
  outflank: /* @__PURE__ */ battleAction('outflank'),
  specialAttack: /* @__PURE__ */ battleAction('specialAttack'),
  capture: /* @__PURE__ */ battleAction('capture'),
  escape: /* @__PURE__ */ battleAction('escape'),
  autoBattle,
  spendMarks,
  study,
  rename,
  ranch,
  offerTrade,
  withdrawTrade,
  answerTrade,
};

export const isPlaying = (game: Game, seat: SeatId): boolean => game.phase !== 'over' && game.order.includes(seat);

/** The choices of one command type. */
export function offered<Type extends Command['type']>(game: Game, seat: SeatId, type: Type): Choice<CommandOf<Type>>[] {
  return isPlaying(game, seat) ? RULES[type].offer(game, seat) : [];
}

export const choicesOf = (game: Game, seat: SeatId): Choice[] =>
  isPlaying(game, seat) ? Object.values(RULES).flatMap((rule: Rule<Command>) => rule.offer(game, seat)) : [];
