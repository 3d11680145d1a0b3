// Which battles are great ones, and which events take the whole stage for a scene of their own.
import {
  type Almanac,
  activeOf,
  type Battle,
  type Event,
  type EventOf,
  isWild,
  type PublicView,
} from '@monster-trainer/engine/ichi';

export const isFinal = ({ bracket }: Pick<PublicView, 'bracket'>, { kind }: Battle): boolean =>
  kind === 'league' && bracket?.rounds.at(-1)?.matches.length === 1;

export const isRareIn = (almanac: Almanac, battle: Battle): boolean =>
  isWild(battle) && almanac.species[activeOf(battle.away).species]?.rare === true;

export const isGreat = (open: PublicView, battle: Battle): boolean =>
  isFinal(open, battle) || isRareIn(open.almanac, battle);

export type Ceremony = EventOf<'evolving' | 'gymDecided'>;

export const isCeremony = (event: Event): event is Ceremony =>
  event.type === 'evolving' || (event.type === 'gymDecided' && event.won);

/** The share of an evolution's result at which the new shape is seen. */
export const EVOLVED = 0.42;

/** The share of a catch's closing beat at which the block opens. */
export const WELCOME = 0.25;
