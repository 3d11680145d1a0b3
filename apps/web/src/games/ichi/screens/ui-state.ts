// What the parts of the campaign screen share: the campaign, what is shown of it, and what the player has open.

import type { SeatId } from '@monster-trainer/engine/core';
import type {
  Command,
  OwnTrainer,
  Place,
  PublicView,
  SetOutCommand,
  Setting,
  Site,
  Thing,
} from '@monster-trainer/engine/ichi';
import type { MenuAction } from '../words/actions/index.ts';
import { wordRefusal } from '../words/refusals.ts';
import { awayUntilOf, type CampaignContext } from './context.ts';
import { refusalOf } from './legal.ts';

/** How far into the month's menu the player has gone. */
export type MenuStep = { at: 'menu' } | { at: 'action'; action: MenuAction } | { at: 'plan'; setOut: SetOutCommand };

export type InfoPage =
  | 'notices'
  | 'standings'
  | 'bracket'
  | 'gazette'
  | 'journal'
  | 'legamonicon'
  | 'discoveries'
  | 'people'
  | 'designs'
  | 'referee';

/** What a plan of the player's own is for. `month` stands for whichever of its two actions are left. */
export type PlanSubject = { at: Setting | 'month'; which?: string };

/** What a dialog holds. */
export type DialogContent =
  | { is: InfoPage | 'shop' | 'storage' | 'trainers' | 'host' | 'away' | 'story' | 'judging' }
  | ({ is: 'ownPlan' } & PlanSubject)
  | { is: 'works'; site?: Site }
  | { is: 'legamon'; id: string }
  | { is: 'thing'; thing: Thing }
  | { is: 'trade'; to: SeatId }
  | { is: 'route'; route: string }
  | { is: 'place'; place: Place };

export interface UiState {
  /** The present, for buttons. */
  campaign: CampaignContext;
  /** What the stage has reached, for anything that could give a roll away. */
  shown: { open: PublicView; trainer: OwnTrainer | null };
  /** Null closes the dialog. */
  show(opened: DialogContent | null): void;
  /** Closes any dialog, and turns the month's menu to this step. */
  goTo(step: MenuStep): void;
}

/** Whether a bot is fighting this seat's battle. */
export function onAuto({ own, seat }: CampaignContext): boolean {
  return [own?.battle?.home, own?.battle?.away].some((side) => side?.seat === seat && side.auto);
}

export function owesDecision(campaign: CampaignContext): boolean {
  const { open, seat, choices } = campaign;
  if (!seat || !open.waiting.includes(seat) || open.closing || onAuto(campaign)) return false;
  return awayUntilOf(campaign) === undefined && choices.some(({ free, shut }) => !free && !shut);
}

/** Why a command cannot be played now, in words. */
export function whyNot({ choices, open }: CampaignContext, command: Command): string | null {
  const refusal = refusalOf(choices, command);
  return refusal && wordRefusal(refusal, open.almanac);
}

/** Changes with every command that the seat plays. */
export const decisionOf = ({ players, seat }: CampaignContext): number => (seat ? (players[seat]?.decision ?? 0) : 0);
