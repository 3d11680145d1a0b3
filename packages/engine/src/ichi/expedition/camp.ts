// Camp: rest needs food and shelter, and a warm meal heals.
import type { EventOf } from '../events.ts';
import { stock } from '../inventory.ts';
import type { Rule } from '../move.ts';
import { getBackAfoot, goHome, wouldGoHome } from '../party/nights.ts';
import { lighterOf, serveKebble } from '../party/supper.ts';
import { injure, isHelpless } from '../rewards.ts';
import { attempt, contextOf, type ExpeditionContext, everyone, expeditionAt, lacking, wholeParty } from './context.ts';
import { healOneDie } from './fortunes.ts';
import { PLOTS } from './plots/index.ts';
import { becomeStuck } from './stuck.ts';
import { fireFrom, shelterCheck, trailCheck } from './trail-checks.ts';

function rest(context: ExpeditionContext, warm: boolean): void {
  context.trainer.restless = 0;
  for (const legamon of context.trainer.team) {
    if (legamon.statuses.length > 0) legamon.statuses = [];
  }
  if (warm) healOneDie(context.move, context.seat);
}

/** Whoever has the best odds makes the check for all. */
function bestAttempt(context: ExpeditionContext, purpose: 'forage' | 'shelter'): boolean {
  const { before } = context.move;
  const tries = everyone(context).flatMap((member) => {
    const { trainer, expedition } = member;
    const check =
      purpose === 'forage'
        ? trailCheck(before, trainer, expedition, 'forage')
        : shelterCheck(before, trainer, expedition);
    return check ? { member, check } : [];
  });
  const [best] = tries.sort((one, other) => other.check.target - one.check.target);
  return !best || attempt(best.member, purpose, best.check);
}

function tellNight(campers: ExpeditionContext[], night: Omit<EventOf<'camped'>, 'type' | 'seat'>): void {
  const [first, ...others] = campers;
  const friends = others.length > 0 && { with: others.map(({ seat }) => seat) };
  first?.move.tell([first.seat], { type: 'camped', seat: first.seat, ...night, ...friends });
}

/** The first night without rest tells on tomorrow's checks, and each further one in a row injures. */
function lieAwake({ move, seat, trainer }: ExpeditionContext): void {
  trainer.restless++;
  if (trainer.restless > 1) injure(move, seat);
}

function wake(context: ExpeditionContext): void {
  for (const member of wholeParty(context)) for (const plot of PLOTS) plot.wakes?.(member);
  context.expedition.leg = { at: 'crossroads' };
  getBackAfoot(context);
}

export function makeCamp(context: ExpeditionContext, { eat, fire }: { eat: boolean; fire: boolean }): void {
  const campers = wholeParty(context);
  const hungry = serveKebble(context, eat);
  const foraged = hungry.length === 0 || bestAttempt(context, 'forage');
  const sheltered = bestAttempt(context, 'shelter');
  const fed = campers.filter(({ seat }) => foraged || !hungry.includes(seat));
  // No match is struck where a fire would do no good.
  const lighter = sheltered && fed.length > 0 ? lighterOf(context, fire) : undefined;
  if (lighter && fireFrom(context.move.before.almanac, lighter.trainer) === 'matches')
    stock(lighter.trainer.pack, 'matches', -1);
  const warm = lighter !== undefined;
  tellNight(fed, { fed: true, sheltered, warm, rested: sheltered });
  tellNight(
    campers.filter((each) => !fed.includes(each)),
    { fed: false, sheltered, warm: false, rested: false },
  );

  const rested = sheltered ? fed : [];
  const sleepless = everyone(context).filter(({ seat }) => !rested.some((each) => each.seat === seat));
  const leaving = sleepless.filter(wouldGoHome);
  for (const member of rested) rest(member, warm);
  for (const member of sleepless) if (!leaving.includes(member)) lieAwake(member);
  wake(context);
  for (const member of everyone(context)) if (isHelpless(member.trainer)) becomeStuck(member, 'injuries');
  for (const member of leaving) goHome(member);
}

/** A night under somebody's roof, which asks nothing of the pack. */
export function lodge(context: ExpeditionContext): void {
  const guests = wholeParty(context);
  tellNight(guests, { fed: true, sheltered: true, warm: true, rested: true });
  for (const guest of guests) rest(guest, true);
  wake(context);
}

export const camp: Rule<'camp'> = {
  offer(playerView) {
    if (!expeditionAt(playerView, 'camp')) return [];
    const fireless = fireFrom(playerView.open.almanac, playerView.trainer) ? {} : lacking(playerView, 'matches');
    return [true, false].flatMap((eat) =>
      [true, false].map((fire) => ({
        command: { type: 'camp', eat, fire },
        ...(fire && fireless),
        ...(eat && lacking(playerView, 'kebble')),
      })),
    );
  },
  resolve: (move, seat, supper) => makeCamp(contextOf(move, seat), supper),
};
