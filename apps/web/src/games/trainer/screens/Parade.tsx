// The home page's picture: a hand of cards, with a Monster of each Type in front.
import { type Card, seededDice, streamOf } from '@monster-trainer/engine/core';
import { rollWild, TYPES } from '@monster-trainer/engine/trainer';
import { useMemo } from 'preact/hooks';
import { Picture } from '../../../ui/Picture.tsx';
import { cardSvg } from '../art/card.ts';
import { Portrait } from '../art/Portrait.tsx';

const HAND: Card[] = [
  { suit: 'spades', value: 4, deck: 0 },
  { suit: 'clubs', value: 12, deck: 0 },
  { suit: 'hearts', value: 13, deck: 0 },
  { suit: 'diamonds', value: 11, deck: 0 },
  { suit: 'clubs', value: 7, deck: 0 },
];

export function Parade() {
  const monsters = useMemo(() => {
    const roll = streamOf(seededDice(Date.now()), 'parade');
    return TYPES.map((type) => ({ ...rollWild(roll, type), type }));
  }, []);
  return (
    <>
      <div class="parade-cards">
        {HAND.map((card) => (
          <Picture key={`${card.suit}${card.value}`} svg={cardSvg(card)} />
        ))}
      </div>
      <div class="parade-monsters">
        {monsters.map((monster) => (
          <Portrait key={monster.id} monster={monster} />
        ))}
      </div>
    </>
  );
}
