import type { Refusal } from '@monster-trainer/engine/ichi';
import { wordProposal } from '../../words/proposals.ts';
import type { CampaignContext } from '../context.ts';
import { Deed } from '../Deed.tsx';
import { isOffered } from '../legal.ts';

const SPENT: (Refusal['code'] | undefined)[] = ['needsMoney', 'needsThing', 'noSuchThing', 'lastLegamon'];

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
            {mine && SPENT.includes(proposal.fault?.code) && (
              <p>You no longer have all that, so it cannot be accepted.</p>
            )}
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
