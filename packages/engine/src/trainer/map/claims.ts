// What turns do to the map, and who gets a Monster that several players caught in one round.
import { rollOn, TABLE_STREAM } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Claim, Find, Game, Trainer } from '../game.ts';
import { changedMonster, type Monster } from '../monster.ts';
import type { Move } from '../move.ts';
import { PRINTED } from '../rulings.ts';
import { nearestHabitat, sightedPlaces } from './habitats.ts';

export function claim(move: Move, seat: SeatId, change: Partial<Claim>): void {
  move.set('claims', seat, { sighted: [], beaten: null, caught: false, ...move.game.claims[seat], ...change });
}

/** A wild Monster as it joins a team: healed, half as wild, and with the marks of its Trainer's Ranks. */
export function tamed({ rulings }: Pick<Game, 'rulings'>, { rank }: Pick<Trainer, 'rank'>, wild: Monster): Monster {
  return changedMonster(wild, {
    stats: { ...wild.stats, wildness: Math.ceil(wild.stats.wildness / rulings.caughtWildnessDivisor) },
    health: wild.stats.health,
    marks: (rank - PRINTED.startingRank) * rulings.rankMarks + (wild.legendary ? rulings.legendMarks : 0),
  });
}

export function joinTeam(move: Move, seat: SeatId, { monster, place }: Find): void {
  const trainer = move.trainer(seat);
  const caught = tamed(move.game, trainer, monster);
  const { id, name, marks, legendary } = caught;
  move.changeTrainer(seat, { team: [...trainer.team, caught] });
  move.tell({ type: 'joinedTeam', seat, id, name, marks, legendary, place });
}

/** It joins the lowest Rank, and a die settles a tie. */
function awardCatch(move: Move, find: Find, catchers: SeatId[]): void {
  const lowest = Math.min(...catchers.map((seat) => move.trainer(seat).rank));
  const tied = catchers.filter((seat) => move.trainer(seat).rank === lowest);
  const to = tied.length > 1 ? rollOn(move.roller(TABLE_STREAM), tied) : tied[0];
  if (to === undefined) return;
  joinTeam(move, to, find);
  for (const seat of catchers) if (seat !== to) move.tell({ type: 'lostCatch', seat, name: find.monster.name, to });
}

function removeBeaten(move: Move, id: string, catchers: SeatId[]): void {
  const find = move.game.sighted[id];
  if (find && catchers.length > 0) awardCatch(move, find, catchers);
  // A legendary that is only knocked out roams on.
  if (catchers.length > 0 || !find?.monster.legendary) move.remove('sighted', id);
  move.remove('rivals', id);
}

/** One whose card has been taken meanwhile moves to the next of its terrain, or leaves if there is none. */
function sight(move: Move, find: Find): void {
  const { map, round, rulings } = move.game;
  const taken = sightedPlaces(move.game);
  const place = nearestHabitat(map, find.place, find.monster.type, taken);
  if (!taken.has(place))
    move.set('sighted', find.monster.id, { ...find, place, until: round + rulings.sightingRounds });
}

export function settleClaims(move: Move): void {
  const { order, claims } = move.game;
  const made = order.flatMap((seat) => (claims[seat] ? { seat, ...claims[seat] } : []));
  if (made.length === 0) return;
  move.game.claims = {};
  for (const id of new Set(made.flatMap(({ beaten }) => beaten ?? []))) {
    const catchers = made.filter(({ beaten, caught }) => caught && beaten === id).map(({ seat }) => seat);
    removeBeaten(move, id, catchers);
  }
  for (const find of made.flatMap(({ sighted }) => sighted)) sight(move, find);
}
