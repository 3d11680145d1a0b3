// A meeting: a scene put to the player, who chooses an approach to it.
import type { SeatId } from '../../core/ruleset.ts';
import type { Refusal } from '../commands.ts';
import type { Approach, Effect, Need, Scene } from '../content/lore.ts';
import { stock } from '../inventory.ts';
import { copyOf, type Move, type Rule } from '../move.ts';
import { payMoney, payXp, XP } from '../rewards.ts';
import type { PlayerView } from '../view-types.ts';
import { contextOf, type ExpeditionContext, expeditionAt, lacking } from './context.ts';
import { endEncounter } from './day.ts';
import { befall } from './effects.ts';
import type { Meeting, Prospect } from './expedition.ts';
import { groundOf } from './ground.ts';
import { hasType, trailCheck } from './trail-checks.ts';

/** A portrait's seed for somebody who has none, the same at every meeting. */
export const lookOf = (name: string): number =>
  [...name].reduce((look, letter) => (look * 31 + letter.charCodeAt(0)) % 65521, 7);

const HARMS: Effect['is'][] = ['injury', 'delay', 'poison', 'loseItem', 'pit', 'taken', 'hurt', 'battle'];
const isHarm = (effect: Effect): boolean => (effect.is === 'money' ? effect.amount < 0 : HARMS.includes(effect.is));
const kindsOf = (effects: Effect[]): Effect['is'][] => [...new Set(effects.map(({ is }) => is))];

function prospectOf(
  context: ExpeditionContext,
  { label, needs, check, success, failure }: Approach,
  foreseen: boolean,
): Prospect {
  const { move, trainer, expedition } = context;
  const effects = [...success.effects, ...(failure?.effects ?? [])];
  return {
    label,
    needs: needs ? { ...needs } : null,
    check: check ? trailCheck(move.before, trainer, expedition, check, foreseen) : null,
    gains: kindsOf(effects.filter((effect) => !isHarm(effect))),
    risks: kindsOf(effects.filter(isHarm)),
    costs: kindsOf(success.effects.filter(isHarm)),
  };
}

/** Works out the checks of the meeting in hand. What the player is shown is what is rolled. */
export function weighProspects(context: ExpeditionContext): void {
  const { leg, hidden } = context.expedition;
  if (leg.at !== 'meeting' || !hidden.scene) return;
  const { id, approaches } = hidden.scene;
  const { researched, hazards } = groundOf(context);
  const foreseen = researched && hazards.some((hazard) => hazard.id === id);
  leg.meeting.prospects = approaches.map((approach) => prospectOf(context, approach, foreseen));
}

/** After a free command: a remedy may have raised a helper, or used up the fitting item. */
export function reweighMeeting(move: Move, seat: SeatId): void {
  if (move.game.trainers[seat]?.expedition) weighProspects(contextOf(move, seat));
}

export function meet(
  context: ExpeditionContext,
  kind: Meeting['kind'],
  id: string,
  { title, text, approaches, plant = false }: Scene & { plant?: boolean },
  look: number | null,
): void {
  const { move, seat, expedition } = context;
  expedition.hidden.scene = copyOf({ id, title, text, approaches });
  expedition.leg = { at: 'meeting', meeting: { kind, title, text, look, plant, prospects: [] } };
  weighProspects(context);
  move.tell([seat], { type: 'met', seat, kind, title, text });
}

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
