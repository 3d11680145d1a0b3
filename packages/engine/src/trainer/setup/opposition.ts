// Making wild Monsters and rival Trainers, step by step as printed.
import { type Roller, rollOn, rollOne } from '../../core/dice.ts';
import type { Find } from '../game.ts';
import { LOOKS, type Monster, SPECIALS, TYPES } from '../monster.ts';
import { monsterName, rivalName } from './names.ts';

const rollLook = (roll: Roller): number => rollOne(roll, LOOKS) - 1;

function rollMonster(roll: Roller, id: string, base: number, wildness: (die: number) => number): Monster {
  const d6 = () => rollOne(roll, 6);
  const stats = {
    attacking: d6() + base,
    defending: d6() + base,
    dashing: d6() + base,
    health: d6() + base,
    wildness: wildness(d6()),
    special: d6() + base,
  };
  const type = rollOn(roll, TYPES, 6);
  const special = rollOn(roll, SPECIALS, 10);
  const look = rollLook(roll);
  const name = monsterName({ type, look, stats });
  return { id, name, type, special, look, base, stats, health: stats.health, marks: 0, lore: null };
}

export function rollWild(roll: Roller, id: string): Find {
  const base = rollOne(roll, 6);
  return { monster: rollMonster(roll, id, base, (die) => die + base), rival: null, left: false };
}

export function rollRival(roll: Roller, id: string, playerRank: number, champion: number): Find {
  const rank = Math.min(champion, rollOne(roll, 6) + playerRank);
  const training = rollOne(roll, 6) + rank;
  const monster = rollMonster(roll, id, rank, (die) => Math.max(0, die - rank));
  const look = rollLook(roll);
  return { monster, rival: { name: rivalName(look), look, rank, training }, left: false };
}
