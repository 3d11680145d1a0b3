// What follows by itself after every act: battles are cleared away, and the month or the round of IPRIC closes.

import type { Battle } from './battle/battle.ts';
import { afterTrailBattle } from './expedition/after-battle.ts';
import { finishMonths } from './expedition/finish-month.ts';
import { weighMeetings } from './expedition/prospects.ts';
import { sendCallers } from './folk/callers.ts';
import { afterRivalMatch } from './folk/rival-match.ts';
import { afterMatch, closeRound } from './league/ipric.ts';
import { closeMonth } from './month/close-month.ts';
import type { Move } from './move.ts';
import { followPlans } from './own-plan/settle.ts';
import { mindGatherings } from './party/gather.ts';
import { settleParties, steerParties } from './party/steer.ts';
import { followQuests } from './staging/quests.ts';
import { followStory } from './story/turn.ts';
import { admitBeaten } from './town/clinic.ts';
import { afterGym } from './town/gym.ts';
import { owes } from './waiting.ts';

function followUp(move: Move, battle: Battle): void {
  const { seat } = battle.home;
  if (battle.kind === 'league') afterMatch(move, battle);
  else if (seat === null || !move.game.trainers[seat]) return;
  else if (battle.kind === 'gym') afterGym(move, seat, battle);
  else if (move.trainer(seat).expedition) afterTrailBattle(move, battle);
  else afterRivalMatch(move, seat, battle);
}

function clearBattles(move: Move): void {
  for (;;) {
    const ended = Object.values(move.game.battles).find(({ result }) => result);
    if (!ended) return;
    move.remove('battles', ended.id);
    followUp(move, ended);
  }
}

function moveOn(move: Move): void {
  do clearBattles(move);
  while (steerParties(move));
  settleParties(move);
}

function noteLosses({ before, game, concerned }: Move): void {
  for (const seat of before.seats.filter((each) => concerned.has(each))) {
    if (before.trainers[seat] && !game.trainers[seat] && game.seats.includes(seat))
      game.bereft = [...game.bereft, seat];
  }
}

const isAnyoneOwing = ({ game }: Move): boolean => game.seats.some((seat) => owes(game, seat));

export function advance(move: Move): void {
  const { game } = move;
  moveOn(move);
  followPlans(move);
  // A plan that has just been settled may have moved a party on.
  moveOn(move);
  followQuests(move);
  followStory(move);
  // Only now is it known whether a quest has just been taken.
  mindGatherings(move);
  noteLosses(move);
  admitBeaten(move);
  weighMeetings(move);
  finishMonths(move);
  // Only a table of stuck trainers lets a whole month go by unasked, and their beacons soon run out.
  while ((game.phase === 'month' || game.phase === 'league') && !isAnyoneOwing(move)) {
    if (game.phase === 'month') closeMonth(move);
    else closeRound(move);
    clearBattles(move);
  }
  sendCallers(move);
}
