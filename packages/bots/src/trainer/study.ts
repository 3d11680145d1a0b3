// What the simulator counts in games of Monster Trainer.

import { FIELDS, type SeatId } from '@monster-trainer/engine/core';
import {
  BATTLE_ACTIONS,
  CHAMPION,
  monsterTrainer,
  type Options,
  optionCommands,
  PRESETS,
  SKILLS,
  trainerFields,
} from '@monster-trainer/engine/trainer';
import { randomBot } from '../core/bot.ts';
import { named, whole } from '../core/sim/flag-values.ts';
import { play } from '../core/sim/play.ts';
import { median, rateOf, ratesBy, share, sharesIn, sharesOf, sum } from '../core/sim/statistics.ts';
import { linedUp, type Played, type Study } from '../core/sim/study.ts';
import { type BattleTally, BattleWatch, battleFigures } from './figures/battles.ts';
import { Clock } from './figures/clock.ts';
import { halfwayLeaderWon, RaceWatch, type Runner } from './figures/race.ts';
import { trainerBots } from './levels.ts';
import { handicapped } from './planner.ts';

const BOTS = {
  ...trainerBots,
  'no-hunt': handicapped({ hunts: false }),
  'always-attack': handicapped({ manner: 'attack' }),
  textbook: handicapped({ manner: 'textbook' }),
  'random-moves': handicapped({ manner: 'random' }),
  random: randomBot(monsterTrainer),
};

const PACE_FLAGS = { 'in-turn': 'inTurn', 'all-at-once': 'allAtOnce' } as const;
const OPTIONS = optionCommands(trainerFields(FIELDS)).map(({ shape }) => shape.type.value);
/** For each player and each Rank to the Champion's: over ten times what a Normal bot needs. */
const COMMANDS_PER_RANK = 300;

interface Player extends Runner {
  /** In the turn order, from 1. */
  place: number;
  /** A shared win is split. */
  won: number;
}

interface Game extends Played {
  players: Player[];
  fights: BattleTally;
  seconds: number;
  waits: number[];
}

const commandsOf = ({ sent }: Player): number => sum(Object.values(sent));

function figures(games: Game[]) {
  const sent = games.flatMap(({ players }) => players.map((player) => player.sent));
  const finished = games.filter((game) => game.finished);
  const players = finished.flatMap((game) => game.players);
  const winsBy = (groupOf: (player: Player) => string) => ratesBy(players, groupOf, ({ won }) => won);
  return {
    medianTurns: median(players.map(({ turns }) => turns)),
    medianDecisions: median(players.map(commandsOf)),
    medianPresses: median(players.map((player) => commandsOf(player) + player.switches)),
    medianMinutes: median(finished.map(({ seconds }) => seconds / 60)),
    medianWait: median(finished.flatMap(({ waits }) => waits)),
    meanCaptures: share(sum(players.map(({ captures }) => captures)), players.length),
    medianChampionsWinners: median(players.flatMap(({ won, winners }) => (won > 0 ? winners.length : []))),
    halfwayLeaderWins: rateOf(sum(finished.map((game) => halfwayLeaderWon(game.players))), finished.length),
    winRates: {
      skills: winsBy(({ build }) => SKILLS.map((skill) => `${skill}${build.skills[skill]}`).join('-')),
      special: winsBy(({ build }) => build.special),
      type: winsBy(({ build }) => build.monsterType),
      seat: winsBy(({ place }) => `seat${place}`),
    },
    options: sharesOf(OPTIONS, sent),
    battleActions: sharesOf(BATTLE_ACTIONS, sent),
    ...battleFigures(games.map(({ fights }) => fights)),
  };
}

export type TrainerFigures = ReturnType<typeof figures>;

export const study: Study<Options, Game, TrainerFigures> = {
  title: 'Monster Trainer',
  ruleset: monsterTrainer,
  isDefault: true,
  bots: BOTS,
  extraBots: {
    'no-hunt': 'a Hard bot that never hunts',
    'always-attack': 'a Hard bot that always Attacks',
    textbook: 'a Hard bot that gives the textbook answer to every tell',
    'random-moves': 'a Hard bot that picks its battle moves at random',
  },
  flags: {
    preset: { value: 'NAME', about: 'classic or quick (classic)' },
    pace: { value: 'NAME', about: "in-turn or all-at-once (the preset's)" },
    champion: { value: 'N', about: `the Rank that wins, ${CHAMPION.min} to ${CHAMPION.max} (the preset's)` },
    title: { value: 'NAME', about: 'on or off: whether the last Rank is a title match (on)' },
  },
  setup({ preset: name = 'classic', pace, champion, title = 'on' }) {
    const preset = named('preset', name, PRESETS);
    return {
      ...preset,
      pace: pace === undefined ? preset.pace : named('pace', pace, PACE_FLAGS),
      champion: champion === undefined ? preset.champion : whole('champion', champion, CHAMPION.min, CHAMPION.max),
      titleMatch: named('title', title, { on: true, off: false }),
    };
  },
  async playOne(run, seed, lineup) {
    const [race, fights, clock] = [new RaceWatch(), new BattleWatch(), new Clock()];
    const bots = linedUp(lineup, BOTS);
    const { state, outcome, commands } = await play({
      ruleset: monsterTrainer,
      options: run.setup,
      bots,
      seed,
      mostCommands: COMMANDS_PER_RANK * run.setup.champion * run.players,
      next: (waiting) => clock.next(waiting),
      watch(seat, command, events) {
        race.see(
          seat,
          command,
          OPTIONS.some((option) => option === command.type),
        );
        for (const event of events) {
          race.hear(event);
          fights.hear(event);
        }
      },
    });
    const winners = outcome?.winners ?? [];
    const wonBy = (seat: SeatId) => (winners.includes(seat) ? 1 / winners.length : 0);
    const placed = [...race.runners].map(([seat, player]) => ({
      ...player,
      place: state.order.indexOf(seat) + 1,
      won: wonBy(seat),
    }));
    return {
      finished: outcome !== null,
      commands,
      wins: Object.keys(bots).map(wonBy),
      players: placed,
      fights: fights.tally,
      seconds: clock.seconds,
      waits: clock.waits,
    };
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
      ['Moves, each where it is legal', report.movesWhereLegal],
      ['Wins by skills', sharesIn(report.winRates.skills)],
      ['Wins by Special', sharesIn(report.winRates.special)],
      ['Wins by Type', sharesIn(report.winRates.type)],
      ['Wins by seat', sharesIn(report.winRates.seat)],
    ],
  }),
};
