// Who approves a design, and how many a seat may submit.
import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign } from '../campaign.ts';
import { MAX_TRAINERS } from '../options.ts';

/** The seats that may judge an author's designs: none, if there is a referee to do it. */
export function judgesOf({ officials, seats }: Pick<Campaign, 'officials' | 'seats'>, author: SeatId): SeatId[] {
  const { host, referee } = officials;
  if (referee) return [];
  return host !== null && host !== author && seats.includes(host) ? [host] : seats.filter((seat) => seat !== author);
}

/** A campaign takes as many as a full table may make, however many players come and go. */
export function designRoom({ designs, approved, rulings }: Campaign, seat: SeatId): number {
  const pending = Object.values(designs).filter(({ author }) => author === seat).length;
  const held = Object.values(approved).reduce((sum, count) => sum + count, Object.keys(designs).length);
  const own = Math.min(rulings.pendingDesigns, rulings.mostDesigns - (approved[seat] ?? 0)) - pending;
  return Math.min(own, MAX_TRAINERS * rulings.mostDesigns - held);
}
