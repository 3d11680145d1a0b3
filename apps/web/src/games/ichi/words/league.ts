// IPRIC's rounds and placings, by name.
import { fieldIn, type Placing, type PublicView } from '@monster-trainer/engine/ichi';
import { roundName } from './terms.ts';

const ORDINALS = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (place: number): string => `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;

/** A whole round, where `roundName` is one match of it. */
export const roundsName = (left: number): string =>
  left === 4 || left === 8 ? `${roundName(left)}s` : roundName(left);

/** How many entrants the round under way began with. Null between IPRICs. */
export const fieldNow = ({ phase, bracket }: PublicView): number | null =>
  phase === 'league' && bracket ? fieldIn(bracket, bracket.rounds.length) : null;

export const wordPlace = (place: number): string =>
  place === 1 ? 'Champion' : place === 2 ? 'runner-up' : `joint ${ordinal(place)}`;

/** `nameOf` names whoever beat them. */
export const wordExit = ({ lost }: Placing, nameOf: (entrant: Placing['entrant']) => string): string =>
  lost ? `Lost to ${nameOf(lost.to)} in the ${roundName(lost.left)}` : 'Won the final';
