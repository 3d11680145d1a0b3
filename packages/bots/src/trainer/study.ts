// What the simulator counts in games of Monster Trainer.

import { FIELDS, type SeatId } from '@monster-trainer/engine/core';
import {
  BATTLE_ACTIONS,
  type Build,
  CHAMPION,
  type Command,
  type Event,
  isSpecialAttack,
  monsterTrainer,
  type Options,
  optionCommands,
  PRESETS,
  SKILLS,
  SPECIALS,
  type Special,
  trainerFields,
} from '@monster-trainer/engine/trainer';
import { randomBot } from '../core/bot.ts';
import { named, whole } from '../core/sim/flag-values.ts';
import { play } from '../core/sim/play.ts';
import { median, ratesBy, sharesIn, sharesOf, sum } from '../core/sim/statistics.ts';
import { linedUp, type Played, type Study } from '../core/sim/study.ts';
import { hardAdviser } from './hard/hint.ts';
import { trainerBots } from './levels.ts';
import { botOf } from './policy.ts';

const BOTS = {
  ...trainerBots,
  'no-hunt': botOf(hardAdviser({ hunts: false })),
  random: randomBot(monsterTrainer),
};

const PACE_FLAGS = { 'in-turn': 'inTurn', 'all-at-once': 'allAtOnce' } as const;
const OPTIONS = optionCommands(trainerFields(FIELDS)).map(({ shape }) => shape.type.value);
/** For each player and each Rank to the Champion's: over ten times what a Normal bot needs. */
const COMMANDS_PER_RANK = 300;

interface Player {
  build: Build;
  /** In the turn order, from 1. */
  place: number;
  sent: Partial<Record<Command['type'], number>>;
  /** A shared win is split. */
  won: number;
}

/** A battle, with the Special of the Monster whose turn it was. */
interface Fought {
  special: Special;
  actions: number;
  usedSpecial: boolean;
}

interface Game extends Played {
  players: Player[];
  battles: Fought[];
}

/** A lost action counts; the last Capture roll, against the Base Stat, comes after the rounds. */
function takesAnAction(event: Event): boolean {
  if (event.type === 'obedience') return !event.obeyed;
  if (event.type === 'triedCapture') return event.contest.against.pool.base === undefined;
  return 'side' in event;
}

const medianRounds = (battles: Fought[]) => median(battles.map(({ actions }) => Math.ceil(actions / 2)));

function figures(games: Game[]) {
  const sent = games.flatMap(({ players }) => players.map((player) => player.sent));
  const players = games.flatMap((game) => (game.finished ? game.players : []));
  const battles = games.flatMap((game) => game.battles);
  const winsBy = (groupOf: (player: Player) => string) => ratesBy(players, groupOf, ({ won }) => won);
  const fighters = (special: Special) => battles.filter((battle) => battle.special === special);
  return {
    medianTurns: median(players.map((player) => sum(OPTIONS.map((option) => player.sent[option] ?? 0)))),
    medianDecisions: median(players.map((player) => sum(Object.values(player.sent)))),
    medianBattleRounds: medianRounds(battles),
    battleRoundsBySpecial: Object.fromEntries(SPECIALS.map((special) => [special, medianRounds(fighters(special))])),
    winRates: {
      skills: winsBy(({ build }) => SKILLS.map((skill) => `${skill}${build.skills[skill]}`).join('-')),
      special: winsBy(({ build }) => build.special),
      type: winsBy(({ build }) => build.monsterType),
      seat: winsBy(({ place }) => `seat${place}`),
    },
    options: sharesOf(OPTIONS, sent),
    battleActions: sharesOf(BATTLE_ACTIONS, sent),
    specialAttacks: ratesBy(
      battles.filter(({ special }) => isSpecialAttack(special)),
      ({ special }) => special,
      ({ usedSpecial }) => Number(usedSpecial),
    ),
  };
}

export type TrainerFigures = ReturnType<typeof figures>;

export const study: Study<Options, Game, TrainerFigures> = {
  title: 'Monster Trainer',
  ruleset: monsterTrainer,
  isDefault: true,
  bots: BOTS,
  extraBots: { 'no-hunt': 'a Hard bot that never hunts' },
  flags: {
    preset: { value: 'NAME', about: 'classic or quick (classic)' },
    pace: { value: 'NAME', about: "in-turn or all-at-once (the preset's)" },
    champion: { value: 'N', about: `the Rank that wins, ${CHAMPION.min} to ${CHAMPION.max} (the preset's)` },
  },
  setup({ preset: name = 'classic', pace, champion }) {
    const preset = named('preset', name, PRESETS);
    return {
      ...preset,
      pace: pace === undefined ? preset.pace : named('pace', pace, PACE_FLAGS),
      champion: champion === undefined ? preset.champion : whole('champion', champion, CHAMPION.min, CHAMPION.max),
    };
  },
  async playOne(run, seed, lineup) {
    const players = new Map<SeatId, Pick<Player, 'build' | 'sent'>>();
    const battles: Fought[] = [];
    const fighting = new Map<SeatId, Fought>();
    const hear = (event: Event) => {
      if (event.type === 'battleBegan') {
        fighting.set(event.seat, { special: event.battle.home.monster.special, actions: 0, usedSpecial: false });
      }
      const battle = 'seat' in event ? fighting.get(event.seat) : undefined;
      if (!battle) return;
      if (takesAnAction(event)) battle.actions++;
      if (event.type === 'usedSpecial' && event.side === 'home') battle.usedSpecial = true;
      if (event.type === 'battleEnded') battles.push(battle);
    };
    const bots = linedUp(lineup, BOTS);
    const { state, outcome, commands } = await play({
      ruleset: monsterTrainer,
      options: run.setup,
      bots,
      seed,
      mostCommands: COMMANDS_PER_RANK * run.setup.champion * run.players,
      watch(seat, command, events) {
        if (command.type === 'build') players.set(seat, { build: command, sent: {} });
        const sent = players.get(seat)?.sent ?? {};
        sent[command.type] = (sent[command.type] ?? 0) + 1;
        events.forEach(hear);
      },
    });
    const winners = outcome?.winners ?? [];
    const wonBy = (seat: SeatId) => (winners.includes(seat) ? 1 / winners.length : 0);
    const placed = [...players].map(([seat, player]) => ({
      ...player,
      place: state.order.indexOf(seat) + 1,
      won: wonBy(seat),
    }));
    return { finished: outcome !== null, commands, wins: Object.keys(bots).map(wonBy), players: placed, battles };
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
      ['Wins by skills', sharesIn(report.winRates.skills)],
      ['Wins by Special', sharesIn(report.winRates.special)],
      ['Wins by Type', sharesIn(report.winRates.type)],
      ['Wins by seat', sharesIn(report.winRates.seat)],
    ],
  }),
};
