// What the coach suggests, and the hint that a player may ask for with or without it.
import { suggest } from '@monster-trainer/bots';
import { choiceFor, objection } from '@monster-trainer/engine/core';
import { type Command, offered } from '@monster-trainer/engine/trainer';
import { useRef } from 'preact/hooks';
import { type Hint, useHint } from '../../../../table/hints/hint.ts';
import { askHard } from '../../review/thread.ts';
import type { PlayerSeat } from '../player-seat.ts';

export function isOpen({ game, seat }: PlayerSeat, command: Command): boolean {
  const choice = choiceFor(offered(game, seat, command.type), command);
  return !!choice && !objection(choice, command);
}

export interface Suggestion {
  /** Null with the coach off, except for the random character behind "Surprise me". */
  suggested: Command | null;
  hint: Hint<Command>;
}

/**
 * The suggestion is Normal's, which is quick enough to be there with the buttons, until a hint brings Hard's.
 * It stands for as long as it is open, or another player's move could swap the buttons under this one's finger.
 * Once the player has `picked` an Active Monster, it is for that one.
 */
export function useSuggestion(
  mySeat: PlayerSeat | null,
  coached: boolean,
  picked: string | undefined,
  advice?: Command,
): Suggestion {
  const standing = useRef<{ moment: string; command: Command } | null>(null);
  const think = async (): Promise<Command> => {
    if (!mySeat) throw new Error('There is nothing to decide');
    const { game, seat } = mySeat;
    // "Surprise me" stays a surprise.
    if (!game.trainers[seat]) return suggest(game, seat, Math.random);
    return advice ?? askHard((hard) => hard.hint(game, seat, picked));
  };
  const hint = useHint(mySeat?.decision, think, (command) => !!mySeat && isOpen(mySeat, command));
  if (!mySeat || (!coached && mySeat.game.trainers[mySeat.seat])) return { suggested: null, hint };
  const given = advice ?? hint.command;
  if (given) return { suggested: given, hint };
  const { game, seat } = mySeat;
  const moment = `${mySeat.decision} ${game.round} ${game.turns[seat]?.step} ${picked}`;
  if (standing.current?.moment !== moment || !isOpen(mySeat, standing.current.command))
    standing.current = { moment, command: suggest(game, seat, Math.random, picked) };
  return { suggested: standing.current.command, hint };
}
