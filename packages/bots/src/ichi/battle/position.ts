// A turn of a battle, as the bot sizes it up.
import {
  type Arena,
  activeOf,
  type Battle,
  bestGuard,
  combatantOf,
  type Guard,
  isAble,
  type Legamon,
  otherSide,
  type PlayerView,
  type Side,
  type SideName,
  sideOf,
} from '@monster-trainer/engine/ichi';
import { chanceBetween } from './chance.ts';

export interface Manner {
  /** Plays for an absent person: it spends items only to keep them safe. */
  cautious?: boolean;
  /** Catches whatever would strengthen its team, and gives no battle up for lost while it has a Syrum. */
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
  const chance = chanceBetween(almanac, able, foes);
  const [legamon, foe] = [activeOf(own), activeOf(other)];
  return { almanac, rulings, battle, playerView, cautious, keen, side, own, legamon, foe, able, foes, chance };
}

/** The guard to set with an action that spends no dice. */
export function guardFor(position: Position, legamon = position.legamon, sparing = false): Guard {
  const { rulings, side } = position;
  const foe = combatantOf(position, otherSide(side), position.foe, legamon);
  return bestGuard(rulings, combatantOf(position, side, legamon), foe, sparing)[0];
}

/** The mean of the foe's hardest attack, before any guard. */
export const blowOf = ({ foe, rulings }: Position): number =>
  Math.max(3.5 * Math.min(rulings.mostDice, foe.focus), 3.5 + 1.7 * Math.min(rulings.mostDice - 1, foe.stamina));

/** The next attack may well faint the legamon that is out. */
export const isReeling = (position: Position): boolean => position.legamon.hp <= blowOf(position) + 1;
