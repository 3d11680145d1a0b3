// Weighing the approaches to a meeting, in points of about one XP.
import {
  chanceOf,
  type Effect,
  type ExpeditionView,
  ITEMS,
  type Meeting,
  type Need,
  type PlayerView,
  type Prospect,
} from '@monster-trainer/engine/ichi';
import { chanceAgainst, freeSlots, healthOf, levelHere, mightAt } from './condition.ts';

const STUCK = 50;
const COINS_A_POINT = 100;
/** How much more a cautious bot minds harm and spending than it wants gain. */
const CAUTION = 10;

const GAINS: Partial<Record<Effect['is'], number>> = {
  overcome: 1,
  helped: 10,
  remnant: 5,
  friend: 1.5,
  shortcut: 2,
  bond: 1.5,
  heal: 1.5,
  rumour: 1,
  manual: 3,
  money: 1.5,
  item: 1.5,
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

function dreadOf(outlook: Outlook, harm: Effect['is']): number {
  const { trainer } = outlook.playerView;
  switch (harm) {
    case 'pit':
    case 'taken':
      return STUCK;
    case 'injury':
      return STUCK / freeSlots(trainer) ** 2.5;
    case 'battle':
      return dreadOfBattle(outlook);
    case 'delay':
      return (trainer.pack.kebble ?? 0) > 1 ? 2 : 4;
    case 'hurt':
    case 'poison':
      return 1 + 3 * (1 - healthOf(trainer));
    default:
      return 2;
  }
}

function priceOf(need: Need | null): number {
  if (need?.is === 'money') return need.amount / COINS_A_POINT;
  return need?.is === 'item' && need.spend ? ITEMS[need.item].price / COINS_A_POINT : 0;
}

export function worthOf(outlook: Outlook, { check, needs, gains, risks, costs }: Prospect): number {
  const chance = check ? chanceOf(check) : 1;
  const dread = (harms: Effect['is'][]) => harms.reduce((sum, harm) => sum + dreadOf(outlook, harm), 0);
  const gain = chance * gains.reduce((sum, is) => sum + (GAINS[is] ?? 0), 0);
  const loss = chance * dread(costs) + (1 - chance) * dread(risks) + priceOf(needs);
  return gain - (outlook.cautious ? CAUTION : 1) * loss;
}

/** Weedkiller, as if it were one more approach. */
export const WEEDKILLER: Prospect = {
  label: '',
  needs: { is: 'item', item: 'weedkiller', spend: true },
  check: null,
  gains: ['overcome'],
  risks: [],
  costs: [],
};
