import { chanceOf } from '@monster-trainer/engine/ichi';
import { ChoiceButton, type Offering } from '../../../../table/play/offers.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { Glyph } from '../../art/Glyph.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { typeTint } from '../../art/TypeTag.tsx';
import type { ButtonPicture, Wording } from '../../words/actions/action.ts';
import { explainCheck } from '../../words/terms.ts';

function draw(picture: ButtonPicture) {
  if ('icon' in picture) return <Icon name={picture.icon} />;
  if ('glyph' in picture) return <Glyph name={picture.glyph} />;
  if ('thing' in picture) return <ThingIcon thing={picture.thing} />;
  if ('species' in picture) return <LegamonPicture lazy {...picture} class="likeness" />;
  return (
    <span class="thing-icon" style={{ background: typeTint(picture.type) }}>
      <Glyph name={`type:${picture.type}`} />
    </span>
  );
}

export function OfferButton({ wording, ...offering }: Offering & { wording: Wording }) {
  const { label, picture, notes = [], gist, check, gains = [], risks = [] } = wording;
  const chance = wording.chance ?? (check && { is: chanceOf(check), of: 'to pass' });
  return (
    <ChoiceButton {...offering} label={label} picture={picture && draw(picture)} chance={chance}>
      {offering.minor && gist && <span class="offer-note">{gist}</span>}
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
