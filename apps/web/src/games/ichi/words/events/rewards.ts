// Gains and losses.
import {
  INJURY_SLOTS,
  type MoneyCause,
  type RankCause,
  type RewardEvent,
  type XpCause,
} from '@monster-trainer/engine/ichi';
import { listOf, named } from '../../../../ui/text.ts';
import { isPayingAction, type PayingAction, wordEarned } from '../actions/index.ts';
import { thingName, wordMoney, wordThings } from '../terms.ts';
import { type Sentences, told, who } from './voice.ts';

const XP_CAUSES: Record<XpCause, string> = {
  caught: 'for the catch',
  defeated: 'for the win',
  befriended: 'for making a friend',
  character: 'for making a friend',
  obstacle: 'for getting through',
  remnant: 'for the remnant',
  badge: 'for the badge',
  secret: 'for the secret',
  design: 'for a design that came into play',
  entry: 'for a new entry in the Legamonicon',
  completed: 'for completing a type',
  company: 'for seeing it through together',
  training: 'from training',
  referee: 'from the referee',
  plan: 'for the plan',
};

const RANK_CAUSES: Record<RankCause, string> = {
  badge: 'for the badge',
  beacon: 'for answering a beacon',
  charting: 'for charting a route',
  threat: 'for settling a wild threat',
  homesteader: 'for helping a homesteader',
  plan: 'for the plan',
  referee: 'by the referee’s word',
};

const MONEY_CAUSES: Record<Exclude<MoneyCause, PayingAction>, string> = {
  battle: 'on the battle',
  duel: 'on the battle',
  charting: 'for the chart',
  badge: 'with the badge',
  homesteader: 'in thanks',
  commission: 'for the commission',
  trail: 'on the trail',
  visit: 'in town',
  magnate: 'in the feud',
  race: 'for winning the race',
  legacy: 'from the legacy',
  plan: 'on the plan',
  works: 'for the good of the plains',
  referee: 'by the referee’s word',
};

export const REWARD_SENTENCES: Sentences<RewardEvent> = {
  xp: ({ names, amount, cause }) =>
    `${listOf(names.map(named))} ${names.length > 1 ? 'each ' : ''}${amount < 0 ? 'lost' : 'earned'} ${Math.abs(amount)} XP ${XP_CAUSES[cause]}.`,
  rank: ({ seat, amount, rank, cause }, t) =>
    `${who(t, seat)} ${amount < 0 ? 'lost' : 'gained'} ${Math.abs(amount)} Rank ${RANK_CAUSES[cause]}, making ${rank}.`,
  money: ({ seat, amount, cause }, t) =>
    `${who(t, seat)} ${amount < 0 ? 'parted with' : 'made'} ${wordMoney(Math.abs(amount))} ${isPayingAction(cause) ? wordEarned(cause) : MONEY_CAUSES[cause]}.`,
  gained: ({ seat, thing, count, stored }, t) =>
    told(
      `${who(t, seat)} came by ${wordThings(t.open.almanac, thing, count)}.`,
      stored > 0 && `With the pack full, ${count === 1 ? 'it' : stored} went on to storage.`,
    ),
  mislaid: ({ seat, thing }, t) => `${who(t, seat)} lost ${thingName(t.open.almanac, thing)} from the pack.`,
  injured: ({ seat, filled }, t) => `${who(t, seat)} was hurt: ${filled} of ${INJURY_SLOTS} injury slots filled.`,
};
