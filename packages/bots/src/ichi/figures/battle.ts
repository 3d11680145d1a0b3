// The figures of battle: how much is resting, how long a knockout takes, which moves are used, and what skill is worth.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  type BattleKind,
  type Command,
  type Event,
  type IchiPlains,
  type PlayerView,
  playerViewOf,
} from '@monster-trainer/engine/ichi';
import { ALMANAC } from '@monster-trainer/engine/ichi/host';
import type { Finding } from '../../core/balance/report.ts';
import type { Bot } from '../../core/bot.ts';
import { percent, rateOf, share, sum, wordRate } from '../../core/sim/statistics.ts';
import { openCommands } from '../allowed.ts';
import { type Challenger, gymTrial, mirrorMatch } from './battle-trials.ts';

const LONG = 24;
const GROUPS = ['wild', 'gym', 'league'] as const;
type Group = (typeof GROUPS)[number];
const GROUP_OF: Partial<Record<BattleKind, Group>> = { calm: 'wild', angry: 'wild', gym: 'gym', league: 'league' };

/** How often each value came. */
type Tally = Record<string, number>;

const add = (tally: Tally, key: string | number, count = 1): void => {
  tally[key] = (tally[key] ?? 0) + count;
};

const noCounts = () => ({
  /** The turns of players' legamon, and those on which one took a Breather, slept or only wound up. */
  turns: 0,
  rests: 0,
  /** Battles by their rounds, and those with a knockout by their rounds for each one. */
  rounds: {} as Tally,
  perKnockout: { wild: {}, gym: {}, league: {} } as Record<Group, Tally>,
  /** By move: the turns on which it and two others were legal, and those of them on which it was chosen. */
  legal: {} as Tally,
  chosen: {} as Tally,
  /** Trials with a team of this campaign. */
  mirrors: 0,
  mirrorsLost: 0,
  gymTrials: 0,
  wonBlind: 0,
  wonPrepared: 0,
});

export type BattleCounts = ReturnType<typeof noCounts>;

export class BattleTally {
  private readonly counts = noCounts();
  private readonly underWay = new Map<string, { rounds: number; knockouts: number; players: number }>();
  private readonly challengers: Challenger[] = [];

  /** The same bots, with their decisions counted. */
  watching(bots: Record<SeatId, Bot<IchiPlains>>): Record<SeatId, Bot<IchiPlains>> {
    const watched = (bot: Bot<IchiPlains>): Bot<IchiPlains> => ({
      ...bot,
      decide: async (view, random) => {
        const command = await bot.decide(view, random);
        const playerView = playerViewOf(view);
        if (playerView) this.note(playerView, command);
        return command;
      },
    });
    return Object.fromEntries(Object.entries(bots).map(([seat, bot]) => [seat, watched(bot)]));
  }

  private note(playerView: PlayerView, command: Command): void {
    const { team, badges } = playerView.trainer;
    if (command.type === 'challengeGym') this.challengers.push({ team, badges: badges.length });
    const legal = playerView.own.battle ? openCommands(playerView, 'useMove') : [];
    if (legal.length < 3) return;
    for (const { move } of legal) add(this.counts.legal, move);
    if (command.type === 'useMove') add(this.counts.chosen, command.move);
  }

  hear(event: Event): void {
    const { counts, underWay } = this;
    if (event.type === 'battleBegan') {
      const { home, away } = event.opening;
      underWay.set(event.battle, { rounds: 0, knockouts: 0, players: [home, away].filter(({ seat }) => seat).length });
    }
    const battle = 'battle' in event ? underWay.get(event.battle) : undefined;
    if (!battle) return;
    if (event.type === 'roundBegan') battle.rounds = event.round;
    if (event.type === 'fainted') battle.knockouts++;
    if ((event.type === 'breathed' || event.type === 'dozed' || event.type === 'woundUp') && event.by.seat)
      counts.rests++;
    if (event.type !== 'battleEnded') return;
    underWay.delete(event.battle);
    counts.turns += battle.rounds * battle.players;
    add(counts.rounds, battle.rounds);
    const group = GROUP_OF[event.kind];
    if (group && battle.knockouts > 0) add(counts.perKnockout[group], (battle.rounds / battle.knockouts).toFixed(2));
  }

  /** One of the teams that challenged a gym is put to the trials. */
  result(seed: number): BattleCounts {
    const challenger = this.challengers[Math.abs(seed) % this.challengers.length];
    if (!challenger) return this.counts;
    const lost = (['home', 'away'] as const).map((side) => Number(mirrorMatch(challenger.team, side, seed) === 'hard'));
    const { blind, prepared } = gymTrial(challenger, seed);
    const trials = { gymTrials: 1, wonBlind: Number(blind), wonPrepared: Number(prepared) };
    return { ...this.counts, mirrors: lost.length, mirrorsLost: sum(lost), ...trials };
  }
}

