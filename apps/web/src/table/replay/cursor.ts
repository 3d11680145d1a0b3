// Which move of a replay is on screen, and the ways of changing that.
import type { Shapes } from '@monster-trainer/engine/core';
import { BadReplay, type ReplayFrame } from '@monster-trainer/protocol/table';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { route } from '../../route.ts';
import type { Playback } from '../../stage/playback.ts';

const PAUSE_BETWEEN_MOVES_MS = 300;
const LOGGED_MOVES = 60;

/** A replay's frames, and how its game shows them. */
export interface ReplayDisplay<G extends Shapes> {
  frames: ReplayFrame<G>[];
  playback: Playback;
  /** Shows a frame at once, with a log of those that led to it. */
  jump(frame: ReplayFrame<G>, history: ReplayFrame<G>[]): void;
  /** Animates the move that led to a frame. */
  play(frame: ReplayFrame<G>): void;
}

export interface ReplayCursor {
  at: number;
  /** The move that started the game. Those before it were made in the lobby. */
  first: number;
  last: number;
  playing: boolean;
  /** Goes to a move without animating it. */
  seek(move: number): void;
  /** Animates the next move. */
  next(): void;
  /** Stops, and animates one move from the position before it. */
  show(move: number): void;
  togglePlay(): void;
  pause(): void;
}

/** It starts at the move in the address, if there is one. */
export function useReplayCursor<G extends Shapes>({ frames, playback, jump, play }: ReplayDisplay<G>): ReplayCursor {
  const first = frames.findIndex(({ table }) => table.game);
  if (first < 0) throw new BadReplay('That game has not started, so there is nothing to replay.');
  const last = frames.length - 1;
  const within = (move: number) => Math.max(first, Math.min(last, Math.trunc(move) || 0));
  const [linked] = useState(within(Number(route.peek().query.get('move'))));
  const [at, setAt] = useState(linked);
  const [playing, setPlaying] = useState(false);
  const pause = () => setPlaying(false);

  const seek = (move: number) => {
    const to = within(move);
    const frame = frames[to];
    if (frame) jump(frame, frames.slice(Math.max(0, to - LOGGED_MOVES), to + 1));
    setAt(to);
  };
  const animate = (move: number) => {
    const frame = frames[move];
    playback.skip();
    if (!frame) return pause();
    play(frame);
    setAt(move);
  };
  const next = () => animate(at + 1);
  const show = (move: number) => {
    pause();
    seek(move - 1);
    if (move > first) animate(move);
  };
  const togglePlay = () => {
    if (at === last) seek(first);
    setPlaying(!playing);
  };

  useLayoutEffect(() => {
    seek(linked - 1);
    return () => playback.dispose();
  }, []);
  // A link to a moment plays that move, once the stage is there to show it.
  useEffect(() => {
    if (linked > first) animate(linked);
  }, []);
  const busy = playback.busy.value;
  useEffect(() => {
    if (!playing || busy) return;
    const timer = setTimeout(next, PAUSE_BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [playing, busy, at]);

  return { at, first, last, playing, seek, next, show, togglePlay, pause };
}
