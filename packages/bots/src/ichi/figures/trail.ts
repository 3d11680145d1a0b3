// The trail's figures: the odds that scenes offer, the presses that are chores, and what is seen twice.
import type { SeatId, View } from '@monster-trainer/engine/core';
import {
  aidedCheck,
  type Campaign,
  type Command,
  chanceOf,
  type Event,
  type Goal,
  haltsAtCamp,
  haltsInMorning,
  hasAction,
  type IchiPlains,
  type Meeting,
  MONTHS_A_YEAR,
  type PlayerView,
  playerViewOf,
  type Scene,
} from '@monster-trainer/engine/ichi';
import type { Finding } from '../../core/balance/report.ts';
import type { Bot } from '../../core/bot.ts';
import { percent, share, sum } from '../../core/sim/statistics.ts';
import { openCommands } from '../allowed.ts';

const TWO_YEARS = 2 * MONTHS_A_YEAR;

const noCounts = () => ({
  /** Scenes that have a check, and those with an open one at even odds or better: for nothing, and at any price. */
  scenes: 0,
  even: 0,
  evenAided: 0,
  earlyScenes: 0,
  earlyEven: 0,
  presses: 0,
  battlePresses: 0,
  chores: 0,
  /** In the first two years, and then in the whole campaign. */
  pleas: 0,
  pleasAgain: 0,
  sights: 0,
  sightsAgain: 0,
  allPleas: 0,
  allPleasAgain: 0,
  allSights: 0,
  allSightsAgain: 0,
});

export type TrailCounts = ReturnType<typeof noCounts>;

/** A press outside battle with no real alternative: the only way on, or one that nobody would stop to weigh. */
export function isChore(playerView: PlayerView, command: Command): boolean {
  const { open, trainer } = playerView;
  const { expedition } = trainer;
  switch (command.type) {
    case 'camp':
      return !expedition || haltsAtCamp(trainer, expedition).length === 0;
    case 'pressOn':
      return !expedition || haltsInMorning(open, trainer, expedition).length === 0;
    case 'approach':
    case 'turnBack':
      return openCommands(playerView, 'approach', 'approachWith', 'killWeeds', 'turnBack', 'pressOn').length < 2;
    case 'endMonth':
      return !hasAction(playerView, 'major') && !hasAction(playerView, 'minor');
    case 'buy':
    case 'fetch':
      return command.thing === 'kebble' || command.thing === 'matches';
    default:
      return command.type === 'clinic' || command.type === 'sendBeacon';
  }
}

function weighScene(counts: TrailCounts, playerView: PlayerView, { prospects }: Meeting): void {
  if (!prospects.some(({ check }) => check)) return;
  const open = openCommands(playerView, 'approach').flatMap(({ index }) => prospects[index] ?? []);
  const isEven = (aided: boolean) =>
    Number(
      open.some(({ check, aids }) => check && chanceOf(aidedCheck(check, aids, { lead: aided, supply: aided })) >= 0.5),
    );
  counts.scenes++;
  counts.even += isEven(false);
  counts.evenAided += isEven(true);
  if (playerView.open.month > MONTHS_A_YEAR) return;
  counts.earlyScenes++;
  counts.earlyEven += isEven(false);
}

interface Sight {
  /** The trainer, and the scene's title. */
  key: string;
  title: string;
  goal: Goal;
  month: number;
}

/** A scene's own title, and those of the scenes that it leads on to. */
const titlesIn = ({ title, approaches }: Scene): string[] => [
  title,
  ...approaches
    .flatMap(({ success, failure }) => [...success.effects, ...(failure?.effects ?? [])])
    .flatMap((effect) => (effect.is === 'next' ? titlesIn(effect.scene) : [])),
];

/** A rescue's route is never told, so any route's hazard is excused there. */
function isOwnHazard({ wilds, lore }: Campaign, { goal, title }: Sight): boolean {
  const routes = 'route' in goal ? [wilds.surveys[goal.route]] : Object.values(wilds.surveys);
  const grounds = goal.kind === 'ruin' ? [wilds.ruins[goal.ruin]] : goal.kind === 'call' ? [] : routes;
  const hazards = grounds.flatMap((ground) => ground?.hazards ?? []).flatMap(({ id }) => lore.encounters[id] ?? []);
  return hazards.flatMap(titlesIn).includes(title);
}

/** Counts one campaign, through the bots that play it and the events that it tells. */
export class TrailTally {
  private readonly counts = noCounts();
  private readonly pleas = new Set<string>();
  private readonly sights: Sight[] = [];
  private month = 1;

