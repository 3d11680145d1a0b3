import { rivalSvg } from '../../../art/rival.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { Picture } from '../../../ui/Picture.tsx';
import { Portrait } from '../../../ui/Portrait.tsx';
import type { Offer, Wording } from '../../../words/offers/offer.ts';
import { ChoiceButton, type Offering } from '../../play/offers.tsx';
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

export function OfferButton({ offer, ...offering }: Offering & { offer: Offer }) {
  const { label, icon, subject, pool, effect, flavour, chance, edge, minor } = offer;
  const picture = (
    <>
      {subject && <Subject subject={subject} />}
      {icon && <Icon name={icon} />}
    </>
  );
  return (
    <ChoiceButton {...offering} label={label} picture={picture} chance={chance} minor={minor}>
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
    </ChoiceButton>
  );
}
