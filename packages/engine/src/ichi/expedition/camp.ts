// Camp: rest needs food and shelter, and a warm meal heals.
import { stock } from '../inventory.ts';
import type { Rule } from '../move.ts';
import { injure, isHelpless } from '../rewards.ts';
import { attempt, contextOf, type ExpeditionContext, expeditionAt, lacking } from './context.ts';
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

/** The first night without rest tells on tomorrow's checks, and each further one in a row injures. */
function lieAwake({ move, seat, trainer }: ExpeditionContext): void {
  trainer.restless++;
  if (trainer.restless > 1) injure(move, seat);
}

export function makeCamp(context: ExpeditionContext, { eat, fire }: { eat: boolean; fire: boolean }): void {
  const { move, seat, trainer, expedition } = context;
  if (eat) stock(trainer.pack, 'kebble', -1);
  const fed = eat || attempt(context, 'forage', trailCheck(move.before, trainer, expedition, 'forage'));
  const check = shelterCheck(move.before, trainer, expedition);
  const sheltered = !check || attempt(context, 'shelter', check);
  const rested = fed && sheltered;
  // No match is struck where a fire would do no good.
  const warm = fire && rested;
  if (warm && fireFrom(move.before.almanac, trainer) === 'matches') stock(trainer.pack, 'matches', -1);
  move.tell([seat], { type: 'camped', seat, fed, sheltered, warm, rested });
  if (rested) rest(context, warm);
  else lieAwake(context);
  for (const plot of PLOTS) plot.wakes?.(context);

  expedition.leg = { at: 'crossroads' };
  if (isHelpless(trainer)) becomeStuck(context, 'injuries');
}

/** A night under somebody's roof, which asks nothing of the pack. */
export function lodge(context: ExpeditionContext): void {
  const { move, seat, expedition } = context;
  move.tell([seat], { type: 'camped', seat, fed: true, sheltered: true, warm: true, rested: true });
  rest(context, true);
  for (const plot of PLOTS) plot.wakes?.(context);
  expedition.leg = { at: 'crossroads' };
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
