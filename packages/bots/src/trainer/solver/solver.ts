// Solving a battle by dynamic programming over the exact odds, backwards from its last round. The home side takes its
// best action. A wild Monster or a rival follows the engine's own tactics, and a duel's defender does the worst it can.
import {
  type Battle,
  type BattleAction,
  type Fighter,
  type Rulings,
  rivalTactics,
  type Side,
  wildTactics,
} from '@monster-trainer/engine/trainer';
import { addShare, afterAttack, copyCells, type Grid, judgeRace, keepBest } from './grid.ts';
import { capturesOf, forgone, type Moves, movesOf, stanceKey } from './stance.ts';

/** What the home side plays for, besides a win, which is worth 1. */
export interface Stakes {
  /** Each point of Health that it has left at the end. */
  health: number;
  /** Catching the wild Monster, on top of the win. */
  capture: number;
}

export const THE_WIN_ALONE: Stakes = { health: 0, capture: 0 };

interface Stance {
  battle: Battle;
  home: Moves;
  away: Moves;
  captures: number[];
  /** The worth of each way of ending. Its first row and column are those of every grid. */
  ends: Grid;
  /** Before and from the fierce round: the cells in which the opposition takes each action. */
  tactics: (Map<BattleAction, number[]> | undefined)[];
  grids: (Grid | undefined)[];
}

/** Looking ahead, a player's Outflank is not followed when it is less likely to work than this. */
const LEAST_OUTFLANK = 0.08;
/** For a quick answer, a Special attack that is still unused after this round is taken to be given up. */
const LAST_SPECIAL_ROUND = 3;
const GRIDS_A_BLOCK = 32;

/** The home side's action in round N is ply 2N, and the away side's next one is ply 2N + 1. */
const plyOf = ({ round, first, next }: Battle): number => 2 * round + (next === 'home' ? 0 : first === 'home' ? 1 : -1);

/** One pair of fighters, solved as far as has been asked. No answer depends on what was asked before. */
export class Solver {
  readonly #stances = new Map<number, Stance>();
  readonly #width: number;
  readonly #cells: number;
  readonly #quick: boolean;
  readonly #scratch: Grid;
  #block: Grid = new Float32Array(0);

  constructor(
    private readonly rulings: Rulings,
    private readonly opening: Battle,
    private readonly stakes: Stakes,
    /** The last round that is followed, for a quick answer. After it the battle is judged as a race of Attacks. */
    private readonly horizon: number,
  ) {
    this.#width = opening.away.monster.health + 1;
    this.#cells = this.#width * (opening.home.monster.health + 1);
    this.#quick = horizon < rulings.lastBattleRound;
    this.#scratch = this.#newGrid();
  }

  /** Whether its grids have room for these Healths. */
  covers({ home, away }: Battle): boolean {
    const fits = (now: Fighter, then: Fighter) => now.monster.health <= then.monster.health;
    return fits(home, this.opening.home) && fits(away, this.opening.away);
  }

  /** The home side's expected worth from a position. */
  worth(battle: Battle): number {
    return this.#grid(this.#stance(battle), plyOf(battle), battle.first)[this.#cell(battle)] ?? 0;
  }

  /** The home side's expected worth after each action that is open to whoever is next. Attack comes first. */
  worths(battle: Battle): [BattleAction, number][] {
    const stance = this.#stance(battle);
    const actions: BattleAction[] = ['attack'];
    if (stance[battle.next].specialAttack.length > 0) actions.push('specialAttack');
    if (stance[battle.next].outflank.length > 0) actions.push('outflank');
    if (battle.kind === 'wild' && battle.next === 'home') actions.push('capture');
    // A duel's defender keeps no wounds, and so has nothing to run from.
    if (battle.next === 'home') actions.push('escape');
    return actions.map((action) => {
      const worths = this.#after(action, stance, plyOf(battle), battle.first, this.#scratch);
      return [action, worths[this.#cell(battle)] ?? 0];
    });
  }

  #cell({ home, away }: Battle): number {
    return home.monster.health * this.#width + away.monster.health;
  }

  /** Cut from a block, since a typed array of its own costs more than filling it does. */
  #newGrid(): Grid {
    if (this.#block.length === 0) this.#block = new Float32Array(this.#cells * GRIDS_A_BLOCK);
    const grid = this.#block.subarray(0, this.#cells);
    this.#block = this.#block.subarray(this.#cells);
    return grid;
  }

  #stance(battle: Battle): Stance {
    const key = stanceKey(battle);
    const known = this.#stances.get(key);
    if (known) return known;
    const { rulings, stakes } = this;
    const unhurt = { ...battle, away: { ...battle.away, monster: this.opening.away.monster } };
    const captures = battle.kind === 'wild' ? capturesOf(rulings, unhurt) : [];
    const ends = this.#newGrid();
    for (let health = 1, start = this.#width; start < ends.length; health++, start += this.#width) {
      ends.fill(health * stakes.health, start, start + this.#width);
      ends[start] = health * stakes.health + 1 + (captures[0] ?? 0) * stakes.capture;
    }
    const quick = this.#quick;
    const [home, away] = [movesOf(rulings, battle, 'home', quick), movesOf(rulings, battle, 'away', quick)];
    const stance = { battle, home, away, captures, ends, tactics: [], grids: [] };
    this.#stances.set(key, stance);
    return stance;
  }

  #tactics(stance: Stance, round: number): Map<BattleAction, number[]> {
    const { rulings } = this;
    const phase = round >= rulings.fierceRound ? 1 : 0;
    const known = stance.tactics[phase];
    if (known) return known;
    const battle = { ...stance.battle, round };
    const choose = battle.kind === 'wild' ? wildTactics(rulings, battle) : rivalTactics(rulings, battle, 'away');
    const cells = new Map<BattleAction, number[]>();
    for (let cell = this.#width; cell < this.#cells; cell++) {
      const action = cell % this.#width ? choose(cell % this.#width, Math.floor(cell / this.#width)) : 'attack';
      if (action !== 'attack' && !cells.get(action)?.push(cell)) cells.set(action, [cell]);
    }
    stance.tactics[phase] = cells;
    return cells;
  }

