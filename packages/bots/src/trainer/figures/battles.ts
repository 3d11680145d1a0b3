// What is counted in a game's battles.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  afterBlow,
  type Battle,
  type BattleAction,
  type Event,
  isSpecialAttack,
  movesOf,
  otherSide,
  SPECIALS,
  type Special,
  winnerOf,
} from '@monster-trainer/engine/trainer';
import { median, ratesBy, share, sum } from '../../core/sim/statistics.ts';

/** A battle, with the Special of the Monster whose turn it was. */
export interface Fought {
  kind: Battle['kind'];
  special: Special;
  rounds: number;
  won: boolean;
  usedSpecial: boolean;
  /** Rounds that changed no Health, no dice and no Advantage, and did not end the battle. */
  still: number;
  /** Both sides' Attacks that were rolled, and those of them that did no damage. */
  attacks: number;
  harmless: number;
  knockout: 'oneBlow' | 'worn' | null;
}

type Counts = Partial<Record<BattleAction | 'wild', number>>;

export interface BattleTally {
  battles: Fought[];
  /** Players' decisions in which a move was legal, and in which it was made. */
  legal: Counts;
  made: Counts;
}

const standing = ({ home, away, advantage }: Battle): string =>
  `${home.monster.health} ${away.monster.health} ${home.suffered} ${away.suffered} ${home.wearied} ${away.wearied} ${advantage}`;

export class BattleWatch {
  readonly tally: BattleTally = { battles: [], legal: {}, made: {} };
  readonly #open = new Map<SeatId, { battle: Battle; roundBegan: string; fought: Fought }>();

  hear(event: Event): void {
    if (event.type === 'battleBegan') {
      const { battle } = event;
      const { kind, home } = battle;
      const counts = { rounds: 0, still: 0, attacks: 0, harmless: 0 };
      const fought = { kind, special: home.monster.special, won: false, usedSpecial: false, knockout: null, ...counts };
      this.#open.set(event.seat, { battle, roundBegan: standing(battle), fought });
      return;
    }
    const open = 'seat' in event ? this.#open.get(event.seat) : undefined;
    if (!open) return;
    const { battle, fought } = open;
    if (event.type === 'battleEnded') {
      this.tally.battles.push({ ...fought, won: winnerOf(battle, event.result) === 'home' });
      this.#open.delete(event.seat);
    } else if (event.type === 'revealed') {
      fought.rounds++;
      for (const side of ['home', 'away'] as const) {
        if (battle[side].seat === null) continue;
        const { type, wild } = event.plays[side];
        this.#count('legal', ...movesOf(battle, side), 'wild');
        this.#count('made', type, ...(wild ? (['wild'] as const) : []));
      }
    } else if (event.type === 'nextRound') {
      if (standing(battle) === open.roundBegan) fought.still++;
      open.roundBegan = standing(battle);
    } else if ('side' in event && event.type !== 'chose') {
      open.battle = afterBlow(battle, event);
      if (event.type === 'usedSpecial' && event.side === 'home') fought.usedSpecial = true;
      if (event.type === 'attacked') fought.attacks++;
      if (event.type === 'attacked' && event.damage === 0) fought.harmless++;
      const { health, stats } = battle[otherSide(event.side)].monster;
      if (open.battle[otherSide(event.side)].monster.health === 0)
        fought.knockout = health === stats.health ? 'oneBlow' : 'worn';
    }
  }

  #count(counts: 'legal' | 'made', ...moves: (keyof Counts)[]): void {
    for (const move of moves) this.tally[counts][move] = (this.tally[counts][move] ?? 0) + 1;
  }
}

/** The rounds within which nearly every battle should end. */
export const LONG_BATTLE = 10;

export function battleFigures(tallies: BattleTally[]) {
  const battles = tallies.flatMap((tally) => tally.battles);
  const total = (count: (battle: Fought) => number | boolean) => sum(battles.map((battle) => Number(count(battle))));
  const medianRounds = (some: Fought[]) => median(some.map(({ rounds }) => rounds));
  const whereLegal = (move: keyof Counts) =>
    share(sum(tallies.map(({ made }) => made[move] ?? 0)), sum(tallies.map(({ legal }) => legal[move] ?? 0)));
  return {
    medianBattleRounds: medianRounds(battles),
    battleRoundsBySpecial: Object.fromEntries(
      SPECIALS.map((special) => [special, medianRounds(battles.filter((battle) => battle.special === special))]),
    ),
    specialAttacks: ratesBy(
      battles.filter(({ special }) => isSpecialAttack(special)),
      ({ special }) => special,
      ({ usedSpecial }) => Number(usedSpecial),
    ),
    battlesWon: ratesBy(
      battles,
      ({ kind }) => kind,
      ({ won }) => Number(won),
    ),
    movesWhereLegal: Object.fromEntries(
      (['attack', 'guard', 'outflank', 'specialAttack'] as const).map((move) => [move, whereLegal(move)]),
    ),
    wentWild: whereLegal('wild'),
    stillRounds: share(
      total(({ still }) => still),
      total(({ rounds }) => rounds),
    ),
    harmlessAttacks: share(
      total(({ harmless }) => harmless),
      total(({ attacks }) => attacks),
    ),
    shortBattles: share(
      total(({ rounds }) => rounds <= LONG_BATTLE),
      battles.length,
    ),
    oneBlowKnockouts: share(
      total(({ knockout }) => knockout === 'oneBlow'),
      total(({ knockout }) => knockout !== null),
    ),
  };
}
