import { rivalSvg } from '../../../art/rival.ts';
import { isSecondClick } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Picture } from '../../../ui/Picture.tsx';
import { Portrait } from '../../../ui/Portrait.tsx';
import type { Offer, Wording } from '../../../words/offers/offer.ts';
import { percent } from '../../../words/terms.ts';
import { StatLine, Traits } from '../sheets/Traits.tsx';

const Edge = ({ edge }: { edge: number }) => (
  <span class={`tag ${edge > 0 ? 'good' : edge < 0 ? 'bad' : ''}`}>
    {edge > 0 ? 'Your Type wins' : edge < 0 ? 'Its Type wins' : 'Types even'}
  </span>
);

const Subject = ({ subject: { monster, rival } }: Required<Pick<Wording, 'subject'>>) => (
  <span class="offer-subject">
    <Portrait monster={monster} />
    {rival && <Picture class="offer-rival" svg={rivalSvg(rival.look)} />}
  </span>
);

interface OfferButtonProps {
  offer: Offer;
  suggested: boolean;
  waiting: boolean;
  onChoose(): void;
}

export function OfferButton({ offer, suggested, waiting, onChoose }: OfferButtonProps) {
  const { label, icon, subject, pool, effect, flavour, chance, edge, minor } = offer;
  return (
    <button
      type="button"
      class={`button offer${suggested ? ' main' : ''}${minor ? ' minor' : ''}`}
      aria-disabled={waiting}
      onClick={(event) => isSecondClick(event) || onChoose()}
      // A key held down must not answer the decisions that follow.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
    >
      {subject && <Subject subject={subject} />}
      {icon && <Icon name={icon} />}
      <span class="offer-words">
        <span class="offer-label">{label}</span>
        {subject && (
          <>
            <span class="row">
              <Traits monster={subject.monster} />
              {edge !== undefined && <Edge edge={edge} />}
            </span>
            <StatLine monster={subject.monster} />
          </>
        )}
        {!minor && pool && <span class="offer-note">{pool}</span>}
        {!minor && effect && <span class="offer-note">{effect}</span>}
        {flavour && <i class="offer-note">{flavour}</i>}
      </span>
      {chance && (
        <span class="offer-chance">
          <b>
            {chance.estimated && '≈'}
            {percent(chance.is)}
          </b>{' '}
          {chance.of}
        </span>
      )}
    </button>
  );
}
