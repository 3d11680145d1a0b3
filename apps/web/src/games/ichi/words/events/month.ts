// The calendar, the town and the referee.
import type { TookBack } from '@monster-trainer/engine/core';
import { gistOf } from '@monster-trainer/engine/core';
import type { Call, EventOf, Grant, Lot, MonthEvent } from '@monster-trainer/engine/ichi';
import { listOf, named } from '../../../../ui/text.ts';
import { wordMinorAction } from '../actions/index.ts';
import { wordHour } from '../deadline.ts';
import { roundsName } from '../league.ts';
import { placeName, speciesName, wordDuration, wordMoney, wordMonth, wordThings } from '../terms.ts';
import { wordChoiceType } from '../undo.ts';
import { type LogContext, type Sentences, stopped, who } from './voice.ts';

export function wordCall(call: Call, { open }: Pick<LogContext, 'open'>): string {
  const town = placeName(open, call.place);
  switch (call.kind) {
    case 'homesteader':
      return `${named(call.name)} of ${town} asked for help: ${stopped(call.title)}`;
    case 'quest':
      return `${named(call.name)} of ${town} posted a quest: ${stopped(call.title)}`;
    case 'threat':
      return `${town} posted a warning of a dangerous wild ${speciesName(open.almanac, call.species)}.`;
    case 'commission':
      return `${call.patron} offered ${wordMoney(call.pay)} to whoever reaches the bottom of ${placeName(open, call.ruin)}.`;
  }
}

/** Blank for an empty lot. Its `legamon` must be a name. */
const wordLot = ({ money, thing, count, legamon }: Lot, { open }: Pick<LogContext, 'open'>): string =>
  listOf([
    ...(legamon ? [named(legamon)] : []),
    ...(thing && count > 0 ? [wordThings(open.almanac, thing, count)] : []),
    ...(money > 0 ? [wordMoney(money)] : []),
  ]);

function wordTrade({ seat, to, give, take }: EventOf<'traded'>, t: LogContext): string {
  const [given, taken] = [wordLot(give, t), wordLot(take, t)];
  if (given && taken) return `${who(t, seat)} traded ${given} to ${who(t, to)} for ${taken}.`;
  if (taken) return `${who(t, to)} gave ${taken} to ${who(t, seat)}.`;
  return `${who(t, seat)} gave ${given || 'a handshake'} to ${who(t, to)}.`;
}

function wordGrant(grant: Grant, { open }: LogContext): string {
  const amount = Math.abs(grant.amount);
  if (grant.is === 'item') return wordThings(open.almanac, grant.item, amount);
  if (grant.is === 'xp') return `${amount} XP for ${named(grant.legamon)}`;
  return grant.is === 'rank' ? `${amount} Rank` : wordMoney(amount);
}

const OFFERS = { trade: 'a trade', duel: 'a battle' };

export const MONTH_SENTENCES: Sentences<MonthEvent | TookBack> = {
  dealt: () => 'The cards were dealt, and the Ichi Plains lay open.',
  monthBegan: ({ month }) => `${wordMonth(month)} began.`,
  timeUp: ({ month, round, left, early }) =>
    `${early ? 'The host closed' : 'Time ran out on'} ${round ? `${left ? `the ${roundsName(left)}` : `round ${round}`} of IPRIC` : wordMonth(month)}.`,
  routeOpened: ({ name }) => `A new route opened: ${name}. Nobody has charted it yet.`,
  callPosted: ({ call }, t) => wordCall(call, t),
  beaconSeen: ({ name, place }, { open }) => `A distress beacon from ${name} was seen near ${placeName(open, place)}.`,
  deadlineSet: ({ minutes, hour, later }) =>
    `The host ${minutes === null ? 'did away with the deadline' : `set the deadline to ${wordDuration(minutes)}${hour ? `, closing ${wordHour(hour)}` : ''}`}, ${later ? 'for the months to come' : 'starting now'}.`,
  news: ({ text }) => `News from the referee: ${stopped(gistOf(text))}`,
  carriedOn: () => 'The campaign carries on into a new year.',
  campaignEnded: () => 'The campaign came to its end.',
  lateJoined: ({ seat }, t) => `${who(t, seat)} joined the campaign.`,
  resigned: ({ seat }, t) => `${who(t, seat)} left the plains for good.`,
  tookBack: ({ seat, choice }, t) => `${who(t, seat)} took back ${wordChoiceType(choice)}.`,
  stayedPut: ({ seat }, t) => `${who(t, seat)} stayed put this month.`,
  qualified: ({ seat }, t) => `${who(t, seat)} qualified for IPRIC!`,
  minorAction: (event, t) => `${who(t, event.seat)} ${wordMinorAction(event)}.`,
  proposed: ({ seat, to, kind }, t) => `${who(t, seat)} offered ${who(t, to)} ${OFFERS[kind]}.`,
  declined: ({ seat, to, kind }, t) =>
    `The offer of ${OFFERS[kind]} between ${who(t, seat)} and ${who(t, to)} came to nothing.`,
  traded: wordTrade,
  designAppeared: ({ seat, kind, name }, t) => `${who(t, seat)}’s ${kind}, ${named(name)}, came into play.`,
  judged: ({ seat, kind, name, approved }, t) =>
    `${who(t, seat)}’s ${kind}, ${named(name)}, was ${approved ? 'approved' : 'declined'}.`,
  granted: ({ seat, grant, reason }, t) =>
    `The referee ${grant.amount < 0 ? 'docked' : 'granted'} ${who(t, seat)} ${wordGrant(grant, t)}${reason ? `: ${stopped(reason)}` : '.'}`,
};
