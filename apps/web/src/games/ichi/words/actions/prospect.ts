// One way to meet what has turned up on the trail: what it needs, its chance, and exactly what it stands to bring.
import {
  type Asked,
  aidedCheck,
  ITEMS,
  isHarm,
  type Need,
  type Prospect,
  type Stake,
  wareName,
} from '@monster-trainer/engine/ichi';
import { count, listOf, percent } from '../../../../ui/text.ts';
import { wordFriendship } from '../bond.ts';
import { signed, wordMoney } from '../terms.ts';
import type { Wording } from './action.ts';

const STAKES = {
  thanks: 'their thanks',
  remnant: 'a remnant',
  bond: '+1 Bond',
  heal: 'the team heals',
  rumour: 'a rumour',
  manual: 'a Manual',
  next: 'leads to another scene',
  injury: 'an injury',
  stuck: 'Stuck and Helpless',
  poison: 'Poison',
  loseItem: 'an item lost',
};

export const MOOT = {
  heal: 'Would heal the team, but nobody is hurt',
  shortcut: 'Would save a day, but there is none to save',
  friend: 'Would make a friend, but you are friends already',
};

const BATTLES = {
  wild: 'a calm wild battle',
  angry: 'an angry wild battle',
  trainer: 'a trainer battle',
  bandits: 'a battle with bandits',
};

export function wordStake(stake: Stake): string {
  switch (stake.is) {
    case 'xp':
      return `${signed(stake.amount)} XP`;
    case 'rank':
      return `${signed(stake.amount)} Rank`;
    case 'hp':
      return `${signed(stake.amount)} hp`;
    case 'money':
      return `${stake.amount < 0 ? '−' : '+'}${wordMoney(Math.abs(stake.amount))}`;
    case 'days':
      return `${count(Math.abs(stake.amount), 'day')} ${stake.amount < 0 ? 'lost' : 'saved'}`;
    case 'item':
      return `${wareName(stake)}${stake.count > 1 ? ` ×${stake.count}` : ''}`;
    case 'friend':
      return wordFriendship(stake.teaches);
    case 'battle':
      return BATTLES[stake.foe];
    case 'showdown':
      return `a battle, for ${stake.rank} Rank`;
    case 'wear':
      return `wears it down: −${percent(stake.share)} hp`;
    case 'soothe':
      return stake.again ? 'soothes it: two dice to befriend' : 'soothes it: a chance to befriend';
    case 'moot':
      return MOOT[stake.gain];
    case 'said':
      return stake.says;
    default:
      return STAKES[stake.is];
  }
}

function wordNeed(need: Need): string[] {
  if (need.is === 'money') return [`Costs ${wordMoney(need.amount)}`];
  if (need.is === 'type') return [`With your ${need.type} legamon`];
  return need.is === 'item' ? [`${need.spend ? 'Uses up' : 'With your'} ${wareName(need)}`] : [];
}

const noted = (lead: string, stakes: string[]): string[] => (stakes.length > 0 ? [`${lead} ${listOf(stakes)}`] : []);

/** ▲ is what success gains, and ▼ what failure costs. Anything else is spelt out. */
export function wordProspect(prospect: Prospect, asked: Asked): Wording {
  const { label, needs, check, aids } = prospect;
  const isMoot = ({ is }: Stake) => is === 'moot';
  const pass = prospect.pass.filter((stake) => !isMoot(stake));
  const fail = prospect.fail.filter((stake) => !isMoot(stake));
  const fall: Stake[] = asked.lead && aids.lead ? [{ is: 'hp', amount: -aids.lead.hp }] : [];
  const sure = pass.map(wordStake).filter((stake) => fail.map(wordStake).includes(stake));
  const only = (stakes: Stake[], harm: boolean) =>
    stakes.flatMap((stake) => (isHarm(stake) === harm && !sure.includes(wordStake(stake)) ? wordStake(stake) : []));
  return {
    label,
    check: check && aidedCheck(check, aids, asked),
    chance: check || pass.some(({ is }) => is === 'battle' || is === 'showdown') ? undefined : { is: 1, of: 'no roll' },
    notes: [
      ...(needs ? wordNeed(needs) : []),
      ...(asked.supply && aids.supply ? [`Uses up ${ITEMS[aids.supply].name}`] : []),
      ...(pass.some((stake) => stake.is === 'battle' && stake.foe === 'trainer')
        ? ['A win brings XP and prize money']
        : []),
      ...noted('Either way:', sure),
      ...noted('Even if it works:', check ? only(pass, true) : []),
      ...noted('Even if it fails:', only(fail, false)),
      ...prospect.pass.filter(isMoot).map(wordStake),
    ],
    gains: only(pass, false),
    risks: check
      ? [...only(fail, true), ...fall.map((stake) => `${wordStake(stake)} for pitching in`)]
      : only(pass, true),
  };
}
