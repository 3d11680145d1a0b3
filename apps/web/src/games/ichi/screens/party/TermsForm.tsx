// A trainer's terms: what a party may do with their legamon and goods while somebody else leads.
import type { Terms } from '@monster-trainer/engine/ichi';
import { Picks, picksOf } from '../../../../ui/fields.tsx';
import type { CampaignContext } from '../context.ts';

const FIGHTS = picksOf<Terms['fights']>({ never: 'Stay out', wary: 'Fight warily', bold: 'Fight to the end' });
const WILD = picksOf<Terms['wild']>({ pass: 'Pass by', fight: 'Battle it', catch: 'Throw my blocks' });
const FOOD = picksOf<Terms['food']>({ share: 'Share them', keep: 'Keep them' });
const JOINS = picksOf<Terms['joins']>({ ask: 'Ask me', always: 'Take me along' });

const IN_FIGHTS = {
  never: 'stay out of fights',
  wary: 'fight warily, so that no legamon faints',
  bold: 'fight to the end',
};

export const wordTerms = ({ fights }: Terms): string => IN_FIGHTS[fights];

export function TermsForm({ campaign, terms }: { campaign: CampaignContext; terms: Terms }) {
  // A change made while another is on its way builds on that one.
  const latest = campaign.unanswered.findLast((command) => command.type === 'setTerms') ?? terms;
  const set = (change: Partial<Terms>) => campaign.play({ ...latest, ...change, type: 'setTerms' });
  return (
    <>
      <Picks
        label="In a fight, if I am away"
        picks={FIGHTS}
        value={terms.fights}
        onPick={(fights) => set({ fights })}
      />
      <Picks
        label="With a calm legamon, if I am away"
        picks={WILD}
        value={terms.wild}
        onPick={(wild) => set({ wild })}
      />
      <Picks label="My Kebble and matches" picks={FOOD} value={terms.food} onPick={(food) => set({ food })} />
      <Picks label="When I am invited" picks={JOINS} value={terms.joins} onPick={(joins) => set({ joins })} />
      <p class="aside">
        Whoever takes an approach runs its risk alone. Nobody else can spend your money, remedies or Syrums.
      </p>
    </>
  );
}
