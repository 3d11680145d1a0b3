// Moves gained power and effects, lines gained traits, and both sides of a battle came to choose at once.

import { mapped } from '../../../core/lists.ts';
import type { Upgrade } from '../../../core/upgrades.ts';
import { type Battle, freshForm, type Side, type SideName } from '../../battle/battle.ts';
import type { BattleEvent, Defence, Fighter } from '../../battle/commands.ts';
import type { LegamonMove, Species, Status, Type } from '../../content/almanac.ts';
import type { PlainMove } from '../../content/workings.ts';
import { MAX_LEVEL } from '../../legamon.ts';
import { remembering } from '../remembering.ts';

export type OldMove = Pick<LegamonMove, 'about' | 'type' | 'tags'> & PlainMove;
export type OldSpecies = Omit<Species, 'trait'>;

export interface OldContent {
  species: Record<string, OldSpecies>;
  moves: Record<string, OldMove>;
}

type OldSide = Omit<Side, 'form' | 'spent' | 'plan' | 'readable' | 'intent'> & { guard: string };

export interface OldBattle extends Omit<Battle, 'home' | 'away' | 'awaiting' | 'replacing'> {
  home: OldSide;
  away: OldSide;
  next: SideName;
  replacing: SideName | null;
}

function sideOf({ guard: _, ...side }: OldSide): Side {
  return { ...side, form: { ...freshForm(), fresh: false }, spent: [], plan: null, readable: false, intent: null };
}

/** A battle goes on from a new round, in which every player is asked. */
export const upgradeBattle = remembering(({ next: _, replacing, ...battle }: OldBattle): Battle => {
  const sides = { home: sideOf(battle.home), away: sideOf(battle.away) };
  const players = (['home', 'away'] as const).filter((side) => sides[side].seat !== null);
  const fallen = players.filter((side) => sides[side].team[sides[side].active]?.hp === 0);
  const awaiting = battle.result ? [] : replacing ? fallen : players;
  return { ...battle, ...sides, awaiting, replacing: replacing !== null };
});

/** As it was played: its dice and nothing more. */
function bareMove({ name, about, type, tags, ...move }: OldMove): LegamonMove {
  const plain = { name, about, type, tags, power: 0 };
  if (move.kind === 'status') return { ...plain, kind: 'status', effects: [{ is: 'inflict', status: move.status }] };
  if (move.kind === 'weather') return { ...plain, kind: 'status', effects: [{ is: 'weather' }] };
  return { ...plain, kind: move.kind, effects: [] };
}

const bareAlmanac = remembering((almanac: OldContent) => ({
  ...almanac,
  species: mapped(almanac.species, (species) => ({ ...species, trait: null })),
  moves: mapped(almanac.moves, bareMove),
}));

/** What the rules were, in the terms that they now have. */
const withRulings = remembering((rulings: object) => ({
  ...rulings,
  ...{
    typeBonus: 1,
    bestDodge: 5,
    levelsAPoint: MAX_LEVEL + 1,
    burnDamage: 1,
    breatherDice: 1,
    statLimit: 0,
    trapRounds: 0,
    trapDamage: 0,
  },
}));

type OldEvent = { battle: string } & (
  | { type: 'battleBegan'; opening: OldBattle }
  | { type: 'afflicted'; by: Fighter; on: Fighter; move: string; status: Status; defence: Defence; took: boolean }
  | { type: 'fieldSet'; by: Fighter; move: string; element: Type }
  | { type: 'breathed'; by: Fighter; pool: 'stamina' | 'focus' }
);

const OLD_WEATHER_ROUNDS = 3;

function upgradeEvent(old: OldEvent): (BattleEvent | OldEvent)[] {
  const { battle } = old;
  switch (old.type) {
    case 'battleBegan':
      return [{ ...old, opening: { ...upgradeBattle(old.opening), awaiting: [] } }];
    case 'afflicted': {
      const { by, on, move, status, defence, took } = old;
      const used: BattleEvent = { battle, type: 'usedMove', by, move, defence };
      return took
        ? [used, { battle, type: 'affected', by, source: 'move', on, change: { is: 'status', status } }]
        : [used];
    }
    case 'fieldSet': {
      const { by, move, element } = old;
      const change = { is: 'weather', element, rounds: OLD_WEATHER_ROUNDS } as const;
      return [
        { battle, type: 'usedMove', by, move, defence: { is: 'none' } },
        { battle, type: 'affected', by, source: 'move', on: by, change },
      ];
    }
    case 'breathed':
      return [{ ...old, dice: 1 }];
    default:
      return [old];
  }
}

export const battleShown: Upgrade = {
  open: (open: { rulings: object; almanac: OldContent; battles: Record<string, OldBattle> }) => ({
    ...open,
    rulings: withRulings(open.rulings),
    almanac: bareAlmanac(open.almanac),
    battles: mapped(open.battles, upgradeBattle),
  }),
  event: upgradeEvent,
};
