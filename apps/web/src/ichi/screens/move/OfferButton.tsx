import { type Check, chanceOf } from '@monster-trainer/engine/ichi';
import { isSecondClick } from '../../../ui/Button.tsx';
import { percent } from '../../../words/terms.ts';
import { TAG_NAMES, wordBonus } from '../../words/terms.ts';
import type { Wording } from './wording.ts';

/** "Climb 3 in 6: +1 for Rope, +1 for Pip's help". */
export function explainCheck({ tag, target, bonuses, advantage }: Check): string {
  const reasons = [...bonuses.map(wordBonus), ...(advantage ? ['two tries for Running Shoes'] : [])];
  return `${TAG_NAMES[tag]} ${target} in 6${reasons.length > 0 ? `: ${reasons.join(', ')}` : ''}`;
}

interface OfferButtonProps {
  wording: Wording;
  suggested?: boolean;
  /** One of many alike, shown small. */
  minor?: boolean;
  waiting?: boolean;
  onChoose(): void;
}

export function OfferButton({ wording, suggested, minor, waiting, onChoose }: OfferButtonProps) {
  const { label, picture, notes = [], check, gains = [], risks = [] } = wording;
  const chance = wording.chance ?? (check && { is: chanceOf(check), of: 'to pass' });
  return (
    <button
      type="button"
      class={`button offer${suggested ? ' main' : ''}${minor ? ' minor' : ''}`}
      aria-disabled={waiting}
      onClick={(event) => isSecondClick(event) || waiting || onChoose()}
      // A key held down must not answer the decisions that follow.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      {picture}
      <span class="offer-words">
        <span class="offer-label">{label}</span>
        {!minor &&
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
      </span>
      {chance && (
        <span class="offer-chance">
          <b>{percent(chance.is)}</b> {chance.of}
        </span>
      )}
    </button>
  );
}