  watching(bots: Record<SeatId, Bot<IchiPlains>>): Record<SeatId, Bot<IchiPlains>> {
    const watched = (bot: Bot<IchiPlains>): Bot<IchiPlains> => ({
      ...bot,
      decide: async (view, random) => {
        const command = await bot.decide(view, random);
        this.press(view, command);
        return command;
      },
    });
    return Object.fromEntries(Object.entries(bots).map(([seat, bot]) => [seat, watched(bot)]));
  }

  hear(event: Event): void {
    if (event.type === 'monthBegan') this.month = event.month;
    if (event.type === 'callPosted' && event.call.kind === 'homesteader') this.post(event.call.title);
  }

  result(game: Campaign): TrailCounts {
    const counts = { ...this.counts };
    const seen = new Set<string>();
    for (const sight of this.sights) {
      const again = Number(seen.has(sight.key) && !isOwnHazard(game, sight));
      seen.add(sight.key);
      counts.allSights++;
      counts.allSightsAgain += again;
      if (sight.month > TWO_YEARS) continue;
      counts.sights++;
      counts.sightsAgain += again;
    }
    return counts;
  }

  private post(title: string): void {
    const again = Number(this.pleas.has(title));
    this.pleas.add(title);
    this.counts.allPleas++;
    this.counts.allPleasAgain += again;
    if (this.month > TWO_YEARS) return;
    this.counts.pleas++;
    this.counts.pleasAgain += again;
  }

  private press(view: View<IchiPlains>, command: Command): void {
    // The first month's notices go up in the deal, before any command.
    if (this.pleas.size === 0)
      for (const call of Object.values(view.open.calls)) if (call.kind === 'homesteader') this.post(call.title);
    const playerView = playerViewOf(view);
    if (playerView?.own.battle) {
      this.counts.battlePresses++;
      return;
    }
    this.counts.presses++;
    if (!playerView) return;
    this.counts.chores += Number(isChore(playerView, command));
    const { expedition, id } = playerView.trainer;
    const answers = ['approach', 'approachWith', 'killWeeds', 'turnBack'].includes(command.type);
    if (expedition?.leg.at !== 'meeting' || !answers) return;
    const { meeting } = expedition.leg;
    weighScene(this.counts, playerView, meeting);
    const { title, kind } = meeting;
    if (kind !== 'plea') this.sights.push({ key: `${id} ${title}`, title, goal: expedition.goal, month: this.month });
  }
}

export function trailFigures(games: TrailCounts[]): TrailCounts {
  const total = noCounts();
  for (const key of Object.keys(total) as (keyof TrailCounts)[]) total[key] = sum(games.map((game) => game[key]));
  return total;
}

interface Runs {
  normal: TrailCounts;
  reckless: TrailCounts;
  six: TrailCounts;
}

export function trailFindings({ normal, reckless, six }: Runs): Finding[] {
  const of = (part: number, whole: number) => percent(share(part, whole));
  return [
    {
      measure:
        'Scenes with a check in which a prepared trainer has an even chance or better, from help that costs nothing',
      target: 'at least 2 in 3',
      measured: `${of(normal.even, normal.scenes)}: ${of(normal.earlyEven, normal.earlyScenes)} in year one, and ${of(normal.evenAided, normal.scenes)} with help that costs. With no drills or tools bought, ${of(reckless.even, reckless.scenes)}`,
      met: 3 * normal.even >= 2 * normal.scenes,
    },
    {
      measure:
        'Commands outside battle that are chores: a lone choice, a camp or morning with nothing at stake, ending a spent month, the clinic, a beacon, or restocking Kebble and Matches',
      target: 'at most 10%',
      measured: `${of(normal.chores, normal.presses)}, or ${of(normal.chores, normal.presses + normal.battlePresses)} of all commands`,
      met: 10 * normal.chores <= normal.presses,
    },
    {
      measure: 'Pleas posted a second time in two years of six players, those heard by gossip included',
      target: 'none',
      measured: `${six.pleasAgain} of ${six.pleas}. Over whole campaigns, ${six.allPleasAgain} of ${six.allPleas}`,
      met: six.pleasAgain === 0,
    },
    {
      measure: 'Scenes that one of those trainers met a second time in two years, apart from a place’s own hazards',
      target: 'none',
      measured: `${six.sightsAgain} of ${six.sights}. Over whole campaigns, ${six.allSightsAgain} of ${six.allSights}`,
      met: six.sightsAgain === 0,
    },
  ];
}
