// Time running out: on a month, a round of IPRIC, a side of a duel, a party's wait, or the host's word after a championship.

import { handToBot } from '../battle/timeouts.ts';
import type { Campaign } from '../campaign.ts';
import type { Refusal } from '../commands.ts';
import { fieldIn } from '../league/placings.ts';
import type { Move } from '../move.ts';
import { DEADLINE_MINUTES, type DeadlineHour, hourFits, LONGEST_LIVE_MINUTES } from '../options.ts';
import { stopWaiting } from '../party/clock.ts';
import { sendOverdueLetters } from '../referee/letters-home.ts';
import { hasOrdersDue, ordersInHand } from '../standing/standing.ts';
import { periodOf } from './period.ts';
import { closingHour } from './set-hour.ts';

/** By post, nobody can be hurried. */
export const isByPost = ({ options, begunByPost }: Pick<Campaign, 'options' | 'begunByPost'>): boolean =>
  begunByPost ?? (options.deadlineMinutes === null || options.deadlineMinutes > LONGEST_LIVE_MINUTES);

export function startClock({ game, now }: Move): void {
  const { deadlineMinutes: minutes, deadlineHour: hour } = game.options;
  delete game.keptHour;
  if (minutes !== null && hour) game.keptHour = { hour, set: closingHour(hour, minutes, now), lost: 0 };
  game.closesAt = minutes === null ? null : (game.keptHour?.set ?? now + minutes * 60_000);
  game.closing = false;
  delete game.begunByPost;
}

export function endCampaign(move: Move): void {
  sendOverdueLetters(move, true);
  Object.assign(move.game, { phase: 'over', closesAt: null, closing: false });
  move.tell('all', { type: 'campaignEnded' });
}

/** Nothing new may begin, and bots finish whatever is under way. */
export function callTime(move: Move, early = false): void {
  const { game } = move;
  const { month, round } = periodOf(game);
  game.closing = true;
  move.tell('all', {
    type: 'timeUp',
    month,
    ...(round > 0 && game.bracket && { round, left: fieldIn(game.bracket, round) }),
    ...(early && { early }),
  });
  if (game.phase !== 'month') return;
  for (const trainer of Object.values(move.before.trainers)) {
    const { seat, took, done, plight } = trainer;
    if (hasOrdersDue(trainer, month) || ordersInHand(trainer, month)) continue;
    if (!took.major && !took.minor && !done && !plight) move.tell('all', { type: 'stayedPut', seat });
  }
}

export function passDeadline(move: Move): Refusal | null {
  const { game, now } = move;
  const slow = Object.values(game.battles).filter(({ due }) => due !== null && due <= now);
  const kept = Object.values(game.parties).filter(({ due }) => due !== null && due <= now);
  const up = !game.closing && game.closesAt !== null && game.closesAt <= now;
  if (!up && slow.length + kept.length === 0) return { code: 'notNow' };
  for (const battle of slow) handToBot(move, move.edit('battles', battle.id));
  for (const { id } of kept) stopWaiting(move, id);
  if (up) (game.phase === 'crowned' ? endCampaign : callTime)(move);
  return null;
}

/** Players have planned around the present deadline, so only `restart` moves it. Nothing reopens a month whose time is up. */
export function setDeadline(move: Move, minutes: number | null, restart = false, hour?: DeadlineHour): Refusal | null {
  const { min, max } = DEADLINE_MINUTES;
  if (minutes !== null && !(Number.isInteger(minutes) && minutes >= min && minutes <= max)) {
    return { code: 'outOfRange', field: 'minutes' };
  }
  if (!hourFits(minutes, hour)) return { code: 'outOfRange', field: 'hour' };
  if (restart && move.game.closing) return { code: 'periodOver' };
  move.set('options', 'deadlineMinutes', minutes);
  if (hour) move.set('options', 'deadlineHour', hour);
  else move.remove('options', 'deadlineHour');
  if (restart) startClock(move);
  else if (isByPost(move.before)) move.game.begunByPost = true;
  move.tell('all', { type: 'deadlineSet', minutes, ...(hour && { hour }), ...(!restart && { later: true }) });
  return null;
}
