// What a trainer gains and loses, each told as it happens.

import type { SeatId } from '../core/ruleset.ts';
import { INJURY_SLOTS, QUALIFYING_RANK } from './campaign.ts';
import { revealThing } from './creations/reveal.ts';
import type { MoneyCause, RankCause, XpCause } from './events.ts';
import { roomFor, stock } from './inventory.ts';
import type { Thing } from './items.ts';
import { leadOf } from './legamon.ts';
import type { Move } from './move.ts';

export const RANK = { badge: 20, beacon: 10, charting: 10, threat: 10, homesteader: 5 } as const;

export const XP = {
  character: 1,
  obstacle: 1,
  remnant: 5,
  badge: 5,
  secret: 10,
  location: 5,
  design: 1,
  entry: 1,
  completed: 5,
} as const;

/** `to` is a legamon's id, the whole team, or null for the lead. */
export function payXp(
  move: Move,
  seat: SeatId,
  amount: number,
  cause: XpCause,
  to: string | 'team' | null = null,
): void {
  const team = move.team(seat);
  const paid = to === 'team' ? team : [team.find(({ id }) => id === to) ?? leadOf(team)];
  for (const legamon of paid) legamon.xp += amount;
  move.tell([seat], { type: 'xp', seat, names: paid.map(({ name }) => name), amount, cause });
}

export function addRank(move: Move, seat: SeatId, amount: number, cause: RankCause): void {
  const trainer = move.trainer(seat);
  const before = trainer.rank;
  trainer.rank = Math.max(0, before + amount);
  move.tell('all', { type: 'rank', seat, amount: trainer.rank - before, rank: trainer.rank, cause });
  if (before < QUALIFYING_RANK && trainer.rank >= QUALIFYING_RANK) move.tell('all', { type: 'qualified', seat });
}

export const payRank = (move: Move, seat: SeatId, cause: keyof typeof RANK): void =>
  addRank(move, seat, RANK[cause], cause);

/** A loss takes no more than the trainer has. */
export function payMoney(move: Move, seat: SeatId, owed: number, cause: MoneyCause): void {
  const trainer = move.trainer(seat);
  const amount = Math.max(-trainer.money, owed);
  if (amount === 0) return;
  trainer.money += amount;
  move.tell([seat], { type: 'money', seat, amount, cause });
}

/** What the pack has no room for is sent on to storage. */
export function gain(move: Move, seat: SeatId, thing: Thing, count = 1): void {
  const trainer = move.trainer(seat);
  revealThing(move, thing);
  const packed = Math.min(count, roomFor(trainer.pack, thing));
  stock(trainer.pack, thing, packed);
  stock(trainer.stored, thing, count - packed);
  move.tell([seat], { type: 'gained', seat, thing, count, stored: count - packed });
}

export const isHelpless = ({ injuries, scars }: { injuries: number; scars: number }): boolean =>
  injuries + scars >= INJURY_SLOTS;

export function injure(move: Move, seat: SeatId): void {
  const trainer = move.trainer(seat);
  if (!isHelpless(trainer)) trainer.injuries++;
  move.tell([seat], { type: 'injured', seat, filled: trainer.injuries + trainer.scars });
}
