// Gifts, trades and duels that await an answer.
import type { Proposal } from '@monster-trainer/engine/ichi';
import { named } from '../../../words/terms.ts';
import { nameOf, type Sitting } from '../../sitting.ts';
import { Deed } from '../Deed.tsx';
import { isOffered } from '../legal.ts';
import { isEmpty, wordLot } from './lots.ts';

export function wordProposal(sitting: Sitting, proposal: Proposal): string {
  const mine = proposal.from === sitting.seat;
  const other = named(nameOf(sitting, mine ? proposal.to : proposal.from));
  if (proposal.kind === 'duel') {
    return `${mine ? `You challenge ${other}` : `${other} challenges you`} to a duel, for half the loser’s money.`;
  }
  const terms = isEmpty(proposal.take) ? 'as a gift' : `for ${wordLot(sitting, proposal.take)}`;
  return `${mine ? `You offer ${other}` : `${other} offers you`} ${wordLot(sitting, proposal.give)} ${terms}.`;
}

export function Proposals({ sitting }: { sitting: Sitting }) {
  const proposals = Object.entries(sitting.own?.proposals ?? {});
  if (proposals.length === 0) return null;
  return (
    <ul class="proposals" aria-label="Proposals">
      {proposals.map(([id, proposal]) => {
        const mine = proposal.from === sitting.seat;
        const decline = { type: 'decline', proposal: id } as const;
        return (
          <li key={id} class="warning">
            <p>{wordProposal(sitting, proposal)}</p>
            <div class="deeds">
              {!mine && (
                <Deed sitting={sitting} command={{ type: 'accept', proposal: id }} main>
                  Accept
                </Deed>
              )}
              {isOffered(sitting.choices, decline) && (
                <Deed sitting={sitting} command={decline}>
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
