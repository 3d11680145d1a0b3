// Who came where in a finished game, and which of their Monsters did most.
import type { Game, Trainer } from './game.ts';
import type { Monster } from './monster.ts';

/** Winners first, then by Rank. Those who resigned come last. Equals share a place. */
export function standings(game: Game): { trainer: Trainer; place: number }[] {
  const score = ({ seat, rank }: Trainer) =>
    (game.winners.includes(seat) ? 200 : game.order.includes(seat) ? 100 : 0) + rank;
  const trainers = Object.values(game.trainers).sort((a, b) => score(b) - score(a));
  return trainers.map((trainer) => ({
    trainer,
    place: 1 + trainers.findIndex((other) => score(other) === score(trainer)),
  }));
}

export interface TeamMember {
  monster: Monster;
  /** The leg of the title match that it won, from 1. */
  leg: number | null;
}

const might = ({ stats }: Monster): number => stats.attacking + stats.defending + stats.health;

/** The winners of the title match's legs come first, the last leg's at their head, and then those with the most wins. */
export function teamByMerit({ team, legs }: Trainer): TeamMember[] {
  return team
    .map((monster) => ({ monster, leg: legs.findIndex((won) => won.monster === monster.id) + 1 || null }))
    .sort(
      (a, b) => (b.leg ?? 0) - (a.leg ?? 0) || b.monster.wins - a.monster.wins || might(b.monster) - might(a.monster),
    );
}