function merged(tallies: Tally[]): Tally {
  const all: Tally = {};
  for (const tally of tallies) for (const [key, count] of Object.entries(tally)) add(all, key, count);
  return all;
}

/** The least value that so great a share of them do not exceed. */
function quantile(tally: Tally, part: number): number | null {
  const counts = Object.entries(tally).sort(([one], [other]) => Number(one) - Number(other));
  let left = part * sum(Object.values(tally));
  for (const [value, count] of counts) {
    left -= count;
    if (left <= 0) return Number(value);
  }
  return null;
}

export function battleFigures(games: BattleCounts[]) {
  const total = (count: (game: BattleCounts) => number) => sum(games.map(count));
  const rounds = merged(games.map((game) => game.rounds));
  const [legal, chosen] = [merged(games.map((game) => game.legal)), merged(games.map((game) => game.chosen))];
  const battles = sum(Object.values(rounds));
  const short = sum(Object.entries(rounds).map(([length, count]) => (Number(length) <= LONG ? count : 0)));
  const medianOf = (group: Group) => quantile(merged(games.map(({ perKnockout }) => perKnockout[group])), 0.5);
  const trials = total(({ gymTrials }) => gymTrials);
  return {
    battles,
    resting: share(
      total(({ rests }) => rests),
      total(({ turns }) => turns),
    ),
    roundsPerKnockout: { wild: medianOf('wild'), gym: medianOf('gym'), league: medianOf('league') },
    within24Rounds: share(short, battles),
    longest: quantile(rounds, 1),
    moveUse: Object.fromEntries(Object.entries(legal).map(([move, turns]) => [move, share(chosen[move] ?? 0, turns)])),
    mirrorsLost: rateOf(
      total(({ mirrorsLost }) => mirrorsLost),
      total(({ mirrors }) => mirrors),
    ),
    gymsWon: {
      blind: rateOf(
        total(({ wonBlind }) => wonBlind),
        trials,
      ),
      prepared: rateOf(
        total(({ wonPrepared }) => wonPrepared),
        trials,
      ),
    },
  };
}

export type BattleFigures = ReturnType<typeof battleFigures>;

/** A move that never came up has been picked in none of its turns. */
function moveUse({ moveUse: used }: BattleFigures): Finding {
  const moves = Object.entries(ALMANAC.moves)
    .map(([id, { name }]) => ({ name, part: used[id] ?? 0 }))
    .sort((one, other) => one.part - other.part);
  const word = (move?: { name: string; part: number }) => (move ? `${percent(move.part)} (${move.name})` : 'none');
  const under = moves.filter(({ part }) => part < 0.1).length;
  return {
    measure: `Turns on which Hard picks each of the ${moves.length} moves, of all on which it and two others are legal, in campaigns of four Hard bots`,
    target: 'at least 10%',
    measured: `${word(moves[0])} to ${word(moves.at(-1))}${under > 0 ? `, with ${under} under 10%` : ''}`,
    met: under === 0,
  };
}

export function battleFindings(normal: BattleFigures, hard: BattleFigures): Finding[] {
  const { resting, roundsPerKnockout, within24Rounds, longest, mirrorsLost, gymsWon } = normal;
  return [
    {
      measure: 'Turns in battle spent resting: on a Breather, asleep, or winding up',
      target: 'at most 10%',
      measured: percent(resting),
      met: resting <= 0.1,
    },
    ...GROUPS.map((group): Finding => {
      const rounds = roundsPerKnockout[group];
      return {
        measure: `Rounds for each knockout, in the median ${group} battle that has one`,
        target: 'at most 4',
        measured: rounds?.toFixed(1) ?? 'none',
        met: rounds !== null && rounds <= 4,
      };
    }),
    {
      measure: `Battles of every kind that end within ${LONG} rounds`,
      target: 'at least 95%',
      measured: `${percent(within24Rounds)}, and the longest took ${longest}`,
      met: within24Rounds >= 0.95,
    },
    {
      measure:
        'Mirror matches that a bot which always takes its biggest damage loses to Hard, with no items, and teams that challenged a gym',
      target: 'at least 70%',
      measured: wordRate(mirrorsLost),
      met: mirrorsLost.rate >= 0.7,
    },
    moveUse(hard),
    {
      measure: 'Gym battles that the same teams win with no items, blind and after research',
      target: 'more after research',
      measured: `${wordRate(gymsWon.blind)} and ${wordRate(gymsWon.prepared)}`,
      met: gymsWon.prepared.rate > gymsWon.blind.rate,
    },
  ];
}
