import { type Build, offered } from '@monster-trainer/engine/trainer';
import { useEffect, useRef } from 'preact/hooks';
import { useDraft } from '../../../../ui/draft.ts';
import type { PlayerSeat } from '../player-seat.ts';
import { completed, isDesign } from './design.ts';

/** Time for the design to reach the server before the timer ends, when a bot would build in its place. */
const SEND_AHEAD_MS = 2000;

export interface Designing {
  /** Null until the player opens the builder, and once their Trainer is built. */
  design: Build | null;
  setDesign(design: Build): void;
}

/** The design in the making. It outlives a refresh, and is sent as it stands when time is about to run out. */
export function useDesign(mySeat: PlayerSeat | null): Designing {
  const [choice] = mySeat ? offered(mySeat.game, mySeat.seat, 'build') : [];
  // Checked below, at each use: with no choice at hand there is nothing to check it against.
  const [draft, setDesign, clear] = useDraft<Build | null>('design', null);
  const design = choice && draft && isDesign(choice, draft) ? draft : null;

  const built = !!mySeat?.game.trainers[mySeat.seat];
  useEffect(() => {
    if (built) clear();
  }, [built]);

  const send = useRef(() => {});
  send.current = () => design && mySeat?.play(completed(design));
  const timer = design && !mySeat?.held ? mySeat?.timer : undefined;
  useEffect(() => {
    if (!timer) return;
    const due = setTimeout(() => send.current(), timer.endsAt - timer.now() - SEND_AHEAD_MS);
    return () => clearTimeout(due);
  }, [timer?.endsAt]);
  return { design, setDesign };
}
