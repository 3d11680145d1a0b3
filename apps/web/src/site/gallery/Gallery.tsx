// Every card, and as many generated Monsters as anyone cares to look at.
import { type Card, COUNTERS, isFaceCard, SUITS, seededDice, streamOf, terrainOf } from '@monster-trainer/engine/core';
import { rollWild } from '@monster-trainer/engine/trainer';
import { useMemo, useState } from 'preact/hooks';
import { cityName } from '../../art/card/cities.ts';
import { cardSvg } from '../../art/card/index.ts';
import { counterSvg } from '../../art/counter.ts';
import { describe } from '../../games/trainer/art/describe.ts';
import { Portrait } from '../../games/trainer/art/Portrait.tsx';
import { Traits } from '../../games/trainer/screens/sheets/Traits.tsx';
import { TERRAIN_NAMES } from '../../games/trainer/words/terms.ts';
import { Button } from '../../ui/Button.tsx';
import { lazily } from '../../ui/loading.tsx';
import { Page } from '../../ui/Page.tsx';
import { Picture } from '../../ui/Picture.tsx';
import './gallery.css';

const MONSTERS = 60;

const Frontier = lazily(async () => (await import('../../games/ichi/art/FrontierGallery.tsx')).FrontierGallery);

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

export function Gallery() {
  const [seed, setSeed] = useState(1);
  const [frontier, setFrontier] = useState(false);
  const roll = streamOf(seededDice(seed), 'gallery');
  const monsters = Array.from({ length: MONSTERS }, (_, index) => rollWild(roll, String(index)).monster);
  return (
    <Page title="Gallery">
      <div class="gallery stack">
        <h1>Gallery</h1>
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
            <Picture key={counter} svg={counterSvg(counter)} alt={counter} />
          ))}
        </div>
        <h2>Both decks</h2>
        <Cards />
        {frontier ? (
          <Frontier />
        ) : (
          <div>
            <Button icon="hunt" look="main" onClick={() => setFrontier(true)}>
              Show Ichi Plains
            </Button>
          </div>
        )}
      </div>
    </Page>
  );
}
