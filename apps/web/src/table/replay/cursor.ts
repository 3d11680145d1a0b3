// Which move of a replay is on screen, and the ways of changing that.
import type { Shapes } from '@monster-trainer/engine/core';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Playback } from '../../stage/playback.ts';
import type { ArrivingReplay } from './arrival.ts';

const PAUSE_BETWEEN_MOVES_MS = 300;
const LOGGED_MOVES = 60;

/** A replay's frames, and how its game shows them. */
export interface ReplayDisplay<G extends Shapes> {
  replay: ArrivingReplay<G>;
  playback: Playback;
  /** Shows a frame at once, with a log of those that led to it. */
  jump(frame: ReplayFrame<G>, history: ReplayFrame<G>[]): void;
  /** Animates the move that led to a frame. */
  play(frame: ReplayFrame<G>): void;
}

export interface ReplayCursor {
  at: number;
  /** A move that has been asked for, and is gone to when it arrives. */
  awaited: number | null;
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

/** It starts at the move `linked`, which must have arrived. */
export function useReplayCursor<G extends Shapes>(
  { replay, playback, jump, play }: ReplayDisplay<G>,
  { first, linked }: { first: number; linked: number },
): ReplayCursor {
  const { frames, reached, last, problem } = replay;
  const [at, setAt] = useState(linked);
  const [awaited, setAwaited] = useState<number | null>(null);
  const [playing, setPlaying] = useState(false);
  const pause = () => setPlaying(false);

  const seek = (move: number) => {
    const to = Math.max(first, Math.min(problem ? reached : last, move));
    const frame = frames[to];
    setAwaited(frame ? null : to);
    if (!frame) return;
    jump(frame, frames.slice(Math.max(0, to - LOGGED_MOVES), to + 1));
    setAt(to);
  };
  const animate = (move: number) => {
    const frame = frames[move];
    playback.skip();
    setAwaited(null);
    if (!frame) return pause();
    play(frame);
    setAt(move);
  };
  /** The next move is on its way. */
  const early = at === reached && at < last && !problem;
  const next = () => (early ? seek(at + 1) : animate(at + 1));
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
  useEffect(() => {
    if (awaited !== null) seek(awaited);
  }, [replay.frames, problem]);
  const busy = playback.busy.value || early || awaited !== null;
  useEffect(() => {
    if (!playing || busy) return;
    const timer = setTimeout(next, PAUSE_BETWEEN_MOVES_MS);
    return () => clearTimeout(timer);
  }, [playing, busy, at]);

  return { at, awaited, first, last, playing, seek, next, show, togglePlay, pause };
}
