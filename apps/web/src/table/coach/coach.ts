// Whether the coach is on: the suggested choice in gold, and the estimates of winning. Dice odds are not the coach's.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { remembered } from '../../browser/remembered.ts';

const hasFinishedGame = remembered('finished-game', false);
/** Null until the player has used the switch. */
const preference = remembered<boolean | null>('coach', null);

/** A host may forbid the coach, hints and all, and the guided game always has it. */
export const CoachPolicy = createContext<'forbidden' | 'optional' | 'always'>('optional');

export function useCoach(): boolean {
  const policy = useContext(CoachPolicy);
  return policy === 'optional' ? (preference.value ?? !hasFinishedGame.value) : policy === 'always';
}

export function setCoach(on: boolean): void {
  preference.value = on;
}

/** Returns whether this has turned the coach off. */
export function noteFinishedGame(): boolean {
  const wasFirst = !hasFinishedGame.peek();
  hasFinishedGame.value = true;
  return wasFirst && preference.peek() === null;
}
