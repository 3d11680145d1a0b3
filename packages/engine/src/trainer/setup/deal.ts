// Setting up: the map, the turn order, the Titleholder and whoever first stands on the map.
import { type Dice, draw, streamOf, TABLE_STREAM } from '../../core/dice.ts';
import { deal, isFaceCard } from '../../core/map.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Game } from '../game.ts';
import { restock } from '../map/restock.ts';
import { Move } from '../move.ts';
import type { Options } from '../options.ts';
import { RULINGS } from '../rulings.ts';
import { titleLegs } from '../turn/standing.ts';
import { rollTitleholder } from './opposition.ts';

export function dealGame(options: Options, seats: SeatId[], dice: Dice): Game {
  const roll = streamOf(dice, TABLE_STREAM);
  const rulings = { ...RULINGS };
  const map = deal(options, roll, (cards) => {
    const cities = cards.filter(isFaceCard).length;
    return cities >= rulings.leastCities && cards.length - cities >= rulings.leastWilderness;
  });
  const empty: Game = {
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
    sighted: {},
    rivals: {},
    rolled: 0,
    legendAppeared: false,
    titleholder: options.titleMatch ? rollTitleholder(roll, options.champion, titleLegs({ rulings, options })) : null,
    claims: {},
    offers: {},
    roundStart: {},
    winners: [],
  };
  const move = new Move(empty, dice);
  restock(move);
  return move.finish();
}
