// The letter to a lost trainer's family. A referee writes it, and the game's own goes if they do not.
import type { SeatId } from '../../core/ruleset.ts';
import type { Place } from '../campaign.ts';
import type { Refusal } from '../commands.ts';
import type { Move } from '../move.ts';

export interface LetterHome {
  seat: SeatId;
  /** Blank stands for the player's own. */
  name: string;
  home: Place;
  /** The game's own letter, which is sent as this month closes. */
  draft: string;
  until: number;
}

/** Returns the letter that goes at once, which is blank if the referee is to write it. */
export function oweLetter(move: Move, letter: Omit<LetterHome, 'until'>): string {
  if (!move.game.officials.referee) return letter.draft;
  move.set('lettersHome', move.newId(), { ...letter, until: move.game.month + 1 });
  return '';
}

export function writeHome(move: Move, id: string, letter: string): Refusal | null {
  const owed = Object.hasOwn(move.game.lettersHome, id) ? move.game.lettersHome[id] : undefined;
  if (!owed) return { code: 'noSuchThing' };
  if (letter === '') return { code: 'outOfRange', field: 'text' };
  move.remove('lettersHome', id);
  move.tell('all', { type: 'wroteHome', seat: owed.seat, name: owed.name, letter });
  return null;
}

/** As a month closes, or the campaign ends. */
export function sendOverdueLetters(move: Move, all = false): void {
  const { lettersHome, month, officials } = move.game;
  for (const [id, { until, draft }] of Object.entries(lettersHome))
    if (all || until <= month || !officials.referee) writeHome(move, id, draft);
}
