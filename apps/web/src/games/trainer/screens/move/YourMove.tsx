// The decision that the player owes: every open choice as a button, and why the rest are shut.
import { battleOf } from '@monster-trainer/engine/trainer';
import type { ComponentChildren } from 'preact';
import { useFirstButtonFocus } from '../../../../table/play/focus.ts';
import { ShutList } from '../../../../table/play/offers.tsx';
import { Prompt } from '../../../../table/play/Prompt.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { lazily } from '../../../../ui/loading.tsx';
import { wordHint } from '../../words/actions/index.ts';
import { keyOf, suggestedOffer } from '../../words/offers/index.ts';
import type { Offer } from '../../words/offers/offer.ts';
import { promptFor } from '../../words/offers/prompts.ts';
import type { PlayerSeat } from '../player-seat.ts';
import { Term } from '../Term.tsx';
import { BattleMoves } from './BattleMoves.tsx';
import type { Decision } from './decision.ts';
import { guardOf } from './guard.ts';
import { OfferButton } from './OfferButton.tsx';
import { TeamBar } from './TeamBar.tsx';
import './turn.css';

const Builder = lazily(async () => (await import('../builder/Builder.tsx')).Builder);

interface MoveProps {
  mySeat: PlayerSeat;
  decision: Decision;
}

const isPlainDuel = (offer: Offer, gold: Offer | null) => offer.command.type === 'duel' && offer !== gold;

function Offers({ mySeat, decision, footnote }: MoveProps & { footnote?: string }) {
  const { offers, gold, card, design, setDesign } = decision;
  const [designing, setDesigning] = useDraft('designing', false);
  const [duellingAt, setDuellingAt] = useDraft('duelling', -1);
  const duelling = duellingAt === mySeat.decision;
  const group = useFirstButtonFocus(`${mySeat.decision} ${card} ${duelling}`);
  const open = offers.filter(({ shut }) => !shut);
  // A full table would bury the other options under its duels.
  const folded = open.filter((offer) => isPlainDuel(offer, gold)).length > 1;
  const shown = open.filter((offer) =>
    duelling ? offer.command.type === 'duel' : !folded || !isPlainDuel(offer, gold),
  );
  const building = open[0]?.command.type === 'build' ? open[0].command : null;
  const openBuilder = () => {
    if (building) setDesign(building);
    setDesigning(true);
  };
  return (
    <>
      <fieldset ref={group} class="offers" aria-label="Your move">
        {shown.map((offer) => (
          <OfferButton
            key={`${mySeat.decision} ${building ? offer.icon : keyOf(offer.command)}`}
            offer={offer}
            suggested={offer.command === gold?.command}
            {...guardOf(offer.command.type, decision.answered, !!design)}
            waiting={mySeat.sending}
            onChoose={() => decision.choose(offer.command)}
          />
        ))}
        {folded && !duelling && (
          <Button icon="duel" onClick={() => setDuellingAt(mySeat.decision)}>
            Duel a friend…
          </Button>
        )}
        {(duelling || card !== null) && (
          <Button icon="previous" onClick={duelling ? () => setDuellingAt(-1) : decision.widen}>
            Show every choice
          </Button>
        )}
        {building && (
          <Button icon="write" onClick={openBuilder}>
            {design ? 'Change my design' : 'Design my own'}
          </Button>
        )}
      </fieldset>
      {footnote && <p class="aside turn-note">{footnote}</p>}
      <ShutList shut={offers.flatMap(({ label, shut }) => (shut ? { label, reason: shut } : []))} />
      {designing && design && (
        <Builder build={design} timed={!!mySeat.timer} onChange={setDesign} onClose={() => setDesigning(false)} />
      )}
    </>
  );
}

export function YourMove({ mySeat, decision, tags }: MoveProps & { tags: ComponentChildren }) {
  const { deciding, hint, active } = decision;
  const { title, note, footnote, chapter } = promptFor(deciding);
  const battle = battleOf(mySeat.game, mySeat.seat);
  const advice = hint.command && (
    <>
      <b>{suggestedOffer(deciding, hint.command, active).label}.</b> {wordHint(hint.command, deciding)}
    </>
  );
  return (
    <>
      <Prompt moment={mySeat.decision} hint={advice || hint.excuse} onAsk={hint.ask}>
        <h2>
          <Term to={chapter}>{title}</Term>
        </h2>
        {tags}
      </Prompt>
      {battle ? (
        <BattleMoves mySeat={mySeat} decision={decision} battle={battle} />
      ) : (
        <>
          <TeamBar mySeat={mySeat} decision={decision} />
          {note && <p class="aside turn-note">{note}</p>}
          <Offers mySeat={mySeat} decision={decision} footnote={footnote} />
        </>
      )}
    </>
  );
}
