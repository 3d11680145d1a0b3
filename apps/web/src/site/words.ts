// How the site's pages word a finished game.
import { gameById } from '../games.ts';

export const gameName = (ruleset: string): string => gameById(ruleset)?.name ?? ruleset;

export const wordDay = (at: number): string =>
  new Date(at).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year: 'numeric' });

const ORDINALS = new Intl.PluralRules('en-GB', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const wordPlace = (place: number): string => `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;
