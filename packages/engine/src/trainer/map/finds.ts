// Whoever stands on the map, as one Trainer would meet them.
import { stepsFrom } from '../../core/map.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { type Find, type Game, trainerOf } from '../game.ts';
import { rivalFor } from '../setup/opposition.ts';
import { awaitsTitle } from '../turn/standing.ts';

/** Whether a find stands on the map for everyone, and is not one turn's own. */
export const isStanding = (game: Game, { monster }: Pick<Find, 'monster'>): boolean =>
  monster.id in game.sighted || monster.id in game.rivals;

export const legendOf = (game: Game): Find | undefined =>
  Object.values(game.sighted).find(({ monster }) => monster.legendary);

/** Those within so many steps who would battle a seat. A rival will not, once it holds their city's pennant. */
export function findsWithin(game: Game, seat: SeatId, steps: number): Find[] {
  const trainer = trainerOf(game, seat);
  const distances = stepsFrom(game.map, trainer.place);
  const isNear = ({ place }: { place: number }) => (distances.get(place) ?? steps) <= steps;
  const rivals = awaitsTitle(game, trainer) ? [] : Object.values(game.rivals);
  return [
    ...rivals
      .filter((rival) => isNear(rival) && !trainer.pennants.includes(rival.place))
      .map((rival) => rivalFor(game, rival, trainer.rank)),
    ...Object.values(game.sighted).filter(isNear),
  ];
}

export const standingFinds = (game: Game, seat: SeatId): Find[] => findsWithin(game, seat, Number.POSITIVE_INFINITY);
