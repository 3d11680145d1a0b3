// The positions and Ranks that duels go by.
import type { SeatId } from '../../core/ruleset.ts';
import { type Game, type Standing, type Trainer, trainerOf } from '../game.ts';
import { isAble } from '../monster.ts';

export const presentStanding = ({ place, rank, team }: Trainer): Standing => ({ place, rank, able: team.some(isAble) });

/** All at once, a latecomer has no standing until their first round begins. */
export const standingOf = (game: Game, seat: SeatId): Standing | undefined =>
  game.options.pace === 'inTurn' ? presentStanding(trainerOf(game, seat)) : game.roundStart[seat];
