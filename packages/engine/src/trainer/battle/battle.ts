// A battle: one Monster against one, and how each blow changes it.
import type { SeatId } from '../../core/ruleset.ts';
import { type Find, monsterOf, type Rival, type Trainer } from '../game.ts';
import { changedMonster, type Monster, type Special } from '../monster.ts';
import type { BattleAction, BlowEvent, RoundEvent } from './commands.ts';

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
  /** Its Health when the battle began. */
  startHealth: number;
  /** The dice that the enemy's Special attacks have taken from its stat, or added to Wildness. */
  suffered: number;
  /** The dice of Defending that it has lost by Guarding against nothing. */
  wearied: number;
  specialUses: number;
  /** In a duel: whether its move for this round is sealed. */
  chosen: boolean;
  /** Whether its player has handed the fight to a bot. */
  auto: boolean;
}

export interface Battle {
  /** Whose turn it is. */
  seat: SeatId;
  kind: 'wild' | 'rival' | 'title' | 'duel';
  place: number;
  home: Fighter;
  away: Fighter;
  round: number;
  advantage: Side | null;
  /** What the away side shows of its move: a wild Monster's intent or a rival's tell. A player shows nothing. */
  tell: BattleAction | null;
}

/** `side` is the one that fainted, escaped, or took more damage in a duel that ran its length. */
export type BattleResult = { how: 'fainted' | 'escaped' | 'outscored'; side: Side } | { how: 'caught' | 'undecided' };

export const otherSide = (side: Side): Side => (side === 'home' ? 'away' : 'home');
export const sideOf = (battle: Battle, seat: SeatId): Side => (battle.seat === seat ? 'home' : 'away');

/** The players' fighters that have yet to choose this round's move. */
export const choosersIn = ({ home, away }: Battle): Fighter[] =>
  [home, away].filter(({ seat, chosen }) => seat !== null && !chosen);

/** The damage that a fighter has taken in this battle. */
export const damageTaken = ({ startHealth, monster }: Fighter): number => startHealth - monster.health;

function fighterOf(seat: SeatId | null, rival: Rival | null, training: number | null, monster: Monster): Fighter {
  const startHealth = monster.health;
  return {
    seat,
    rival,
    training,
    monster,
    startHealth,
    suffered: 0,
    wearied: 0,
    specialUses: 0,
    chosen: false,
    auto: false,
  };
}

export const playerFighter = (trainer: Trainer, id: string | null): Fighter =>
  fighterOf(trainer.seat, null, trainer.skills.training, monsterOf(trainer, id));

export const findFighter = ({ monster, rival }: Pick<Find, 'monster' | 'rival'>): Fighter =>
  fighterOf(null, rival, rival?.training ?? null, monster);

/** A battle about to begin, before any tell. */
export function newBattle(seat: SeatId, place: number, home: Fighter, away: Fighter): Battle {
  const kind = away.seat ? 'duel' : away.rival ? 'rival' : 'wild';
  return { seat, kind, place, home, away, round: 1, advantage: null, tell: null };
}

export const withFighter = (battle: Battle, side: Side, change: Partial<Fighter>): Battle =>
  side === 'home'
    ? { ...battle, home: { ...battle.home, ...change } }
    : { ...battle, away: { ...battle.away, ...change } };

function hurt(battle: Battle, side: Side, damage: number): Battle {
  const { monster } = battle[side];
  if (damage === 0) return battle;
  return withFighter(battle, side, {
    monster: changedMonster(monster, { health: Math.max(0, monster.health - damage) }),
  });
}

/** The rules and the animation both follow a battle through its events with this. */
export function afterBlow(battle: Battle, event: BlowEvent | RoundEvent): Battle {
  switch (event.type) {
    case 'chose':
      return withFighter(battle, event.side, { chosen: true });
    case 'revealed':
      if (battle.kind !== 'duel') return battle;
      return withFighter(withFighter(battle, 'home', { chosen: false }), 'away', { chosen: false });
    case 'nextRound':
      return { ...battle, round: event.round, tell: event.tell };
    case 'attacked':
    case 'countered':
      return hurt(battle, otherSide(event.side), event.damage);
    case 'wearied':
      return withFighter(battle, event.side, { wearied: battle[event.side].wearied + event.dice });
    case 'thrashed':
      return hurt(battle, event.side, event.damage);
    case 'usedSpecial': {
      const foe = otherSide(event.side);
      const used = withFighter(battle, event.side, { specialUses: battle[event.side].specialUses + 1 });
      return hurt(withFighter(used, foe, { suffered: battle[foe].suffered + event.dice }), foe, event.damage);
    }
    case 'outflanked':
      return event.won ? hurt({ ...battle, advantage: event.side }, otherSide(event.side), event.damage) : battle;
    case 'obedience':
    case 'triedEscape':
    case 'triedCapture':
      return battle;
  }
}
