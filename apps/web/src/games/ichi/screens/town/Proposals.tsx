// Gifts, trades and duels that await an answer.
import type { Proposal } from '@monster-trainer/engine/ichi';
import { named } from '../../../../ui/text.ts';
import { type CampaignContext, nameOf } from '../context.ts';
import { Deed } from '../Deed.tsx';
import { isOffered } from '../legal.ts';
import { isEmpty, wordLot } from './lots.ts';

export function wordProposal(campaign: CampaignContext, proposal: Proposal): string {
  const mine = proposal.from === campaign.seat;
  const other = named(nameOf(campaign, mine ? proposal.to : proposal.from));
  if (proposal.kind === 'duel') {
    return `${mine ? `You challenge ${other}` : `${other} challenges you`} to a duel, for half the loser’s money.`;
  }
  const terms = isEmpty(proposal.take) ? 'as a gift' : `for ${wordLot(campaign, proposal.take)}`;
  return `${mine ? `You offer ${other}` : `${other} offers you`} ${wordLot(campaign, proposal.give)} ${terms}.`;
}

export function Proposals({ campaign }: { campaign: CampaignContext }) {
  const proposals = Object.entries(campaign.own?.proposals ?? {});
  if (proposals.length === 0) return null;
  return (
    <ul class="proposals" aria-label="Proposals">
      {proposals.map(([id, proposal]) => {
        const mine = proposal.from === campaign.seat;
        const decline = { type: 'decline', proposal: id } as const;
        return (
          <li key={id} class="warning">
            <p>{wordProposal(campaign, proposal)}</p>
            <div class="deeds">
              {!mine && (
                <Deed campaign={campaign} command={{ type: 'accept', proposal: id }} main>
                  Accept
                </Deed>
              )}
              {isOffered(campaign.choices, decline) && (
                <Deed campaign={campaign} command={decline}>
                  {mine ? 'Withdraw' : 'Decline'}
                </Deed>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
