// Whether a wild legamon is worth having, and when to throw which block.
import { catchChance, ITEMS, type ItemId, isWild, type Legamon, throwAt } from '@monster-trainer/engine/ichi';
import { openCommands } from '../allowed.ts';
import type { Position } from './position.ts';

/** A smaller team takes any help that it can get. */
const SMALL_TEAM = 3;
const WORTH_A_BLOCK = 0.3;
/** The levels by which a catch must beat the weakest of a full team. */
const WORTH_A_SWAP = 3;

/** A legamon that heals itself may never be worn right down, so after this many rounds it is as weak as it will get. */
const PATIENCE = 7;

export function isWorthHaving({ battle, rulings, own: { team }, foe, keen, playerView }: Position): boolean {
  if (!isWild(battle)) return false;
  const weakest = Math.min(...team.map(({ level }) => level));
  if (team.length >= rulings.teamSize) return keen && foe.level >= weakest + WORTH_A_SWAP;
  // A party's XP goes to the legamon of lowest level, so there even a weak one soon earns its place.
  if (keen || team.length < SMALL_TEAM || playerView.own.party) return true;
  return foe.level > weakest || (foe.level === weakest && team.every(({ species }) => species !== foe.species));
}

function chanceWith(item: ItemId, wild: Pick<Legamon, 'level' | 'hp' | 'stamina' | 'focus'>): number {
  const thrown = throwAt(item, wild);
  return thrown ? catchChance(thrown) : 0;
}

/** The block to throw now, 'weaken' if the chance will get better, or null if no catch is on. */
export function catching(position: Position): ItemId | 'weaken' | null {
  const { foe, playerView, cautious, battle, chance } = position;
  if (cautious || !isWorthHaving(position)) return null;
  let best: { item: ItemId; now: number; score: number } | null = null;
  let atBest = 0;
  for (const { item } of openCommands(playerView, 'throwBlock')) {
    const now = chanceWith(item, foe);
    // Of two blocks that are about as good, the cheaper.
    const score = now - ITEMS[item].price / 2000;
    if (!best || score > best.score) best = { item, now, score };
    atBest = Math.max(atBest, chanceWith(item, { ...foe, hp: 1 }));
  }
  if (!best || atBest < WORTH_A_BLOCK) return null;
  const pressed = battle.kind === 'angry' && (chance < 0.75 || position.able.every(({ hp }) => hp <= 6));
  if (pressed) return best.now > Math.max(chance, WORTH_A_BLOCK) ? best.item : null;
  if (foe.hp === 1 || best.now >= 0.8 * atBest) return best.item;
  if (battle.round <= PATIENCE) return 'weaken';
  return best.now >= WORTH_A_BLOCK ? best.item : null;
}
