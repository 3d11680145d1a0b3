// What the simulator counts in games of Monster Trainer.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  BATTLE_ACTIONS,
  type Build,
  type Command,
  type Event,
  monsterTrainer,
  type Options,
  SKILLS,
} from '@monster-trainer/engine/trainer';
import { randomBot } from '../bot.ts';
import { hardAdviser } from '../trainer/hard/hint.ts';
import { trainerBots } from '../trainer/levels.ts';
import { botOf } from '../trainer/policy.ts';
import { play } from './play.ts';
import { meansBy, median, sharesOf, sum } from './statistics.ts';
import { linedUp, type Played, type Study } from './study.ts';

export const TRAINER_BOTS = {
  ...trainerBots,
  'no-hunt': botOf(hardAdviser({ hunts: false })),
  random: randomBot(monsterTrainer),
};

const OPTIONS = ['makeMoney', 'travel', 'hunt', 'seek', 'duel', 'train', 'study', 'rest'] as const;
/** For each player and each Rank to the Champion's: over ten times what a Normal bot needs. */
const COMMANDS_PER_RANK = 300;

interface Player {
  build: Build;
  sent: Partial<Record<Command['type'], number>>;
  /** A shared win is split. */
  won: number;
}

interface Game extends Played {
  players: Player[];
  battleRounds: number[];
}

/** A lost action counts; the last Capture roll, against the Base Stat, comes after the rounds. */
function takesAnAction(event: Event): boolean {
  if (event.type === 'obedience') return !event.obeyed;
  if (event.type === 'triedCapture') return event.contest.against.pool.base === undefined;
  return 'side' in event;
}

function figures(games: Game[]) {
  const sent = games.flatMap(({ players }) => players.map((player) => player.sent));
  const players = games.flatMap((game) => (game.finished ? game.players : []));
  const winsBy = (choiceOf: (build: Build) => string) =>
    meansBy(
      players,
      ({ build }) => choiceOf(build),
      ({ won }) => won,
    );
  return {
    medianTurns: median(players.map((player) => sum(OPTIONS.map((option) => player.sent[option] ?? 0)))),
    medianDecisions: median(players.map((player) => sum(Object.values(player.sent)))),
    medianBattleRounds: median(games.flatMap(({ battleRounds }) => battleRounds)),
    winRates: {
      skills: winsBy(({ skills }) => SKILLS.map((skill) => `${skill}${skills[skill]}`).join('-')),
      special: winsBy(({ special }) => special),
      type: winsBy(({ monsterType }) => monsterType),
    },
    options: sharesOf(OPTIONS, sent),
    battleActions: sharesOf(BATTLE_ACTIONS, sent),
  };
}

export const trainerStudy: Study<Options, Game, ReturnType<typeof figures>> = {
  async playOne(run, seed, lineup) {
    const players = new Map<SeatId, Player>();
    const battleRounds: number[] = [];
    const actions = new Map<SeatId, number>();
    const bots = linedUp(lineup, TRAINER_BOTS);
    const { outcome, commands } = await play({
      ruleset: monsterTrainer,
      options: run.setup,
      bots,
      seed,
      mostCommands: COMMANDS_PER_RANK * run.setup.champion * run.players,
      watch(seat, command, events) {
        if (command.type === 'build') players.set(seat, { build: command, sent: {}, won: 0 });
        const sent = players.get(seat)?.sent ?? {};
        sent[command.type] = (sent[command.type] ?? 0) + 1;
        for (const event of events) {
          if (!('seat' in event)) continue;
          const taken = actions.get(event.seat) ?? 0;
          if (event.type === 'battleBegan') actions.set(event.seat, 0);
          else if (event.type === 'battleEnded') battleRounds.push(Math.ceil(taken / 2));
          else if (takesAnAction(event)) actions.set(event.seat, taken + 1);
        }
      },
    });
    const winners = outcome?.winners ?? [];
    const placed = [...players].map(([seat, player]) => ({
      ...player,
      won: winners.includes(seat) ? 1 / winners.length : 0,
    }));
    const wins = Object.keys(bots).map((seat) => (winners.includes(seat) ? 1 / winners.length : 0));
    return { finished: outcome !== null, commands, wins, players: placed, battleRounds };
  },
  figures,
  summary: ({ setup: { width, height, champion, pace } }, report) => ({
    heading: `Monster Trainer: ${width}×${height}, Champion ${champion}, ${pace === 'inTurn' ? 'in turn' : 'all at once'}`,
    rows: [
      ['Median turns a player', report.medianTurns],
      ['Median decisions a player', report.medianDecisions],
      ['Median rounds a battle', report.medianBattleRounds],
    ],
    tables: [
      ['Turn options', report.options],
      ['Battle actions', report.battleActions],
      ['Wins by skills', report.winRates.skills],
      ['Wins by Special', report.winRates.special],
      ['Wins by Type', report.winRates.type],
    ],
  }),
};
