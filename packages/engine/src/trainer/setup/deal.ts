// Setting up: the map and the turn order.
import { draw, type Roller } from '../../core/dice.ts';
import { deal, isFaceCard } from '../../core/map.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Game } from '../game.ts';
import type { Options } from '../options.ts';
import { RULINGS } from '../rulings.ts';

export function dealGame(options: Options, seats: SeatId[], roll: Roller): Game {
  const rulings = { ...RULINGS };
  const map = deal(options, roll, (cards) => {
    const cities = cards.filter(isFaceCard).length;
    return cities >= rulings.leastCities && cards.length - cities >= rulings.leastWilderness;
  });
  return {
    rulings,
    options,
    map,
    phase: 'building',
    round: 0,
    lastRound: null,
    order: options.turnOrder === 'random' ? draw(roll, seats) : seats,
    trainers: {},
    turns: {},
    battles: {},
    left: {},
    roundStart: {},
    leaving: {},
    winners: [],
  };
}