  /** Fills `into` with the worth of taking an action at a ply. */
  #after(action: BattleAction, stance: Stance, ply: number, first: Side, into: Grid): Grid {
    const { rulings, stakes } = this;
    const side = ply % 2 === 0 ? 'home' : 'away';
    const moves = stance[side];
    if (action === 'specialAttack' || action === 'outflank') {
      const grids = moves[action].map(({ to }) => this.#grid(this.#stance(to), ply + 1, first));
      into.fill(0);
      for (const [index, { chance }] of moves[action].entries()) addShare(into, chance, grids[index] as Grid);
      return into;
    }
    const next = this.#grid(stance, ply + 1, first);
    if (action === 'attack') {
      const extra = roundOf(ply, first) >= rulings.fierceRound ? rulings.fierceDamage : 0;
      afterAttack(into, next, this.#width, side, moves.margins, extra);
      return into;
    }
    const prize = action === 'capture' ? 1 + stakes.capture : 0;
    for (let column = 1; column < this.#width; column++) {
      const chance = action === 'capture' ? (stance.captures[column] ?? 0) : moves.escape;
      for (let cell = column; cell < this.#cells; cell += this.#width) {
        into[cell] = chance * (prize + (stance.ends[cell] as number)) + (1 - chance) * (next[cell] as number);
      }
    }
    return into;
  }

  /** What a player might do in place of an Attack. An Escape is weighed only when it is at hand. */
  #alternatives(stance: Stance, side: Side): BattleAction[] {
    const { specialAttack, outflank } = stance[side];
    const actions: BattleAction[] = [];
    if (specialAttack.length > 0) actions.push('specialAttack');
    if ((outflank[0]?.chance ?? 0) >= LEAST_OUTFLANK) actions.push('outflank');
    if (side === 'home' && stance.captures.length > 0) actions.push('capture');
    return actions;
  }

  #grid(stance: Stance, ply: number, first: Side): Grid {
    const { fierceRound, lastBattleRound } = this.rulings;
    if (ply > 2 * lastBattleRound) return stance.ends;
    // Who went first matters only to which ply is the first fierce one, so the two share all the plies after that.
    const slot = 2 * ply + (first === 'away' && ply < 2 * fierceRound ? 1 : 0);
    const known = stance.grids[slot];
    if (known) return known;
    stance.grids[slot] = this.#solve(stance, ply, first);
    return stance.grids[slot];
  }

  #solve(stance: Stance, ply: number, first: Side): Grid {
    const side = ply % 2 === 0 ? 'home' : 'away';
    const round = roundOf(ply, first);
    if (ply > 2 * this.horizon + 1) return this.#race(stance);
    const unused = stance.home.specialAttack.length + stance.away.specialAttack.length > 0;
    if (this.#quick && unused && ply > 2 * LAST_SPECIAL_ROUND + 1) {
      return this.#grid(this.#stance(forgone(stance.battle)), ply, first);
    }
    const grid = this.#after('attack', stance, ply, first, this.#newGrid());
    if (side === 'home' || stance.battle.kind === 'duel') {
      for (const action of this.#alternatives(stance, side)) {
        keepBest(grid, this.#after(action, stance, ply, first, this.#scratch), side);
      }
    } else {
      for (const [action, cells] of this.#tactics(stance, round)) {
        copyCells(grid, this.#after(action, stance, ply, first, this.#scratch), cells);
      }
    }
    grid.fill(0, 0, this.#width);
    for (let cell = this.#width; cell < this.#cells; cell += this.#width) grid[cell] = stance.ends[cell] as number;
    return grid;
  }

  #race({ home, away, ends }: Stance): Grid {
    const { fierceDamage, lastBattleRound } = this.rulings;
    const damage = ({ margins }: Moves) =>
      margins.reduce((sum, chance, at) => sum + chance * (at + 1 + fierceDamage), 0);
    const grid = this.#newGrid();
    judgeRace(grid, ends, this.#width, damage(home), damage(away), lastBattleRound - this.horizon);
    return grid;
  }
}

const roundOf = (ply: number, first: Side): number => (first === 'home' ? Math.floor(ply / 2) : Math.ceil(ply / 2));
