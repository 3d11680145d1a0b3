// The effects that can befall a trainer anywhere, on an expedition or not: what each promises, and what it does.
import type { SeatId } from '../../core/ruleset.ts';
import { INJURY_SLOTS, type Trainer } from '../campaign.ts';
import type { Effect } from '../content/lore.ts';
import { raiseBond } from '../folk/change-bond.ts';
import { thingsIn } from '../inventory.ts';
import { heal, type Legamon, leadOf, maxHp, poolOf } from '../legamon.ts';
import { tellRumour } from '../month/rumour.ts';
import type { Move } from '../move.ts';
import { gain, injure, payMoney, payXp, XP } from '../rewards.ts';
import { findManual, mislay } from './finds.ts';
import { amountOf, type Stake } from './stakes.ts';

const WORDS = ['overcome', 'injury', 'poison', 'bond', 'heal', 'loseItem', 'rumour', 'manual'] as const;

export type Fortune = { is: (typeof WORDS)[number] } | Extract<Effect, { is: 'hurt' | 'money' | 'item' }>;

export const isFortune = (effect: Effect): effect is Fortune => [...WORDS, 'hurt', 'money', 'item'].includes(effect.is);

/** Only a battle makes a legamon faint, so the trail leaves it 1 hp. */
const harmTo = (legamon: Legamon, hp: number): number => Math.max(0, Math.min(hp, legamon.hp - 1));

export function stakesOfFortune(
  trainer: Pick<Trainer, 'team' | 'pack' | 'money' | 'injuries' | 'scars'>,
  fortune: Fortune,
): Stake[] {
  switch (fortune.is) {
    case 'overcome':
      return amountOf('xp', XP.obstacle);
    case 'hurt':
      return amountOf('hp', -harmTo(leadOf(trainer.team), fortune.hp));
    case 'money':
      return amountOf('money', Math.max(-trainer.money, fortune.amount));
    case 'injury':
      return [{ is: trainer.injuries + trainer.scars + 1 < INJURY_SLOTS ? 'injury' : 'stuck' }];
    case 'heal':
      return trainer.team.some((legamon) => legamon.hp < maxHp(legamon))
        ? [{ is: 'heal' }]
        : [{ is: 'moot', gain: 'heal' }];
    case 'loseItem':
      return thingsIn(trainer.pack).length > 0 ? [{ is: 'loseItem' }] : [];
    case 'item':
      return [{ ...fortune }];
    default:
      return [{ is: fortune.is }];
  }
}

/** 1 HD of health for each legamon, fainted or not. What the Table of Consequences took stays lost. */
export function healOneDie(move: Move, seat: SeatId): void {
  for (const legamon of move.trainer(seat).team) {
    const amount = heal(legamon, Math.floor(maxHp(legamon) / poolOf(legamon, 'hd')));
    if (amount > 0) move.tell([seat], { type: 'befell', seat, name: legamon.name, what: 'heal', amount });
  }
}

function touchLead(move: Move, seat: SeatId, what: 'poison' | 'bond' | 'hurt', hp = 0): void {
  const lead = leadOf(move.trainer(seat).team);
  const amount = what === 'hurt' ? harmTo(lead, hp) : 1;
  if (what === 'hurt') lead.hp -= amount;
  if (what === 'poison' && !lead.statuses.includes('poison')) lead.statuses.push('poison');
  if (amount > 0) move.tell([seat], { type: 'befell', seat, name: lead.name, what, amount });
  if (what === 'bond') raiseBond(move, seat, lead);
}

/** `helper` is the legamon that earns any XP. */
export function takeFortune(move: Move, seat: SeatId, fortune: Fortune, helper: string | null): unknown {
  switch (fortune.is) {
    case 'overcome':
      return payXp(move, seat, XP.obstacle, 'obstacle', helper);
    case 'injury':
      return injure(move, seat);
    case 'poison':
    case 'bond':
      return touchLead(move, seat, fortune.is);
    case 'hurt':
      return touchLead(move, seat, 'hurt', fortune.hp);
    case 'heal':
      return healOneDie(move, seat);
    case 'loseItem':
      return mislay({ move, seat });
    case 'rumour':
      return tellRumour(move, seat);
    case 'manual':
      return findManual({ move, seat });
    case 'money':
      return payMoney(move, seat, fortune.amount, 'trail');
    case 'item':
      return gain(move, seat, fortune.item, fortune.count);
  }
}
