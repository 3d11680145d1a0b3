// A grid holds a position's worth for every pair of Healths: a row for each of the home side's, from 0.
import type { Side } from '@monster-trainer/engine/trainer';

export type Grid = Float32Array;

/** Sets `into` to the worth of an Attack by `side`, given the worths of the positions that follow it. */
export function afterAttack(into: Grid, next: Grid, width: number, side: Side, margins: number[], extra: number): void {
  const stride = side === 'home' ? 1 : width;
  const most = margins.length;
  let hits = 0;
  for (const chance of margins) hits += chance;
  for (let row = 1, start = width; start < next.length; row++, start += width) {
    for (let column = 1; column < width; column++) {
      const cell = start + column;
      const health = side === 'home' ? column : row;
      const survivable = Math.min(most, health - 1 - extra);
      let worth = (1 - hits) * (next[cell] as number);
      let fells = hits;
      for (let margin = 0, at = cell - (1 + extra) * stride; margin < survivable; margin++, at -= stride) {
        const chance = margins[margin] as number;
        worth += chance * (next[at] as number);
        fells -= chance;
      }
      into[cell] = worth + fells * (next[cell - health * stride] as number);
    }
  }
}

export function addShare(into: Grid, share: number, grid: Grid): void {
  for (let cell = 0; cell < into.length; cell++) into[cell] = (into[cell] as number) + share * (grid[cell] as number);
}

/** Keeps whichever worth `side` prefers. */
export function keepBest(into: Grid, grid: Grid, side: Side): void {
  const sign = side === 'home' ? 1 : -1;
  for (let cell = 0; cell < into.length; cell++) {
    if (sign * ((grid[cell] as number) - (into[cell] as number)) > 0) into[cell] = grid[cell] as number;
  }
}

export function copyCells(into: Grid, grid: Grid, cells: number[]): void {
  for (const cell of cells) into[cell] = grid[cell] as number;
}

/** The last hit of a fierce battle deals about this much more than it needs to. */
const OVERKILL = 2;

/** A rough worth for a race of Attacks, from the mean damage of each side. The home side is next. */
export function judgeRace(into: Grid, ends: Grid, width: number, dealt: number, taken: number, rounds: number): void {
  into.set(ends);
  for (let row = 1, start = width; start < into.length; row++, start += width) {
    const lasts = Math.min(rounds, (row + OVERKILL) / taken + 0.5);
    for (let column = 1; column < width; column++) {
      const odds = (lasts * dealt) / (column + OVERKILL);
      const share = 1 - 1 / (1 + odds * odds * Math.sqrt(odds));
      into[start + column] = share * ((ends[start] as number) - 0.3 * (ends[start + 1] as number));
    }
  }
}
