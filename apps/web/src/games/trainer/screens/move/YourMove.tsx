// The decision that the player owes: every open choice as a button, the suggested one first, and why the rest are shut.
import type { ComponentChildren } from 'preact';
import { useFirstButtonFocus } from '../../../../table/play/focus.ts';
import { ShutList } from '../../../../table/play/offers.tsx';
import { Prompt } from '../../../../table/play/Prompt.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { Picks } from '../../../../ui/fields.tsx';
import { lazily } from '../../../../ui/loading.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { wordHint } from '../../words/actions/index.ts';
import { promptFor } from '../../words/offers/prompts.ts';
import type { PlayerSeat } from '../player-seat.ts';
import { Term } from '../Term.tsx';
import type { Decision } from './decision.ts';
import { guardOf } from './guard.ts';
import { OfferButton } from './OfferButton.tsx';

const Builder = lazily(async () => (await import('../builder/Builder.tsx')).Builder);

function ActiveMonster({ decision: { able, active, setActive } }: { decision: Decision }) {
  if (able.length < 2) return null;
  const picks = able.map((monster) => ({
    value: monster.id,
    content: (
      <>
        <Portrait monster={monster} />
        <bdi>{monster.name}</bdi>
      </>
    ),
  }));
  return (
    <div class="active-monster">
      <Picks<string | null> label="Active Monster" picks={picks} value={active} onPick={setActive} />
    </div>
  );
}

export function YourMove({
  mySeat,
  decision,
  tags,
}: {
  mySeat: PlayerSeat;
  decision: Decision;
  tags: ComponentChildren;
}) {
  const { deciding, offers, hint, design, setDesign } = decision;
  const [designing, setDesigning] = useDraft('designing', false);
  const group = useFirstButtonFocus(mySeat.decision);
  const { title, note, chapter } = promptFor(deciding);
  const open = offers.filter(({ shut }) => !shut).sort((a, b) => Number(!!a.minor) - Number(!!b.minor));
  const [first] = open;
  const advice = first && (
    <>
      <b>{first.label}.</b> {wordHint(first.command, deciding)}
    </>
  );
  const openBuilder = () => {
    if (first?.command.type === 'build') setDesign(first.command);
    setDesigning(true);
  };
  return (
    <>
      <Prompt moment={mySeat.decision} hint={hint.command ? advice : hint.excuse} onAsk={hint.ask}>
        <h2>
          <Term to={chapter}>{title}</Term>
        </h2>
        {tags}
      </Prompt>
      {note && <p class="aside">{note}</p>}
      <ActiveMonster decision={decision} />
      <fieldset ref={group} class="offers" aria-label="Your move">
        {open.map((offer, index) => (
          <OfferButton
            key={`${mySeat.decision} ${offer.command.type === 'build' ? offer.icon : JSON.stringify(offer.command)}`}
            offer={offer}
            suggested={index === 0}
            {...guardOf(offer.command.type, decision.answered, !!design)}
            waiting={mySeat.sending}
            onChoose={() => decision.choose(offer.command)}
          />
        ))}
        {first?.command.type === 'build' && (
          <Button icon="write" onClick={openBuilder}>
            {design ? 'Change my design' : 'Design my own'}
          </Button>
        )}
      </fieldset>
      <ShutList shut={offers.flatMap(({ label, shut }) => (shut ? { label, reason: shut } : []))} />
      {designing && design && (
        <Builder build={design} timed={!!mySeat.timer} onChange={setDesign} onClose={() => setDesigning(false)} />
      )}
    </>
  );
}
