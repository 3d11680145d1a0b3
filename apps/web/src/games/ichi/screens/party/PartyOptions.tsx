// What a member may settle about their place in the party: their part, their terms, and leaving it.
import { type Part, type PlayerView, termsOf } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Picks, picksOf } from '../../../../ui/fields.tsx';
import { wordCommand } from '../../words/actions/index.ts';
import type { CampaignContext } from '../context.ts';
import { Deed } from '../Deed.tsx';
import { isOffered } from '../legal.ts';
import { TermsForm, wordTerms } from './TermsForm.tsx';
import '../move/trail.css';

const PARTS = picksOf<Part>({ asked: 'Wait for me', around: 'Go on without me', following: 'Just follow' });

const LEAVE = { type: 'leaveParty' } as const;

export function PartyOptions({ campaign, playerView }: { campaign: CampaignContext; playerView: PlayerView }) {
  const [opened, open] = useState(false);
  const { seat, own, trainer } = playerView;
  const terms = termsOf(trainer);
  const part = own.party?.members.find((member) => member.seat === seat)?.part;
  const meanings: Record<Part, string> = {
    asked: `You have a vote, and the party waits up to ${playerView.open.rulings.partyWaitSeconds} seconds for it.`,
    around: 'Nobody waits for you. Whenever you choose, you lead.',
    following: 'You are asked nothing, and are played by your terms.',
  };
  return (
    <div class="routine party-options">
      <button type="button" class="button quiet unfolder" aria-expanded={opened} onClick={() => open(!opened)}>
        <span>
          <b>Party terms:</b> if away, {wordTerms(terms)}
        </span>
      </button>
      {opened && (
        <div>
          {part && (
            <>
              <Picks
                label="When the party must choose"
                picks={PARTS}
                value={part}
                onPick={(next) => next !== part && campaign.play({ type: 'takePart', part: next })}
              />
              <p class="aside">{meanings[part]}</p>
            </>
          )}
          <TermsForm campaign={campaign} terms={terms} />
          {isOffered(campaign.choices, LEAVE) && (
            <Deed campaign={campaign} command={LEAVE}>
              {wordCommand(LEAVE, campaign).label}
            </Deed>
          )}
        </div>
      )}
    </div>
  );
}
