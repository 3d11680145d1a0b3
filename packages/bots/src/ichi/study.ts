// What the simulator counts in campaigns of Ichi Plains.

import type { SeatId } from '@monster-trainer/engine/core';
import {
  type Command,
  DEFAULT_OPTIONS,
  type Event,
  MONTHS_A_YEAR,
  type Options,
  yearOf,
} from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { randomBot } from '../core/bot.ts';
import { play } from '../core/sim/play.ts';
import { median, percent, rateOf, ratesBy, share, sharesIn, sharesOf, sum, wordRate } from '../core/sim/statistics.ts';
import { linedUp, type Played, type Study } from '../core/sim/study.ts';
import { type BattleCounts, BattleTally, battleFigures } from './figures/battle.ts';
import { type FolkCounts, FolkTally, folkFigures } from './figures/folk.ts';
import { type PartyCounts, PartyTally, partyFigures } from './figures/party.ts';
import { type StoryCounts, StoryTally, storyFigures } from './figures/story.ts';
import { type TrailCounts, TrailTally, trailFigures } from './figures/trail.ts';
import { campaignBots } from './levels.ts';
import { pairBot, partnerOf } from './pair.ts';
import { recklessBot } from './suggest.ts';
import { MAJORS } from './town/major.ts';

const BOTS = { ...campaignBots, reckless: recklessBot, pair: pairBot, random: randomBot(ichiPlains) };

/** A campaign with no champion by then is given up as unfinished. */
const MOST_YEARS = 12;
/** Over ten times what a Normal bot needs. */
const COMMANDS_A_MONTH = 1000;

interface Player {
  /** Of the seat's first character. */
  starter: string;
  knack: string;
  /** The month in which it reached Rank 100. */
  qualified: number | null;
  sent: Partial<Record<Command['type'], number>>;
  /** The last major action, and how many expeditions along a route ended Stuck and Helpless. */
  doing: Command['type'];
  stuckTravelling: number;
}

interface Game extends Played {
  months: number;
  players: Player[];
  trail: TrailCounts;
  battle: BattleCounts;
  folk: FolkCounts;
  story: StoryCounts;
  party: PartyCounts;
}

const qualifiedBy = (month: number) => (player: Player) =>
  Number(player.qualified !== null && player.qualified <= month);

function figures(games: Game[]) {
  const months = games.flatMap((game) => (game.finished ? game.months : []));
  const players = games.flatMap((game) => game.players);
  const expeditions = sum(players.map(({ sent }) => sent.travel ?? 0));
  const years = Array.from({ length: yearOf(Math.max(0, ...months)) }, (_, index) => index + 1);
  const byChoice = (month: number) => ({
    month,
    starter: ratesBy(players, ({ starter }) => starter, qualifiedBy(month)),
    knack: ratesBy(players, ({ knack }) => knack, qualifiedBy(month)),
  });
  // Nearly everyone qualifies in the end, so a choice shows most plainly when half have.
  const halfway = Math.ceil(median(players.map(({ qualified }) => qualified ?? MOST_YEARS * MONTHS_A_YEAR)) ?? 0);
  return {
    medianTurns: median(months),
    qualifiedInYearOne: rateOf(sum(players.map(qualifiedBy(MONTHS_A_YEAR))), players.length),
    championByYear: Object.fromEntries(
      years.map((year) => [year, share(months.filter((month) => yearOf(month) <= year).length, games.length)]),
    ),
    stuckPerJourney: rateOf(sum(players.map(({ stuckTravelling }) => stuckTravelling)), expeditions),
    qualified: { halfway: byChoice(halfway), byYearTwo: byChoice(2 * MONTHS_A_YEAR) },
    battle: battleFigures(games.map(({ battle }) => battle)),
    trail: trailFigures(games.map(({ trail }) => trail)),
    folk: folkFigures(games.map(({ folk }) => folk)),
    story: storyFigures(games.map(({ story }) => story)),
    party: partyFigures(games.map(({ party }) => party)),
    majors: sharesOf(
      MAJORS,
      players.map(({ sent }) => sent),
    ),
  };
}

