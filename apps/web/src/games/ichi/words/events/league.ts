// IPRIC, from the draw to the crown.
import { type LeagueEvent, QUALIFYING_RANK } from '@monster-trainer/engine/ichi';
import { listOf } from '../../../../ui/text.ts';
import { roundsName, wordPlace } from '../league.ts';
import { roundName } from '../terms.ts';
import { type Sentences, who, whoever } from './voice.ts';

export const LEAGUE_SENTENCES: Sentences<LeagueEvent> = {
  leagueBegan: ({ year, qualified }, t) =>
    `The IPRIC of Year ${year} opened, with ${listOf(qualified.map((seat) => who(t, seat)))} in the draw.`,
  leagueSkipped: ({ year }) => `Year ${year} closed with nobody at Rank ${QUALIFYING_RANK}, so there was no IPRIC.`,
  leagueRound: ({ left, ties }, t) =>
    `The ${roundsName(left)}: ${ties.map(({ home, away }) => `${whoever(t, home)} against ${whoever(t, away)}`).join('; ')}.`,
  matchDecided: ({ left, winner, loser }, t) =>
    `${whoever(t, winner)} beat ${whoever(t, loser)} in the ${roundName(left)}.`,
  placed: ({ seat, year, place }, t) => `${who(t, seat)} finished ${wordPlace(place)} in the IPRIC of Year ${year}.`,
  crowned: (event, t) => `${whoever(t, event)} was crowned champion of Year ${event.year}!`,
};
