// Every card, and as many generated Monsters as anyone cares to look at.
import { type Card, COUNTERS, isFaceCard, SUITS, seededDice, streamOf, terrainOf } from '@monster-trainer/engine/core';
import { rollWild } from '@monster-trainer/engine/trainer';
import { useMemo, useState } from 'preact/hooks';
import { pawnSvg } from '../../../art/pawn.ts';
import { Button } from '../../../ui/Button.tsx';
import { Picture } from '../../../ui/Picture.tsx';
import { cardSvg } from '../art/card.ts';
import { cityName } from '../art/cities.ts';
import { describe } from '../art/describe.ts';
import { Portrait } from '../art/Portrait.tsx';
import { TERRAIN_NAMES } from '../words/terms.ts';
import { Traits } from './sheets/Traits.tsx';

const MONSTERS = 60;

const deck = (number: number): Card[] =>
  SUITS.flatMap((suit) => Array.from({ length: 13 }, (_, index) => ({ suit, value: index + 1, deck: number })));

function Cards() {
  const cards = useMemo(() => [...deck(0), ...deck(1)].map((card) => ({ card, svg: cardSvg(card) })), []);
  return (
    <ul class="gallery-cards">
      {cards.map(({ card, svg }) => (
        <li key={`${card.deck}${card.suit}${card.value}`}>
          <Picture
            svg={svg}
            alt={isFaceCard(card) ? 'City' : `${TERRAIN_NAMES[terrainOf(card)]}, ${card.value} of ${card.suit}`}
          />
          {isFaceCard(card) && <span>{cityName(card)}</span>}
        </li>
      ))}
    </ul>
  );
}

export function TrainerGallery() {
  const [seed, setSeed] = useState(1);
  const roll = streamOf(seededDice(seed), 'gallery');
  const monsters = Array.from({ length: MONSTERS }, (_, index) => rollWild(roll, String(index)));
  return (
    <>
      <div class="row spread">
        <h2>Sixty wild Monsters</h2>
        <Button icon="dice" look="main" onClick={() => setSeed(seed + 1)}>
          Roll sixty more
        </Button>
      </div>
      <ul class="gallery-monsters">
        {monsters.map((monster) => (
          <li key={monster.id} class="paper">
            <Portrait monster={monster} />
            <h3>{monster.name}</h3>
            <Traits monster={monster} />
            <p class="aside">{describe(monster).description}</p>
          </li>
        ))}
      </ul>
      <h2>Counters</h2>
      <div class="gallery-counters">
        {COUNTERS.map((counter) => (
          <Picture key={counter} svg={pawnSvg({ name: counter, counter })} alt={counter} />
        ))}
      </div>
      <h2>Both decks</h2>
      <Cards />
    </>
  );
}
