// Which choices must not take a tap that was aimed at another.
import type { Command } from '@monster-trainer/engine/trainer';
import { useRef } from 'preact/hooks';
import type { PressGuard } from '../../../../ui/press.ts';
import { actionOf } from '../../words/actions/index.ts';
import type { PlayerSeat } from '../player-seat.ts';

type Kind = Command['type'];

/** How the decision before this one was answered: by the player's choice, by a bot, or in some other way. */
export type Answered = Kind | 'byBot' | null;

/** `designed` is whether the player has a design to lose. */
export function guardOf(type: Kind, answered: Answered, designed: boolean): PressGuard {
  const series = answered && answered !== 'byBot' && actionOf(answered).series;
  const action = actionOf(type);
  const final = !!action.irreversible || (type === 'build' && designed);
  return {
    // A bot answers as time runs out, which is just when a finger is on its way to the old choices.
    irreversible: final || answered === 'byBot',
    displacing: type === 'build' || (!!series && series !== action.series),
  };
}

export interface Answering {
  answered: Answered;
  choose(command: Command): Promise<boolean> | undefined;
}

/** `mySeat` is null between decisions. */
export function useAnswering(mySeat: PlayerSeat | null): Answering {
  const shown = useRef({ decision: -1, lastMove: -1, chosen: null as Kind | null });
  const answered = useRef<Answered>(null);
  if (mySeat && mySeat.decision !== shown.current.decision) {
    answered.current = mySeat.lastMove === shown.current.lastMove ? 'byBot' : shown.current.chosen;
    shown.current = { decision: mySeat.decision, lastMove: mySeat.lastMove, chosen: null };
  }
  return {
    answered: answered.current,
    choose(command) {
      shown.current.chosen = command.type;
      return mySeat?.play(command);
    },
  };
}
