// How wild Monsters and rivals choose their moves, and what they give away.
import type { Monster } from '../monster.ts';
import type { Rulings } from '../rulings.ts';
import { type Battle, isSpecialAttack, type Side } from './battle.ts';
import { BATTLE_ACTIONS, type BattleAction, type Bluff } from './commands.ts';

/** The textbook answer to each move. Nothing stops a Capture, so its answer is only to strike first. */
export const ANSWERS: Record<BattleAction, BattleAction> = {
  attack: 'guard',
  guard: 'outflank',
  outflank: 'attack',
  specialAttack: 'attack',
  capture: 'attack',
  escape: 'outflank',
};

export const beats = (move: BattleAction, other: BattleAction): boolean =>
  ANSWERS[other] === move || (other === 'guard' && (move === 'specialAttack' || move === 'capture'));

/** The move for each face of a d6. A Monster with no Special attack makes its first move instead. */
export const TEMPERAMENTS = {
  fierce: ['attack', 'attack', 'attack', 'guard', 'outflank', 'specialAttack'],
  stubborn: ['guard', 'guard', 'guard', 'attack', 'outflank', 'specialAttack'],
  skittish: ['outflank', 'outflank', 'outflank', 'attack', 'guard', 'specialAttack'],
} as const satisfies Record<string, readonly BattleAction[]>;
export type Temperament = keyof typeof TEMPERAMENTS;

/** It follows from the best of Attacking, Defending and Dashing, the earlier winning a tie. */
export function temperamentOf({ stats: { attacking, defending, dashing } }: Pick<Monster, 'stats'>): Temperament {
  if (attacking >= defending && attacking >= dashing) return 'fierce';
  return defending >= dashing ? 'stubborn' : 'skittish';
}

/** The away side's tell for each face of a d6. */
export function tellTable(rulings: Rulings, { kind, away: { monster } }: Battle): BattleAction[] {
  const temperament = temperamentOf(monster);
  const table = TEMPERAMENTS[temperament];
  const flees =
    kind === 'wild' && temperament === 'skittish' && monster.health * rulings.fleeHealthDivisor <= monster.stats.health;
  return table
    .map((move) => (move === 'specialAttack' && !isSpecialAttack(monster.special) ? table[0] : move))
    .map((move) => (flees && move === 'outflank' ? 'escape' : move));
}

/** What a rival really does, for a face of the d6 that they roll once the player has chosen. */
export function rivalMove(
  { feintFaces }: Rulings,
  tell: BattleAction,
  fame: number,
  players: BattleAction,
  face: number,
): { move: BattleAction; bluff: Bluff | null } {
  if (face <= feintFaces) return { move: ANSWERS[ANSWERS[tell]], bluff: 'feint' };
  const read = face <= feintFaces + fame && ANSWERS[players] !== tell;
  return read ? { move: ANSWERS[players], bluff: 'read' } : { move: tell, bluff: null };
}

/** The moves that a side could make, apart from going wild. */
export const movesOf = (battle: Battle, side: Side): BattleAction[] =>
  BATTLE_ACTIONS.filter((move) => {
    if (move === 'specialAttack') return isSpecialAttack(battle[side].monster.special);
    return move !== 'capture' || (battle.kind === 'wild' && side === 'home');
  });

export interface Likely {
  move: BattleAction;
  chance: number;
}

/** What the enemy of `side` may do if it makes a move, likeliest first. A player's fighting moves count as equally likely. */
export function likelyMoves(rulings: Rulings, battle: Battle, side: Side, own: BattleAction): Likely[] {
  const { tell, kind, home } = battle;
  const faces = [1, 2, 3, 4, 5, 6];
  const fighting = (move: BattleAction) => move !== 'escape' && move !== 'capture';
  const moves =
    side === 'away' || tell === null
      ? movesOf(battle, side === 'home' ? 'away' : 'home').filter(fighting)
      : faces.map((face) => (kind === 'wild' ? tell : rivalMove(rulings, tell, home.monster.fame, own, face).move));
  return [...new Set(moves)]
    .map((move) => ({ move, chance: moves.filter((other) => other === move).length / moves.length }))
    .sort((a, b) => b.chance - a.chance);
}
