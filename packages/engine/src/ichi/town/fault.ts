// Why a proposal cannot be accepted now.
import type { SeatId } from '../../core/ruleset.ts';
import { battleOf, type Campaign, type Lot, type Proposal, type Trainer } from '../campaign.ts';
import type { Refusal } from '../commands.ts';
import { owned } from './storage.ts';

/** Why a trainer cannot part with a lot. */
export function shortfall(
  trainer: Pick<Trainer, 'money' | 'pack' | 'stored' | 'team'>,
  { money, thing, count, legamon }: Lot,
  inReturn: Lot,
): Refusal | null {
  if (trainer.money < money) return { code: 'needsMoney', money };
  if (thing !== null && owned(trainer, thing) < count) return { code: 'needsThing', thing };
  if (legamon === null) return null;
  if (!trainer.team.some(({ id }) => id === legamon)) return { code: 'noSuchThing' };
  return trainer.team.length === 1 && inReturn.legamon === null ? { code: 'lastLegamon' } : null;
}

/** As one party sees it. The proposer is told nothing of the other's means, or asking would count their purse. */
export function faultIn(game: Campaign, proposal: Proposal, viewer: SeatId): Refusal | null {
  const mine = viewer === proposal.from;
  const self = game.trainers[viewer];
  const other = game.trainers[mine ? proposal.to : proposal.from];
  const isBusy = ({ seat, expedition, plight }: Trainer) => expedition || plight || battleOf(game.battles, seat);
  if (!self || isBusy(self)) return { code: 'notNow' };
  if (!other || isBusy(other)) return { code: 'otherBusy' };
  if (self.place !== other.place) return { code: 'notTogether' };
  if (proposal.kind === 'duel') {
    if (game.closing) return { code: 'notNow' };
    return self.duelled.includes(other.seat) ? { code: 'duelledAlready' } : null;
  }
  const { give, take } = proposal;
  if (mine) return shortfall(self, give, take);
  return shortfall(self, take, give) ?? (shortfall(other, give, take) && { code: 'otherCannotPay' });
}
