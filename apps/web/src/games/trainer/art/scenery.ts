import { type Card, pick } from '@monster-trainer/engine/core';
import { BLUE, house, PLUM, RED, stilts, TEAL, tower } from '../../../art/land/buildings.ts';
import { landscape, randomFor, undergrowth } from '../../../art/land/landscape.ts';
import { box, oval } from '../../../art/paths.ts';
import { at, CREAM, flat, line, svg, times } from '../../../art/svg.ts';
import { cityOf } from './cities.ts';
import { SKYLINES } from './skylines.ts';

const CLEARINGS = { hearts: '#e9dca0', diamonds: '#f7e9b4', clubs: '#c5cc84', spades: '#aab784' };

export function scenerySvg(card: Card): string {
  const random = randomFor(card);
  const city = cityOf(card);
  const floor = city ? '#e5d5b4' : CLEARINGS[card.suit];
  const stone = () =>
    flat(oval(80 + random() * 320, 186 + random() * 52, city ? 9 : 3, city ? 2.6 : 1.2), '#7a5c3c', 0.18);
  const suburb = (index: number) => {
    const x = 24 + index * 44 + (index > 3 ? 124 : 0);
    const tiles = pick(random, [RED, BLUE, TEAL, PLUM]);
    const home = random() < 0.3 ? tower(0, 0, 11, 38, 'cone', tiles) : house(0, 0, tiles);
    return at(x, 141 + random() * 7, card.suit === 'spades' ? stilts(0, 0, 14, home) : home, 0.8);
  };
  const picture = [
    landscape(card, 480, 270, 128),
    city ? times(8, suburb) + at(240, 148, SKYLINES[city](), 0.7) : '',
    // A veil of haze pushes the outlined background behind the monsters.
    flat(box(0, 0, 480, 270), CREAM, 0.2),
    flat(oval(240, 212, 216, 50), floor, 0.9),
    line(oval(240, 212, 200, 43), 1.2, CREAM, 0.6),
    times(city ? 46 : 20, stone),
    at(14, 266, undergrowth(card, random), 1.3),
    at(462, 268, undergrowth(card, random), 1.3),
  ];
  return svg(960, 540, 1.5, at(0, 0, picture.join(''), 2));
}
