// A battle: one Monster against one, and how each blow changes it.
import type { SeatId } from '../../core/ruleset.ts';
import { type Find, monsterOf, type Rival, type Trainer } from '../game.ts';
import { changedMonster, type Monster, type Special } from '../monster.ts';
import type { BlowEvent } from './commands.ts';

/** `home` is the player whose turn it is. */
export type Side = 'home' | 'away';

/** The stat that each Special attack works on. */
export const SPECIAL_ATTACKS = {
  stunning: 'attacking',
  skinning: 'defending',
  catching: 'dashing',
  provoking: 'wildness',
} as const;
export type SpecialAttack = keyof typeof SPECIAL_ATTACKS;

export const isSpecialAttack = (special: Special): special is SpecialAttack => special in SPECIAL_ATTACKS;

export interface Fighter {
  /** Null for a wild Monster or a rival's. */
  seat: SeatId | null;
  rival: Rival | null;
  /** Its Trainer's Training. A wild Monster has no Trainer. */
  training: number | null;
  monster: Monster;
  /** The dice that the enemy's Special attack took from its stat, or added to Wildness. */
  suffered: number;
  specialUsed: boolean;
  /** Whether its player has handed the fight to a bot. */
  auto: boolean;
}

export interface Battle {
  /** Whose turn it is. */
  seat: SeatId;
  kind: 'wild' | 'rival' | 'duel';
  place: number;
  home: Fighter;
  away: Fighter;
  round: number;
  first: Side;
  next: Side;
  advantage: Side | null;
}

export type BattleResult = { how: 'fainted' | 'escaped'; side: Side } | { how: 'caught' | 'undecided' };

export const otherSide = (side: Side): Side => (side === 'home' ? 'away' : 'home');
export const sideOf = (battle: Battle, seat: SeatId): Side => (battle.seat === seat ? 'home' : 'away');

/** A wild Monster brought to 0 keeps the battle open for one last Capture roll. */
export const isLastCapture = (battle: Battle): boolean => battle.kind === 'wild' && battle.away.monster.health === 0;

const FRESH = { suffered: 0, specialUsed: false, auto: false };

export const playerFighter = (trainer: Trainer, id: string | null): Fighter => ({
  seat: trainer.seat,
  rival: null,
  training: trainer.skills.training,
  monster: monsterOf(trainer, id),
  ...FRESH,
});

export const findFighter = ({ monster, rival }: Find): Fighter => ({
  seat: null,
  rival,
  training: rival?.training ?? null,
  monster,
  ...FRESH,
});

/** A battle about to begin, as it would be if the home side acted first. */
export function newBattle(seat: SeatId, place: number, home: Fighter, away: Fighter): Battle {
  const kind = away.seat ? 'duel' : away.rival ? 'rival' : 'wild';
  return { seat, kind, place, home, away, round: 1, first: 'home', next: 'home', advantage: null };
}

/** The battle with the acting side's fighter and its foe replaced. */
function withFighters(battle: Battle, side: Side, own: Fighter, foe: Fighter): Battle {
  const { seat, kind, place, round, first, next, advantage } = battle;
  const [home, away] = side === 'home' ? [own, foe] : [foe, own];
  return { seat, kind, place, home, away, round, first, next, advantage };
}

/** Spelled out, because bots change fighters by the million and a spread is many times slower. */
function changed(fighter: Fighter, monster: Monster, suffered: number, specialUsed: boolean): Fighter {
  const { seat, rival, training, auto } = fighter;
  return { seat, rival, training, monster, suffered, specialUsed, auto };
}

export function afterDamage(battle: Battle, side: Side, damage: number): Battle {
  const foe = battle[otherSide(side)];
  const monster = changedMonster(foe.monster, { health: Math.max(0, foe.monster.health - damage) });
  return withFighters(battle, side, battle[side], changed(foe, monster, foe.suffered, foe.specialUsed));
}

export function afterSpecial(battle: Battle, side: Side, dice: number): Battle {
  const [own, foe] = [battle[side], battle[otherSide(side)]];
  const attacker = changed(own, own.monster, own.suffered, true);
  return withFighters(battle, side, attacker, changed(foe, foe.monster, dice, foe.specialUsed));
}

/** The rules and the animation both follow a battle through its events with this. */
export function afterBlow(battle: Battle, blow: BlowEvent): Battle {
  switch (blow.type) {
    case 'attacked':
      return afterDamage(battle, blow.side, blow.damage);
    case 'usedSpecial':
      return afterSpecial(battle, blow.side, blow.dice);
    case 'outflanked':
      return blow.won ? { ...battle, advantage: blow.side } : battle;
    case 'obedience':
    case 'triedEscape':
    case 'triedCapture':
      return battle;
  }
}

/** The other side is next, and a round has passed once both have acted. */
export function passed(battle: Battle): Battle {
  const { seat, kind, place, home, away, first, advantage } = battle;
  const next = otherSide(battle.next);
  return { seat, kind, place, home, away, round: battle.round + (next === first ? 1 : 0), first, next, advantage };
}
