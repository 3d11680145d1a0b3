// Making wild Monsters and rival Trainers, step by step as printed.
import { type Roller, rollOn, rollOne } from '../../core/dice.ts';
import type { Find, Game, Titleholder, WaitingRival } from '../game.ts';
import { changedMonster, LOOKS, type Monster, SPECIALS, STATS, TYPES, UNTRIED } from '../monster.ts';
import { monsterName, rivalName } from './names.ts';

const rollLook = (roll: Roller): number => rollOne(roll, LOOKS) - 1;

function rollMonster(roll: Roller, id: string, base: number): Monster {
  const [attacking = 0, defending = 0, dashing = 0, health = 0, wildness = 0, dice = 0] = roll(STATS.length, 6).map(
    (die) => die + base,
  );
  const stats = { attacking, defending, dashing, health, wildness, special: dice };
  const type = rollOn(roll, TYPES, 6);
  const special = rollOn(roll, SPECIALS, 10);
  const look = rollLook(roll);
  const name = monsterName({ type, look, stats });
  return { id, name, type, special, look, base, stats, health, ...UNTRIED, lore: null };
}

export const rollWild = (roll: Roller, id: string, base = rollOne(roll, 6)): Monster => rollMonster(roll, id, base);

export function rollRival(roll: Roller, id: string, place: number, until: number): WaitingRival {
  const lead = rollOne(roll, 6);
  const trainingDie = rollOne(roll, 6);
  const monster = rollMonster(roll, id, 0);
  const look = rollLook(roll);
  return { name: rivalName(look), look, lead, trainingDie, monster, place, until };
}

/** A Monster of bare dice, as it is for a rival of a Rank. */
function ranked(bare: Monster, rank: number): Monster {
  const dice = bare.stats;
  const stats = {
    attacking: dice.attacking + rank,
    defending: dice.defending + rank,
    dashing: dice.dashing + rank,
    health: dice.health + rank,
    wildness: Math.max(0, dice.wildness - rank),
    special: dice.special + rank,
  };
  const monster = changedMonster(bare, { stats, health: stats.health });
  monster.base = rank;
  return monster;
}

/** A rival as a player of a Rank meets them. */
export function rivalFor({ options }: Pick<Game, 'options'>, waiting: WaitingRival, playerRank: number): Find {
  const { name, look, lead, trainingDie, monster, place, until } = waiting;
  const rank = Math.min(options.champion, playerRank + lead);
  return { monster: ranked(monster, rank), rival: { name, look, rank, training: trainingDie + rank }, place, until };
}

export function rollTitleholder(roll: Roller, rank: number, legs: number): Titleholder {
  const training = rollOne(roll, 6) + rank;
  const team = Array.from({ length: legs }, (_, leg) => ranked(rollMonster(roll, `title.${leg}`, 0), rank));
  const look = rollLook(roll);
  return { rival: { name: rivalName(look), look, rank, training }, team };
}
