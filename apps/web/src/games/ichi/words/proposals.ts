// Gifts, trades and duels that await an answer, in words.
import type { Lot, Proposal } from '@monster-trainer/engine/ichi';
import { listOf, named } from '../../../ui/text.ts';
import { type CampaignContext, nameOf } from '../screens/context.ts';
import { wordMoney, wordThings } from './terms.ts';

export const isEmpty = ({ money, thing, legamon }: Lot): boolean => money === 0 && !thing && !legamon;

export function wordLot({ open, trainer }: Pick<CampaignContext, 'open' | 'trainer'>, lot: Lot): string {
  const known = [...Object.values(open.trainers).flatMap(({ team }) => team), ...(trainer?.boarded ?? [])];
  const legamon = known.find(({ id }) => id === lot.legamon);
  const parts = [
    ...(lot.money > 0 ? [wordMoney(lot.money)] : []),
    ...(lot.thing ? [wordThings(open.almanac, lot.thing, lot.count)] : []),
    ...(lot.legamon ? [legamon ? `${legamon.name} (level ${legamon.level})` : 'a legamon'] : []),
  ];
  return listOf(parts) || 'nothing';
}

export function wordProposal(campaign: CampaignContext, proposal: Proposal): string {
  const mine = proposal.from === campaign.seat;
  const other = named(nameOf(campaign, mine ? proposal.to : proposal.from));
  if (proposal.kind === 'duel') {
    return `${mine ? `You challenge ${other}` : `${other} challenges you`} to a duel, for half the loser’s money.`;
  }
  const terms = isEmpty(proposal.take) ? 'as a gift' : `for ${wordLot(campaign, proposal.take)}`;
  return `${mine ? `You offer ${other}` : `${other} offers you`} ${wordLot(campaign, proposal.give)} ${terms}.`;
}
