// Choosing a move against a tell: every outcome of the round is weighed exactly, and what follows by the race.
import { contestOdds, pick, type Random } from '@monster-trainer/engine/core';
import { ANSWERS, type BattleAction, half, type Play, rivalMove } from '@monster-trainer/engine/trainer';
import { bestOf } from '../../core/best.ts';
import { chanceFrom, edgeOf, leadOf } from './edge.ts';
import { FIGHTING_MOVES, type Matchup, type Stance } from './matchup.ts';
import { attackSpread } from './means.ts';
import { captureChance, eachOutcome, type Position } from './outcomes.ts';

/** What the ends of a battle are worth. A loss is worth nothing. */
export interface Stakes {
  win: number;
  /** At least `win`. */
  caught: number;
  /** For keeping all of one's Health. */
  health: number;
}

export const THE_WIN_ALONE: Stakes = { win: 1, caught: 1, health: 0 };

/** Outcomes rarer than this are not weighed. */
const NEGLIGIBLE = 0.002;
/** What is left of a prize that is put off for a round. It keeps a bot that is sure to win from dawdling. */
const PATIENCE = 0.995;
/** The same for a catch, which each round puts at risk. */
const CATCH_PATIENCE = 0.92;

/** What a try is worth if it is made again and again, until it does something. */
const repeated = (gain: number, again: number): number => (CATCH_PATIENCE * gain) / (1 - CATCH_PATIENCE * again);

/** For each Health of the foe's, the share of a catch's worth that can be expected, given blows that may overshoot. */
function catchShares(matchup: Matchup, { stance, foeHealth }: Position): number[] {
  const { chances } = attackSpread(Math.min(stance.own.attacking, 8), half(Math.min(stance.foe.defending, 8)));
  const shares = [0];
  for (let health = 1; health <= foeHealth; health++) {
    const chance = captureChance(matchup, stance, health);
    const weakened = chances.reduce((sum, odds, damage) => sum + odds * (shares[health - damage] ?? 0), 0);
    shares.push(Math.max(repeated(chance, 1 - chance), repeated(weakened, chances[0] ?? 0)));
  }
  return shares;
}

/** What the foe may really do. */
function foeMoves({ rulings, kind, own }: Matchup, tell: BattleAction, move: BattleAction): [BattleAction, number][] {
  if (kind === 'wild') return [[tell, 1]];
  const moves: [BattleAction, number][] = [];
  for (let face = 1; face <= 6; face++) {
    const met = rivalMove(rulings, tell, own.fame, move, face).move;
    const known = moves.find(([other]) => other === met);
    if (known) known[1] += 1 / 6;
    else moves.push([met, 1 / 6]);
  }
  return moves;
}

export const obeys = ({ training }: Matchup, { own }: Stance): number =>
  1 - contestOdds(own.wildness, half(training)).win;

function valuer(matchup: Matchup, position: Position, tell: BattleAction, stakes: Stakes): (play: Play) => number {
  const perHealth = stakes.health / matchup.own.stats.health;
  const shares = stakes.caught > stakes.win ? catchShares(matchup, position) : [];
  const against = (move: BattleAction | null, extra: number, met: BattleAction) => {
    let sum = 0;
    let weight = 0;
    eachOutcome(matchup, position, move, extra, met, NEGLIGIBLE, (chance, stance, health, foeHealth, ending) => {
      weight += chance;
      if (health === 0) return;
      if (ending) sum += chance * (perHealth * health + (ending === 'caught' ? stakes.caught : 0));
      else if (foeHealth === 0) sum += chance * (perHealth * health + stakes.win);
      else {
        const edge = edgeOf(matchup, stance);
        const kept = Math.max(health / 3, health - foeHealth * Math.exp(-edge));
        const prize = stakes.win + (stakes.caught - stakes.win) * (shares[foeHealth] ?? 0) + perHealth * kept;
        sum += chance * PATIENCE * chanceFrom(leadOf(edge, health, foeHealth)) * prize;
      }
    });
    return sum / weight;
  };
  const obedience = obeys(matchup, position.stance);
  return ({ type, wild }) => {
    let value = 0;
    for (const [met, chance] of foeMoves(matchup, tell, type)) {
      const made = against(type, wild ? position.stance.own.wildness : 0, met);
      value += chance * (wild ? obedience * made + (1 - obedience) * against(null, 0, met) : made);
    }
    return value;
  };
}

/** The fighting moves that a manner allows. */
export function allowedMoves({ manner }: Matchup, { own }: Stance, tell: BattleAction | null): BattleAction[] {
  if (manner === 'attack') return ['attack'];
  if (manner === 'textbook' && tell) return [ANSWERS[tell]];
  return FIGHTING_MOVES.slice(0, own.specialAttack ? 4 : 3);
}

export function bestPlay(
  matchup: Matchup,
  position: Position,
  tell: BattleAction,
  stakes: Stakes,
  random: Random,
): Play {
  const { stance } = position;
  const value = valuer(matchup, position, tell, stakes);
  const moves = allowedMoves(matchup, stance, tell);
  const mayGoWild = (type: BattleAction) => type !== 'guard' && stance.own.wildness > 0;
  const playsOf = (type: BattleAction): Play[] => (mayGoWild(type) ? [{ type }, { type, wild: true }] : [{ type }]);
  const ways: Play[] = matchup.kind === 'wild' ? [{ type: 'capture' }] : [];
  if (stakes.health > 0) ways.push({ type: 'escape' });
  if (matchup.manner !== 'random') return bestOf([...moves.flatMap(playsOf), ...ways], value).item;
  // It may still choose to Capture or Escape, but before it knows which move it would have drawn.
  const drawn = moves.map((type) => bestOf(playsOf(type), value));
  const mean = drawn.reduce((sum, { score }) => sum + score / drawn.length, 0);
  return bestOf([pick(random, drawn).item, ...ways], (play) => (ways.includes(play) ? value(play) : mean)).item;
}
