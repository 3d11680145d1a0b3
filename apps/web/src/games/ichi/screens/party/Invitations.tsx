// The parties that have asked the player along.
import { termsOf } from '@monster-trainer/engine/ichi';
import { listOf, named } from '../../../../ui/text.ts';
import { type CampaignContext, nameOf } from '../context.ts';
import { Deed } from '../Deed.tsx';
import { wordTerms } from './TermsForm.tsx';

export function Invitations({ campaign }: { campaign: CampaignContext }) {
  const { own, trainer } = campaign;
  if (!own || !trainer || own.invitations.length === 0) return null;
  return (
    <ul class="proposals" aria-label="Invitations">
      {own.invitations.map(({ id: party, members, towards }) => (
        <li key={party} class="warning">
          <p>
            <b>
              {listOf(members.map((seat) => named(nameOf(campaign, seat))))} {members.length > 1 ? 'ask' : 'asks'} you
              along, to {named(towards)}.
            </b>{' '}
            Going takes your major action. If you are away, you {wordTerms(termsOf(trainer))}.
          </p>
          <div class="deeds">
            <Deed campaign={campaign} command={{ type: 'joinParty', party, follow: false }} main>
              Join the party
            </Deed>
            <Deed campaign={campaign} command={{ type: 'joinParty', party, follow: true }}>
              Just follow
            </Deed>
            <Deed campaign={campaign} command={{ type: 'declineParty', party }}>
              Decline
            </Deed>
          </div>
        </li>
      ))}
    </ul>
  );
}
