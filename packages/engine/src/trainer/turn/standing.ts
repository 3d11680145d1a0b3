// Where a Trainer stands: the positions and Ranks that duels go by, and how near the title is.
import type { SeatId } from '../../core/ruleset.ts';
import { type Game, type Standing, type Trainer, trainerOf } from '../game.ts';
import { isAble } from '../monster.ts';

export const presentStanding = ({ place, rank, team }: Trainer): Standing => ({ place, rank, able: team.some(isAble) });

/** All at once, a latecomer has no standing until their first round begins. */
export const standingOf = (game: Game, seat: SeatId): Standing | undefined =>
  game.options.pace === 'inTurn' ? presentStanding(trainerOf(game, seat)) : game.roundStart[seat];

export const titleLegs = ({ rulings, options }: Pick<Game, 'rulings' | 'options'>): number =>
  options.champion <= rulings.shortTitleUpTo ? rulings.shortTitleLegs : rulings.titleLegs;

/** The highest Rank that ordinary rivals can give. */
export const topRank = ({ options }: Game): number => options.champion - (options.titleMatch ? 1 : 0);

/** Whether only the title match is left, so that ordinary rivals will not battle. */
export const awaitsTitle = (game: Game, { rank }: Pick<Trainer, 'rank'>): boolean =>
  game.options.titleMatch && rank >= topRank(game);
