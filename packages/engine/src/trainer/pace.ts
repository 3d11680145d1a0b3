// Rounds, at both paces: whose turn comes next, when declared duels are fought, and who wins.
import type { SeatId } from '../core/ruleset.ts';
import { choosersIn } from './battle/battle.ts';
import { lapseOffers } from './free/trade.ts';
import { type Game, type State, trainersOf } from './game.ts';
import { settleClaims } from './map/claims.ts';
import { refill, restock } from './map/restock.ts';
import type { Move } from './move.ts';
import { arrangeDuels } from './turn/duel.ts';
import { openTurn } from './turn/option.ts';
import { presentStanding } from './turn/standing.ts';

export function endGame(move: Move, winners: SeatId[]): void {
  Object.assign(move.game, {
    phase: 'over',
    winners,
    turns: {},
    battles: {},
    offers: {},
    sealed: {},
  } satisfies Partial<State>);
  move.tell({ type: 'gameEnded', winners });
}

const hasChampion = (game: Game): boolean =>
  game.order.some((seat) => (game.trainers[seat]?.rank ?? 0) >= game.options.champion);

function leaders(game: Game): SeatId[] {
  const trainers = trainersOf(game);
  const top = Math.max(...trainers.map(({ rank }) => rank));
  return trainers.filter(({ rank }) => rank === top).map(({ seat }) => seat);
}

function beginTurn(move: Move, seat: SeatId): void {
  move.changeTrainer(seat, { turnRound: move.game.round });
  openTurn(move, seat);
}

function beginRound(move: Move): void {
  const { game } = move;
  game.phase = 'playing';
  game.round += 1;
  move.tell({ type: 'roundBegan', round: game.round, last: game.round === game.lastRound });
  lapseOffers(move);
  restock(move);
  if (game.options.pace === 'inTurn') return;
  const trainers = trainersOf(game);
  game.roundStart = Object.fromEntries(trainers.map((trainer) => [trainer.seat, presentStanding(trainer)]));
  for (const { seat } of trainers) beginTurn(move, seat);
}

function endRound(move: Move): void {
  const { game } = move;
  if (hasChampion(game) || game.round === game.lastRound) endGame(move, leaders(game));
  // Only latecomers are left, and they are still building.
  else if (trainersOf(game).length === 0) game.phase = 'building';
  else beginRound(move);
}

/** Takes the one step that needs no decision, and says whether there was one. */
function step(move: Move): boolean {
  const { game } = move;
  if (game.phase === 'over') return false;
  if (game.phase === 'building') {
    if (game.order.some((seat) => !game.trainers[seat])) return false;
    beginRound(move);
    return true;
  }
  if (arrangeDuels(move)) return true;
  if (Object.keys(game.turns).length > 0) return false;
  settleClaims(move);
  const inTurn = game.options.pace === 'inTurn';
  if (inTurn && hasChampion(game)) {
    endGame(move, leaders(game));
    return true;
  }
  const next = inTurn && trainersOf(game).find(({ turnRound }) => turnRound < game.round);
  if (next) {
    // Otherwise the first player would have the first pick of every arrival.
    if (next.seat !== game.order[0]) refill(move);
    beginTurn(move, next.seat);
    move.tell({ type: 'turnBegan', seat: next.seat });
  } else endRound(move);
  return true;
}

/** Plays on until somebody must decide, or the game is over. */
export function advance(move: Move): void {
  while (step(move));
}

export function waitingOn(game: Game): SeatId[] {
  if (game.phase === 'over') return [];
  const waiting = game.order.filter((seat) => !game.trainers[seat]);
  for (const [seat, turn] of Object.entries(game.turns)) {
    const battle = game.battles[seat];
    if (battle) waiting.push(...choosersIn(battle).map((fighter) => fighter.seat ?? seat));
    else if (turn.step === 'defend') waiting.push(turn.target);
    else if (!('target' in turn)) waiting.push(seat);
  }
  return waiting;
}
