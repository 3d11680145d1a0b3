// The ways out of a meeting: one of its approaches, or Weedkiller.
import type { Refusal } from '../commands.ts';
import type { Need } from '../content/lore.ts';
import { stock } from '../inventory.ts';
import type { Rule } from '../move.ts';
import { payMoney, payXp, XP } from '../rewards.ts';
import type { PlayerView } from '../view-types.ts';
import { contextOf, type ExpeditionContext, expeditionAt, lacking } from './context.ts';
import { endEncounter } from './day.ts';
import { befall } from './effects.ts';
import type { Meeting } from './expedition.ts';
import { hasType } from './trail-checks.ts';

function meetingIn(playerView: PlayerView): Meeting | null {
  const leg = expeditionAt(playerView, 'meeting')?.leg;
  return leg?.at === 'meeting' ? leg.meeting : null;
}

function unmet({ open, trainer }: PlayerView, need: Need): Refusal | null {
  switch (need.is) {
    case 'money':
      return trainer.money < need.amount ? { code: 'needsMoney', money: need.amount } : null;
    case 'item':
      return need.item in trainer.pack ? null : { code: 'needsThing', thing: need.item };
    case 'type':
      return hasType(open.almanac, trainer, need.type) ? null : { code: 'needsType' };
    default:
      return null;
  }
}

/** The legamon whose type an approach calls for is the one that helped. */
function pay({ move, seat, trainer }: ExpeditionContext, need: Need): string | null {
  if (need.is === 'money') payMoney(move, seat, -need.amount, 'trail');
  if (need.is === 'item' && need.spend) stock(trainer.pack, need.item, -1);
  if (need.is !== 'type') return null;
  return trainer.team.find((legamon) => hasType(move.before.almanac, { team: [legamon] }, need.type))?.id ?? null;
}

export const approach: Rule<'approach'> = {
  offer: (playerView) =>
    (meetingIn(playerView)?.prospects ?? []).map(({ needs }, index) => {
      const shut = needs && unmet(playerView, needs);
      return { command: { type: 'approach', index }, ...(shut && { shut }) };
    }),
  resolve(move, seat, { index }) {
    const context = contextOf(move, seat);
    const { leg, hidden } = context.expedition;
    const chosen = hidden.scene?.approaches[index];
    const prospect = leg.at === 'meeting' ? leg.meeting.prospects[index] : undefined;
    if (!chosen || !prospect) throw new Error(`There is no approach ${index}`);
    const called = chosen.needs ? pay(context, chosen.needs) : null;
    const check = prospect.check && move.check(prospect.check);
    const result = !check || check.passed ? chosen.success : chosen.failure;
    move.tell([seat], { type: 'approached', seat, label: chosen.label, check, text: result?.text ?? '' });
    befall(context, result?.effects ?? [], check?.helper ?? called);
  },
};

export const killWeeds: Rule<'killWeeds'> = {
  offer(playerView) {
    return meetingIn(playerView)?.plant
      ? [{ command: { type: 'killWeeds' }, ...lacking(playerView, 'weedkiller') }]
      : [];
  },
  resolve(move, seat) {
    const context = contextOf(move, seat);
    stock(context.trainer.pack, 'weedkiller', -1);
    move.tell([seat], { type: 'weedsKilled', seat });
    payXp(move, seat, XP.obstacle, 'obstacle');
    endEncounter(context);
  },
};
