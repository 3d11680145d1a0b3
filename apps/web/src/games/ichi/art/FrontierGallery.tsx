// The gallery's second half: every legamon, and the cards of the frontier.
import { type Card, SUITS } from '@monster-trainer/engine/core';
import { SPECIES } from '@monster-trainer/engine/ichi/species';
import { useMemo } from 'preact/hooks';
import { Picture } from '../../../ui/Picture.tsx';
import { frontierCardSvg, landOf, siteOf } from './card.ts';
import { LegamonPicture } from './LegamonPicture.tsx';
import { TypeTag } from './TypeTag.tsx';

const BESTIARY = { species: SPECIES };
const DECK = SUITS.flatMap((suit) =>
  Array.from({ length: 13 }, (_, index): Card => ({ suit, value: index + 1, deck: 0 })),
);
const SITES = { wild: 'Open country', settlement: 'A settlement', ruin: 'A ruin' };

export function FrontierGallery() {
  const cards = useMemo(() => DECK.map((card) => ({ card, svg: frontierCardSvg(card) })), []);
  return (
    <>
      <h2>The legamon of Ichi Plains</h2>
      <ul class="gallery-monsters">
        {Object.entries(SPECIES).map(([id, { name, types, about }]) => (
          <li key={id} class="paper">
            <LegamonPicture almanac={BESTIARY} species={id} />
            <h3>{name}</h3>
            <div class="row">
              {types.map((type) => (
                <TypeTag key={type} type={type} />
              ))}
            </div>
            <p class="aside">{about}</p>
          </li>
        ))}
      </ul>
      <h2>The frontier</h2>
      <ul class="gallery-cards">
        {cards.map(({ card, svg }) => (
          <li key={card.suit + card.value}>
            <Picture svg={svg} alt={`${SITES[siteOf(card)]} in the ${landOf(card)}, ${card.value} of ${card.suit}`} />
          </li>
        ))}
      </ul>
    </>
  );
}
