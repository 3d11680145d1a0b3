// A turn of a battle, as the bot sizes it up.
import {
  type Arena,
  activeOf,
  type Battle,
  type BattleOutlook,
  battleOutlookOf,
  facing,
  fightersIn,
  isAble,
  type Legamon,
  type Orders,
  otherSide,
  type PlayerView,
  type Side,
  type SideName,
  sideOf,
  USUAL_ORDERS,
} from '@monster-trainer/engine/ichi';
import { chanceBetween } from './chance.ts';

export interface Manner {
  /** Plays for an absent person, by their orders. Unless they say otherwise, it spends items only to keep them safe. */
  cautious?: boolean;
  /** Catches whatever would strengthen its team, switches for an edge, and gives no battle up while it has a Syrum. */
  keen?: boolean;
}

export interface Position extends Arena, Required<Manner> {
  playerView: PlayerView;
  side: SideName;
  own: Side;
  legamon: Legamon;
  foe: Legamon;
  /** The able legamon of each side. */
  able: Legamon[];
  foes: Legamon[];
  outlook: BattleOutlook;
  orders: Orders;
  /** The rough chance of winning by fighting on. */
  chance: number;
}

export function positionOf(
  playerView: PlayerView,
  battle: Battle,
  { cautious = false, keen = false }: Manner,
): Position {
  const { almanac, rulings } = playerView.open;
  const side = sideOf(battle, playerView.seat);
  const [own, other] = [battle[side], battle[otherSide(side)]];
  const [able, foes] = [own.team.filter(isAble), other.team.filter(isAble)];
  // Each ally has about their share of the foe to beat.
  const fighters = battle.allies ? Math.max(1, fightersIn(battle).length) : 1;
  const share = fighters === 1 ? foes : foes.map((foe) => ({ ...foe, hp: Math.ceil(foe.hp / fighters) }));
  const chance = chanceBetween(almanac, able, share);
  const [legamon, foe] = [activeOf(own), activeOf(other)];
  const arena = { almanac, rulings, battle };
  const outlook = battleOutlookOf(arena, ...facing(arena, side));
  const orders = (cautious && playerView.trainer.orders) || USUAL_ORDERS;
  return {
    almanac,
    rulings,
    battle,
    playerView,
    cautious,
    keen,
    side,
    own,
    legamon,
    foe,
    able,
    foes,
    outlook,
    orders,
    chance,
  };
}

/** The mean of the foe's hardest attack. */
export function blowOf({ outlook: { foe }, foe: legamon, rulings }: Position): number {
  const hardest = (pool: 'stamina' | 'focus') => foe.punch[pool][Math.min(rulings.mostDice, legamon[pool])] ?? 0;
  return Math.max(1, hardest('stamina'), hardest('focus'));
}

/** The next attack may well faint the legamon that is out. */
export const isReeling = (position: Position): boolean => position.legamon.hp <= blowOf(position) + 2;
