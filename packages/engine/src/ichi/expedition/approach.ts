// The ways out of a meeting: one of its approaches, with or without help that costs, or Weedkiller.

import type { Refusal } from '../commands.ts';
import { stock } from '../inventory.ts';
import type { Rule } from '../move.ts';
import { payXp, XP } from '../rewards.ts';
import { isBeatenToQuest } from '../staging/quests.ts';
import type { PlayerView } from '../view-types.ts';
import { type Asked, aidedCheck } from './aids.ts';
import { befall } from './befall.ts';
import { comeHome, contextOf, type ExpeditionContext, everyone, expeditionAt, lacking } from './context.ts';
import { endEncounter } from './day.ts';
import type { Meeting, Prospect } from './expedition.ts';
import { takeFortune } from './fortunes.ts';
import { pay, unmet } from './needs.ts';
import { noteTry } from './plea.ts';
import { effectsIn } from './prospects.ts';
import { isForestalled, tellRescue } from './rescue-scene.ts';

const UNAIDED: Asked = { lead: false, supply: false };

const AIDED: Asked[] = [
  { lead: true, supply: false },
  { lead: false, supply: true },
  { lead: true, supply: true },
];

function meetingIn(playerView: PlayerView): Meeting | null {
  const leg = expeditionAt(playerView, 'meeting')?.leg;
  return leg?.at === 'meeting' ? leg.meeting : null;
}

function shutOf(playerView: PlayerView, { needs, barred }: Prospect): { shut?: Refusal } {
  if (barred && needs && 'says' in needs) return { shut: { code: 'needs', says: needs.says } };
  const shut = needs && unmet(playerView, needs);
  return shut ? { shut } : {};
}

function take(context: ExpeditionContext, index: number, asked: Asked): void {
  const { move, seat, trainer, expedition } = context;
  const { leg, hidden } = expedition;
  const chosen = hidden.scene?.approaches[index];
  const prospect = leg.at === 'meeting' ? leg.meeting.prospects[index] : undefined;
  if (!chosen || !prospect || leg.at !== 'meeting') throw new Error(`There is no approach ${index}`);
  const { kind } = leg.meeting;
  if (kind === 'rescue' ? isForestalled(context) : isBeatenToQuest(context)) {
    comeHome(context);
    return;
  }
  const { aids } = prospect;
  const called = chosen.needs ? pay(move, seat, chosen.needs) : null;
  if (asked.supply && aids.supply) stock(trainer.pack, aids.supply, -1);
  const check = prospect.check && move.check(aidedCheck(prospect.check, aids, asked));
  const passed = check?.passed ?? true;
  const result = passed ? chosen.success : chosen.failure;
  const text = result?.text ?? '';
  move.tell([seat], { type: 'approached', seat, label: chosen.label, check, text: kind === 'rescue' ? '' : text });
  if (kind === 'rescue') tellRescue(context, leg.meeting, text);
  if (kind === 'plea') noteTry(context, chosen.label, passed);
  if (!passed && asked.lead && aids.lead) takeFortune(move, seat, { is: 'hurt', hp: aids.lead.hp }, null);
  befall(context, effectsIn(context, result), check?.helper ?? called);
}

export const approach: Rule<'approach'> = {
  offer: (playerView) =>
    (meetingIn(playerView)?.prospects ?? []).map((prospect, index) => ({
      command: { type: 'approach', index },
      ...shutOf(playerView, prospect),
    })),
  resolve: (move, seat, { index }) => take(contextOf(move, seat), index, UNAIDED),
};

export const approachWith: Rule<'approachWith'> = {
  offer: (playerView) =>
    (meetingIn(playerView)?.prospects ?? []).flatMap((prospect, index) =>
      AIDED.filter(({ lead, supply }) => (!lead || prospect.aids.lead) && (!supply || prospect.aids.supply)).map(
        (asked) => ({ command: { type: 'approachWith', index, ...asked }, ...shutOf(playerView, prospect) }),
      ),
    ),
  resolve: (move, seat, { index, lead, supply }) => take(contextOf(move, seat), index, { lead, supply }),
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
    for (const each of everyone(context)) payXp(move, each.seat, XP.obstacle, 'obstacle');
    endEncounter(context);
  },
};
