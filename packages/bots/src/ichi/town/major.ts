// The month's major action: each is valued in Rank, with XP and money counted at a rough rate.
import {
  type CommandOf,
  chanceOf,
  entryOf,
  journeysFrom,
  type PlayerView,
  planFor,
  QUALIFYING_RANK,
  RANK,
  type SetOutCommand,
  threatFury,
} from '@monster-trainer/engine/ichi';
import { openCommands } from '../allowed.ts';
import { chanceToWin } from '../battle/index.ts';
import { levelWithFury } from '../expedition/condition.ts';
import { gymChance } from './gyms.ts';
import { lureOf, luresAhead } from './lures.ts';

export type Major = SetOutCommand | CommandOf<'challengeGym'>;

/** What the XP, catches and money of each are worth. */
const GROWTH = { route: 4, gym: 8, ruin: 8, spentRuin: 3, threat: 4, plea: 1, rescue: 2, track: 4.5 };
/** What a badge is still worth for each month of travel before it. */
const PATIENCE = 0.45;
/** A gym is left for later below this chance. */
const WORTH_A_TRY = 0.35;
const COINS_A_RANK = 300;
/** Below this level the lead is likely to be turned back from a ruin. */
const RUIN_LEVEL = { old: 4, new: 3 };
const TEAM_WANTED = 3;

export const MAJORS = ['challengeGym', 'travel', 'visitRuin', 'rescue', 'answerCall', 'track'] as const;

/** `doses`: how much Syrum A it would take to a battle. */
export function valuer(playerView: PlayerView, doses = 0): (major: Major) => number {
  const { open, own, trainer } = playerView;
  const { region, almanac } = open;
  // Past the league's door, only a stronger team helps.
  const rank = trainer.rank < QUALIFYING_RANK ? 1 : 0.1;
  const badges = Object.keys(region.settlements).map((key): [number, number] => {
    const chance = gymChance(playerView, Number(key), doses);
    return [Number(key), chance < WORTH_A_TRY ? 0 : chance * (RANK.badge * rank + GROWTH.gym)];
  });
  const level = Math.max(...trainer.team.map((legamon) => legamon.level));
  const aims = [...badges, ...luresAhead(playerView)];
  const closed = Object.keys(open.story.closures);

  return (major) => {
    switch (major.type) {
      case 'challengeGym':
        return badges.find(([place]) => place === trainer.place)?.[1] ?? 0;
      case 'travel': {
        const { from, to, charted } = entryOf(region.routes, major.route);
        const away = journeysFrom(region, closed, from === trainer.place ? to : from);
        const nearer = Math.max(...aims.map(([place, worth]) => worth * PATIENCE ** (1 + (away.get(place) ?? 9))));
        const uncharted = charted === null || charted === open.month;
        const fresh = trainer.knows.routes[major.route]?.travelled ? 0 : 1;
        return (
          GROWTH.route + fresh + nearer + lureOf(playerView, major.route) + (uncharted ? RANK.charting * rank * 0.7 : 0)
        );
      }
      case 'visitRuin': {
        const pay = Object.values(open.calls).reduce(
          (sum, call) =>
            sum +
            (call.kind === 'commission' && call.ruin === major.ruin && !call.answered.includes(trainer.seat)
              ? call.pay
              : 0),
          0,
        );
        const worth = trainer.knows.answer ? GROWTH.spentRuin : GROWTH.ruin;
        // Alternating months keep a trainer from living in a ruin whose secrets are all found.
        const known = major.ruin in trainer.knows.ruins && open.month % 2 === 0;
        const lure = lureOf(playerView, String(major.ruin));
        // A new ruin holds nothing but what its lure counts.
        const age = major.ruin in open.story.races ? 'new' : 'old';
        const plain = known || age === 'new' ? GROWTH.spentRuin : worth;
        return (plain + lure + pay / COINS_A_RANK) * Math.min(1, level / RUIN_LEVEL[age]);
      }
      case 'rescue': {
        const { seat } = entryOf(open.beacons, major.beacon);
        return GROWTH.rescue + RANK.beacon * 0.8 * (seat ? 1 : rank);
      }
      case 'answerCall': {
        const call = open.calls[major.call] ?? entryOf(own.calls, major.call);
        const { check, threat, days } = planFor(playerView, major);
        if (call.kind === 'threat' && threat) {
          const chance = chanceToWin(
            almanac,
            trainer.team,
            [{ species: call.species, level: levelWithFury(threat, threatFury(open.rulings, trainer)) }],
            doses,
          );
          return chance < WORTH_A_TRY ? 0 : chance * (RANK.threat * rank + GROWTH.threat);
        }
        return check ? (1 - (1 - chanceOf(check)) ** days.most) * (RANK.homesteader * rank + GROWTH.plea) : 0;
      }
      case 'track': {
        const parted = trainer.parted.some(({ legamon }) => legamon.species === major.species);
        return parted ? 3 * GROWTH.track : trainer.team.length < TEAM_WANTED ? GROWTH.track : 1;
      }
    }
  };
}

export const openMajors = (playerView: PlayerView): Major[] => openCommands(playerView, ...MAJORS);

export function bestMajor(playerView: PlayerView): Major | null {
  const open = openMajors(playerView);
  if (open.length === 0) return null;
  const worthOf = valuer(playerView);
  const worths = open.map(worthOf);
  return open[worths.indexOf(Math.max(...worths))] ?? null;
}
