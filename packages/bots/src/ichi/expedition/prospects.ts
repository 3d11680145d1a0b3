// Weighing the approaches to a meeting, in points of about one XP.
import {
  type Asked,
  aidedCheck,
  bundleOf,
  chanceOf,
  countOf,
  type ExpeditionView,
  ITEMS,
  type ItemId,
  isHarm,
  type Meeting,
  type Need,
  NO_AIDS,
  type PlayerView,
  type Prospect,
  RANK,
  type Stake,
  trailCheck,
  wareWorth,
  XP,
} from '@monster-trainer/engine/ichi';
import { chanceToWin } from '../battle/index.ts';
import { chanceAgainst, freeSlots, healthOf, levelHere, levelWithFury, mightAt } from './condition.ts';
import { daysAhead } from './way.ts';

const STUCK = 50;
const COINS_A_POINT = 100;
/** How much more a cautious bot minds harm and spending than it wants gain. */
const CAUTION = 10;

const POINTS_A_RANK = 2;

const GAINS: Partial<Record<Stake['is'], number>> = {
  thanks: 1.5,
  friend: 3,
  bond: 1.5,
  heal: 1.5,
  rumour: 1,
  manual: 3,
  next: 1,
  said: 1.5,
};

export interface Outlook {
  playerView: PlayerView;
  expedition: ExpeditionView;
  meeting: Meeting;
  cautious: boolean;
}

/** Negative where the battle is worth having. A trainer accepts a forfeit, so losing to one is seldom ruin. */
function dreadOfBattle({ playerView, expedition, meeting: { kind }, cautious }: Outlook): number {
  const level = levelHere(playerView, expedition);
  const sporting = kind === 'trainer' || kind === 'character';
  const people = sporting || kind === 'bandits';
  const foes = people ? (1 + Math.min(2, playerView.trainer.team.length)) / 2 : 1;
  const chance = chanceAgainst(playerView.trainer, foes * mightAt(level));
  const prize = cautious ? 0 : foes * (people ? 2 + 2 * level : 2);
  const stakes = sporting ? STUCK / 5 : kind === 'bandits' ? STUCK : STUCK / 2;
  return 1 + (1 - chance) * stakes - chance * prize;
}

/** Of the fight with a wild threat, once it has been worn down this many times more. A losing fight can be run from. */
function worthOfShowdown(
  { playerView: { open, trainer }, expedition: { threat }, cautious }: Outlook,
  more = 0,
): number {
  if (!threat) return 0;
  const even = chanceToWin(open.almanac, trainer.team, [
    { ...threat, level: levelWithFury(threat.level, threat.fury) },
  ]);
  // As in `chanceAgainst`, the odds go by the cube of the two sides' might.
  const edge = (1 / (1 - (threat.worn + more) * open.rulings.wearShare)) ** 3;
  const chance = (even * edge) / (even * edge + 1 - even);
  return (cautious ? 0 : chance * (RANK.threat * POINTS_A_RANK + threat.level)) - ((1 - chance) * STUCK) / 3;
}

/** Of the best way to end a threat, with so many more successes of each kind. Giving up is worth nothing. */
function worthOfEnding(outlook: Outlook, worn: number, soothings: number): number {
  const { playerView, expedition } = outlook;
  const charm = trailCheck(playerView.open, playerView.trainer, expedition, 'charm');
  const prize = RANK.threat * POINTS_A_RANK + (expedition.threat?.level ?? 0);
  const soothed = (expedition.threat?.soothed ?? 0) + soothings;
  const chance = soothed > 0 ? chanceOf({ ...charm, advantage: charm.advantage || soothed > 1 }) : 0;
  return Math.max(0, chance * prize + (1 - chance) * worthOfShowdown(outlook, worn));
}

/** A success on the first day may be followed by another. */
function worthOfEdge(outlook: Outlook, edge: 'wear' | 'soothe'): number {
  const after = (times: number) => worthOfEnding(outlook, edge === 'wear' ? times : 0, edge === 'soothe' ? times : 0);
  return (outlook.expedition.progress === 0 ? (after(1) + after(2)) / 2 : after(1)) - after(0);
}

/** Against the approaches, whose worth before a showdown is only what they add to it. */
export function worthOfGivingUp(outlook: Outlook): number {
  const { threat, progress, length } = outlook.expedition;
  return threat && !outlook.cautious && progress + 1 !== length ? -worthOfEnding(outlook, 0, 0) : 0;
}

function pointsOf(outlook: Outlook, stake: Stake): number {
  const { trainer } = outlook.playerView;
  // A plea has no battles and ends near a clinic, so only the last injury slot matters there.
  if (outlook.meeting.kind === 'plea' && ['hp', 'poison', 'injury'].includes(stake.is)) return -0.25;
  const frailty = 1 + 3 * (1 - healthOf(trainer));
  switch (stake.is) {
    case 'xp':
      return stake.amount;
    case 'rank':
      return stake.amount * POINTS_A_RANK;
    case 'money':
      return stake.amount / COINS_A_POINT;
    case 'item':
      return (wareWorth(stake.item) * stake.count) / COINS_A_POINT / 2;
    case 'days':
      return stake.amount * ((trainer.pack.kebble ?? 0) > 1 ? 2 : 4);
    case 'hp':
      return (stake.amount * frailty) / 3;
    case 'poison':
      return -frailty;
    case 'stuck':
      return -STUCK;
    case 'injury':
      return -STUCK / freeSlots(trainer) ** 2.5;
    case 'battle':
      return -dreadOfBattle(outlook);
    case 'showdown':
      return worthOfShowdown(outlook);
    case 'wear':
    case 'soothe':
      return worthOfEdge(outlook, stake.is);
    default:
      return isHarm(stake) ? -2 : (GAINS[stake.is] ?? 0);
  }
}

function priceOf(need: Need | null): number {
  if (need?.is === 'money') return need.amount / COINS_A_POINT;
  return need?.is === 'item' && need.spend ? wareWorth(need.item) / COINS_A_POINT : 0;
}

/** Kebble is worth a night's rest while the pack holds none to spare. */
function priceOfSupply({ playerView: { trainer }, expedition }: Outlook, item: ItemId): number {
  const needed =
    item === 'kebble' && expedition.goal.kind !== 'call' && countOf(trainer.pack, item) < daysAhead(expedition);
  return needed ? 3 : ITEMS[item].price / bundleOf(item) / COINS_A_POINT;
}

export function worthOf(outlook: Outlook, { check, needs, aids, pass, fail }: Prospect, asked: Asked): number {
  const chance = check ? chanceOf(aidedCheck(check, aids, asked)) : 1;
  const wary = (points: number) => (outlook.cautious && points < 0 ? CAUTION * points : points);
  const total = (stakes: Stake[]) => stakes.reduce((sum, stake) => sum + wary(pointsOf(outlook, stake)), 0);
  const fall: Stake[] = asked.lead && aids.lead ? [{ is: 'hp', amount: -aids.lead.hp }] : [];
  const price = priceOf(needs) + (asked.supply && aids.supply ? priceOfSupply(outlook, aids.supply) : 0);
  return chance * total(pass) + (1 - chance) * total([...fail, ...fall]) + wary(-price);
}

/** Weedkiller, as if it were one more approach. */
export const WEEDKILLER: Prospect = {
  label: '',
  needs: { is: 'item', item: 'weedkiller', spend: true },
  barred: false,
  check: null,
  aids: NO_AIDS,
  pass: [{ is: 'xp', amount: XP.obstacle }],
  fail: [],
};