export type CampaignFigures = ReturnType<typeof figures>;

export const study: Study<Options, Game, CampaignFigures> = {
  title: 'Ichi Plains',
  ruleset: ichiPlains,
  bots: BOTS,
  extraBots: {
    reckless: 'a Normal bot that buys no provisions or tools',
    pair: 'two Normal bots, in this seat and the one beside it, that set out together',
  },
  flags: {},
  setup: () => ({ ...DEFAULT_OPTIONS, deadlineMinutes: null }),
  async playOne(run, seed, lineup) {
    const trail = new TrailTally();
    const battle = new BattleTally();
    const folk = new FolkTally();
    const story = new StoryTally();
    const isPaired = (index: number) => lineup[index] === 'pair' || lineup[partnerOf(index)] === 'pair';
    const levels = lineup.map((level, index) => (isPaired(index) ? 'pair' : level));
    const bots = trail.watching(battle.watching(linedUp(levels, BOTS)));
    const party = new PartyTally(Object.keys(bots).filter((_, index) => isPaired(index)));
    const players = new Map<SeatId, Player>();
    let month = 1;
    const hear = (event: Event) => {
      trail.hear(event);
      battle.hear(event);
      folk.hear(event);
      story.hear(event);
      party.hear(event);
      if (event.type === 'monthBegan') month = event.month;
      const player = 'seat' in event && event.seat !== null ? players.get(event.seat) : undefined;
      if (player && event.type === 'qualified') player.qualified ??= month;
      if (player?.doing === 'travel' && event.type === 'stuck') player.stuckTravelling++;
    };
    const { state, commands } = await play({
      ruleset: ichiPlains,
      options: run.setup,
      bots,
      // A match-up deals each seed once for every seat, and a pair's two seats would play the same game twice.
      seed: seed + (Math.max(0, lineup.indexOf('pair')) % 2),
      mostCommands: COMMANDS_A_MONTH * MONTHS_A_YEAR * MOST_YEARS * run.players,
      enough: (game) => yearOf(game.month) > MOST_YEARS,
      next: party.next,
      watch(seat, command, events) {
        if (command.type === 'create' && !players.has(seat)) {
          const { starter, knack } = command;
          players.set(seat, { starter, knack, qualified: null, sent: {}, doing: 'create', stuckTravelling: 0 });
        }
        const player = players.get(seat);
        if (player) player.sent[command.type] = (player.sent[command.type] ?? 0) + 1;
        if (player && MAJORS.some((major) => major === command.type)) player.doing = command.type;
        events.forEach(hear);
      },
    });
    const crowned = Object.keys(bots).map((seat) => state.champions.some((champion) => champion.seat === seat));
    // A pair wins as one.
    const wins = crowned.map((won, index) => Number(won || (isPaired(index) && crowned[partnerOf(index)] === true)));
    return {
      finished: wins.includes(1),
      commands,
      wins,
      months: state.month,
      players: [...players.values()],
      trail: trail.result(state),
      battle: battle.result(seed),
      folk: folk.result(),
      story: story.result(state),
      party: party.counts,
    };
  },
  figures,
  summary: (_, report) => ({
    heading: 'Ichi Plains',
    rows: [
      ['Median months', report.medianTurns],
      ['Qualified in year one', wordRate(report.qualifiedInYearOne)],
      ['Journeys along a route', report.stuckPerJourney.of],
      ['Stuck on one', wordRate(report.stuckPerJourney)],
      ...Object.entries(report.championByYear).map(([year, part]): [string, string] => [
        `A champion by year ${year}`,
        percent(part),
      ]),
    ],
    tables: [
      ['Major actions', report.majors],
      ['Qualified by year two, by starter', sharesIn(report.qualified.byYearTwo.starter)],
      ['Qualified by year two, by Knack', sharesIn(report.qualified.byYearTwo.knack)],
    ],
  }),
};
