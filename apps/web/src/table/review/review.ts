// A game gone over: how each player stood as it went on, and the moments that mattered.
import type { Counter, SeatId } from '@monster-trainer/engine/core';

export interface ReviewedPlayer {
  seat: SeatId;
  name: string;
  counter: Counter;
  won: boolean;
}

/** A point on the chart. A seat with no value had not joined yet. */
export interface ChartPoint {
  move: number;
  /** The round or the month, which marks the axis. */
  chapter: string;
  when: string;
  values: Record<SeatId, number>;
}

export interface TurningPoint {
  /** Its place among the stops, and the move that shows it best. */
  stop: number;
  move: number;
  seat: SeatId | null;
  what: string;
  effect: string;
  good: boolean;
}

export interface Review {
  /** What the values are, how to read them, and where the axis is ruled, from the foot up. */
  measure: { name: string; note: string; ticks: number[]; word(value: number): string };
  players: ReviewedPlayer[];
  stops: ChartPoint[];
  turningPoints: TurningPoint[];
}
