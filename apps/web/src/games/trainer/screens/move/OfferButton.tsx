import { faceSvg } from '../../../../art/face/index.ts';
import { useCoach } from '../../../../table/coach/coach.ts';
import { ChoiceButton, type Offering } from '../../../../table/play/offers.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { useLoaded } from '../../../../ui/loading.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { askHard } from '../../review/thread.ts';
import type { Offer, Prospect, Wording } from '../../words/offers/offer.ts';
import { quoted } from '../../words/phrase.ts';
import { StatLine, Traits, TypeTag } from '../sheets/Traits.tsx';

/** The letters of a descriptor that a phone's button has room for. A longer one is only read out there. */
const FLAVOUR_ROOM = 20;

const Edge = ({ edge }: { edge: number }) => (
  <span class={`tag ${edge > 0 ? 'good' : 'bad'}`}>{edge > 0 ? 'Your Type wins' : 'Its Type wins'}</span>
);

const Subject = ({ subject: { monster, rival } }: Required<Pick<Wording, 'subject'>>) => (
  <span class="offer-subject">
    <Portrait lazy monster={monster} />
    {rival && <Picture lazy class="offer-rival" svg={faceSvg(rival.look)} />}
  </span>
);

/** A battle's chance, which arrives after its button. If it cannot be had, the button does without. */
function useEstimate(prospect?: Prospect) {
  const { value = null, error } = useLoaded(
    async () => prospect && askHard((hard) => hard.chanceIn(prospect)),
    [JSON.stringify(prospect)],
  );
  return prospect && !error
    ? { is: value, of: prospect.side === 'home' ? 'to win' : 'to hold', estimated: true }
    : null;
}

export function OfferButton({ offer, ...offering }: Offering & { offer: Offer }) {
  const { label, icon, subject, pool, effect, flavour, brief, warning, prospect, edge, minor } = offer;
  const estimate = useEstimate(useCoach() ? prospect : undefined);
  const picture = (
    <>
      {subject && <Subject subject={subject} />}
      {icon && <Icon name={icon} />}
    </>
  );
  return (
    <ChoiceButton
      {...offering}
      label={minor ?? label}
      picture={picture}
      chance={offer.chance ?? estimate}
      minor={!!minor}
    >
      {subject && (
        <>
          <span class="row">
            <Traits monster={subject.monster} foe={'rival' in subject} />
            {!!edge && <Edge edge={edge} />}
          </span>
          <StatLine monster={subject.monster} />
        </>
      )}
      {offer.opposing?.map((monster) => (
        <span key={monster.id} class="row">
          <TypeTag monster={monster} />
          <StatLine monster={monster} />
        </span>
      ))}
      {flavour && (
        <i data-long={flavour.length > FLAVOUR_ROOM} class="offer-note" dir="auto">
          {quoted(flavour)}
        </i>
      )}
      {!minor && pool && <span class="offer-note full">{pool}</span>}
      {!minor && effect && <span class="offer-note full">{effect}</span>}
      {brief && (
        <span class="offer-brief" aria-hidden="true">
          <b>{brief.dice}</b>
          {brief.text}
        </span>
      )}
      {warning && <span class="offer-note cost">{warning}</span>}
    </ChoiceButton>
  );
}
