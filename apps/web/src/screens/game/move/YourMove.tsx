// The decision that the player owes: every open choice as a button, the suggested one first, and why the rest are shut.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../ui/Button.tsx';
import { Picks } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { lazily } from '../../../ui/loading.tsx';
import { Portrait } from '../../../ui/Portrait.tsx';
import type { Offer } from '../../../words/offers/offer.ts';
import { promptFor, wordHint } from '../../../words/offers/prompts.ts';
import { listOf } from '../../../words/terms.ts';
import { Term } from '../../rules/Term.tsx';
import type { Hand } from '../hand.ts';
import type { Decision } from './decision.ts';
import { OfferButton } from './OfferButton.tsx';
import './move.css';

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
      <Picks label="Active Monster" picks={picks} value={active ?? ''} onPick={setActive} />
    </div>
  );
}

function ShutOffers({ offers }: { offers: Offer[] }) {
  const reasons = [...new Set(offers.flatMap(({ shut }) => shut ?? []))];
  return (
    <ul class="shut" aria-label="Not possible now">
      {reasons.map((reason) => (
        <li key={reason}>
          <Icon name="lock" />
          <span>
            <b>{listOf(offers.filter(({ shut }) => shut === reason).map(({ label }) => label))}:</b> {reason}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Each decision has new buttons, so focus is handed on to the first, unless the player is busy elsewhere. */
function useFirstButtonFocus(decision: number) {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const panel = group.current?.closest('section');
    const focused = document.activeElement;
    panel?.scrollTo(0, 0);
    if (focused === document.body || panel?.contains(focused) || focused?.closest('[role=grid]')) {
      group.current?.querySelector('button')?.focus({ preventScroll: true });
    }
  }, [decision]);
  return group;
}

export function YourMove({ hand, decision, tags }: { hand: Hand; decision: Decision; tags: ComponentChildren }) {
  const { deciding, offers, design, setDesign } = decision;
  const [hinted, setHinted] = useState<number | null>(null);
  const [designing, setDesigning] = useState(false);
  const group = useFirstButtonFocus(hand.decision);
  const { title, note, chapter } = promptFor(deciding);
  const open = offers.filter(({ shut }) => !shut).sort((a, b) => Number(!!a.minor) - Number(!!b.minor));
  const [first] = open;
  const hint = hinted === hand.decision;
  return (
    <>
      <header class="prompt">
        <h2>
          <Term to={chapter}>{title}</Term>
        </h2>
        {tags}
        <Button look="quiet" icon="hint" pressed={hint} onClick={() => setHinted(hint ? null : hand.decision)}>
          Hint
        </Button>
      </header>
      <div aria-live="polite" class="hint">
        {hint && first && (
          <p class="warning">
            <b>{first.label}.</b> {wordHint(deciding, first)}
          </p>
        )}
      </div>
      {note && <p class="aside">{note}</p>}
      <ActiveMonster decision={decision} />
      <fieldset ref={group} class="offers" aria-label="Your move">
        {open.map((offer, index) => (
          <OfferButton
            key={`${hand.decision} ${offer.command.type === 'build' ? offer.icon : JSON.stringify(offer.command)}`}
            offer={offer}
            suggested={index === 0}
            waiting={hand.sending}
            onChoose={() => hand.play(offer.command)}
          />
        ))}
        {first?.command.type === 'build' && (
          <Button icon="write" onClick={() => setDesigning(true)}>
            {design ? 'Change my design' : 'Design my own'}
          </Button>
        )}
      </fieldset>
      <ShutOffers offers={offers} />
      {designing && first?.command.type === 'build' && (
        <Builder
          start={first.command}
          onDone={(build) => {
            setDesign(build);
            setDesigning(false);
          }}
        />
      )}
    </>
  );
}
