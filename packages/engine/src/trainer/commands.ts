// What players send, and the reasons it can be refused.
import type { Choice as AnyChoice, OutOfRange } from '../core/choice.ts';
import type { SeatId } from '../core/ruleset.ts';
import type { Skill, Trainer } from './game.ts';
import type { Lore, MonsterType, Special, Stat } from './monster.ts';

export const STARTER_STATS = ['attacking', 'defending', 'health', 'dashing'] as const;
export type StarterStat = (typeof STARTER_STATS)[number];

export interface Build {
  type: 'build';
  skills: Record<Skill, number>;
  trainerLore: Trainer['lore'];
  monsterType: MonsterType;
  special: Special;
  stats: Record<StarterStat, number>;
  look: number;
  /** Blank for a generated name. */
  name: string;
  monsterLore: Lore;
  place: number;
}

/** The eight turn options. Each names the Active Monster: null when none is able. */
export type OptionCommand =
  | { type: 'makeMoney'; monster: string | null }
  | { type: 'travel'; monster: string | null }
  | { type: 'hunt'; monster: string | null }
  | { type: 'seek'; monster: string | null }
  | { type: 'duel'; monster: string | null }
  | { type: 'train'; monster: string | null }
  | { type: 'study'; monster: string | null; skill: Skill }
  | { type: 'rest'; monster: string | null };

export const BATTLE_ACTIONS = ['attack', 'specialAttack', 'outflank', 'escape', 'capture'] as const;
export type BattleAction = (typeof BATTLE_ACTIONS)[number];

export type Command =
  | Build
  | OptionCommand
  | { type: 'move'; to: number }
  | { type: 'buyMarks'; marks: number }
  /** `find` is the id of the find's Monster. */
  | { type: 'battle'; find: string }
  | { type: 'walkAway' }
  | { type: 'leave'; find: string | null }
  | { type: 'challenge'; target: SeatId }
  | { type: 'defend'; monster: string }
  | { [Action in BattleAction]: { type: Action } }[BattleAction]
  | { type: 'letGo' }
  | { type: 'autoBattle'; on: boolean }
  | { type: 'spendMarks'; monster: string; stat: Stat }
  | { type: 'rename'; monster: string; name: string }
  | { type: 'ranch'; monster: string };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** The host's one power over the rules. `round` is the one meant to be the last. */
export type Order = { type: 'callLastRound'; round?: number };

export type Refusal =
  | OutOfRange
  | { code: 'needsCoins' | 'needsMarks'; cost: number }
  | {
      code:
        | 'gameOver'
        | 'notPlaying'
        | 'notYourTurn'
        | 'notNow'
        | 'inBattle'
        | 'needsCity'
        | 'needsWilderness'
        | 'needsAbleMonster'
        | 'holdsPennant'
        | 'nobodyToDuel'
        | 'outOfReach'
        | 'cannotDefend'
        | 'hasDefended'
        | 'fainted'
        | 'topSkill'
        | 'fullyTame'
        | 'noSpecialAttack'
        | 'specialUsed'
        | 'hasAdvantage'
        | 'wildOnly'
        | 'notCaught'
        | 'lastMonster'
        | 'activeMonster'
        | 'lastRoundCalled'
        | 'otherRound'
        | 'noSeatFree';
    };

export type Choice<C extends Command = Command> = AnyChoice<C, Refusal>;
