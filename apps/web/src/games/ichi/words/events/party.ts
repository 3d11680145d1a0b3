// Gathering a party, and what befalls one.
import { companyIn, type Event, type PartyEvent } from '@monster-trainer/engine/ichi';
import { listOf, named } from '../../../../ui/text.ts';
import { wordFaces } from '../terms.ts';
import { type LogContext, type Sentences, who } from './voice.ts';

const FALLS = {
  fainted: 'had no legamon left standing',
  injuries: 'could walk no further',
  pit: 'went down a pit',
  bandits: 'fell to the bandits',
};

const PARTINGS = {
  town: 'left the party',
  alone: 'split off, to go on alone',
  home: 'would not risk another night without rest, and turned for home',
};

/** ", with Bob and Cy", or nothing for a trainer alone. */
export function wordCompany(event: Event & { seat: string }, t: LogContext): string {
  const others = companyIn(event).filter((seat) => seat !== event.seat);
  return others.length > 0 ? `, with ${listOf(others.map((seat) => who(t, seat)))}` : '';
}

export const PARTY_SENTENCES: Sentences<PartyEvent> = {
  invited: ({ seat, to, towards }, t) => `${who(t, seat)} asked ${who(t, to)} along, to ${named(towards)}.`,
  partyJoined: ({ seat, to }, t) => `${who(t, seat)} joined ${who(t, to)}’s party.`,
  partyDeclined: ({ seat, to }, t) => `${who(t, seat)} chose not to go with ${who(t, to)}.`,
  partyLeft: ({ seat, how }, t) => `${who(t, seat)} ${PARTINGS[how]}.`,
  partyDisbanded: ({ seat }, t) => `${who(t, seat)}’s party broke up before it set out.`,
  partyChose: ({ seat, roll }, t) =>
    roll
      ? `The party was split evenly, and the die (rolled ${wordFaces(roll)}) went ${who(t, seat)}’s way.`
      : `Most of the party sided with ${who(t, seat)}.`,
  partyWentOn: ({ seat }, t) => `The party stopped waiting for ${who(t, seat)}.`,
  fell: ({ seat, cause }, t) => `${who(t, seat)} ${FALLS[cause]}, and had to be carried.`,
  backAfoot: ({ seat }, t) => `After a warm meal, ${who(t, seat)} could walk again.`,
  carriedHome: ({ seat }, t) => `The party carried ${who(t, seat)} home.`,
  foodShared: ({ seat, to }, t) => `${who(t, seat)} shared a Kebble with ${who(t, to)}.`,
};
