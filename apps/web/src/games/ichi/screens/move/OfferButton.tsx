import { type Check, chanceOf } from '@monster-trainer/engine/ichi';
import { ChoiceButton, type Offering } from '../../../../table/play/offers.tsx';
import { TAG_NAMES, wordBonus } from '../../words/terms.ts';
import type { Wording } from './wording.ts';

/** "Climb 3 in 6: +1 for Rope, +1 for Pip's help". */
export function explainCheck({ tag, target, bonuses, advantage }: Check): string {
  const reasons = [...bonuses.map(wordBonus), ...(advantage ? ['two tries for Running Shoes'] : [])];
  return `${TAG_NAMES[tag]} ${target} in 6${reasons.length > 0 ? `: ${reasons.join(', ')}` : ''}`;
}

export function OfferButton({ wording, ...offering }: Offering & { wording: Wording }) {
  const { label, picture, notes = [], check, gains = [], risks = [] } = wording;
  const chance = wording.chance ?? (check && { is: chanceOf(check), of: 'to pass' });
  return (
    <ChoiceButton {...offering} label={label} picture={picture} chance={chance}>
      {!offering.minor &&
        [...(check ? [explainCheck(check)] : []), ...notes].map((note) => (
          <span key={note} class="offer-note">
            {note}
          </span>
        ))}
      {gains.length + risks.length > 0 && (
        <span class="row">
          {gains.map((gain) => (
            <span key={gain} class="tag gain">
              <span class="unseen">May gain: </span>
              {gain}
            </span>
          ))}
          {risks.map((risk) => (
            <span key={risk} class="tag risk">
              <span class="unseen">Risks: </span>
              {risk}
            </span>
          ))}
        </span>
      )}
    </ChoiceButton>
  );
}
