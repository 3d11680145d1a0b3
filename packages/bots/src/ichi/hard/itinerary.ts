// Hard's major action: the first of the best few months that it can see ahead, valued in Rank.
import {
  countOf,
  gymLevel,
  gymSize,
  ITEMS,
  MAX_LEVEL,
  type Place,
  type PlayerView,
  QUALIFYING_RANK,
  RANK,
  XP,
} from '@monster-trainer/engine/ichi';
import { best } from '../../core/best.ts';
import { gymChance } from '../town/gyms.ts';
import { lureOf } from '../town/lures.ts';
import { type Major, openMajors, valuer } from '../town/major.ts';

const MONTHS_AHEAD = 3;
/** What a month's worth keeps for each month that it is put off. */
const PATIENCE = 0.8;
const RANK_AN_XP = 0.25;
/** A month of pleas or of plain travel. */
const ORDINARY = 4.5;
/** The chance of finishing a route this month, and that it is still uncharted in a later one. */
const CHARTING = { now: 0.85, later: 0.4 };
/** The team will have grown by the time that it gets to a gym. */
const HOPE = 0.45;
const SECRETS = 4;
/** It plays for the crown, so the story tempts it less than it does Normal. */
const LURE = 0.5;
/** Below this level the lead is likely to be turned back from a ruin. */
const RUIN_LEVEL = 5;

/** Something that can be had once, from one settlement. A route leads `to` another. */
interface Transition {
  major: Major;
  from: Place;
  to: Place;
  now: number;
  later: number;
}

const growing = ({ trainer }: PlayerView): number => trainer.team.filter(({ level }) => level < MAX_LEVEL).length;

/** Past the league's door, only a stronger team helps. */
const rankWeight = ({ trainer }: PlayerView): number => (trainer.rank < QUALIFYING_RANK ? 1 : 0.1);

/** The XP for each of a leader's legamon that falls is kept even if the challenge is lost. */
function gyms(playerView: PlayerView, doses: number): Transition[] {
  const { open, trainer } = playerView;
  const { badges } = trainer;
  const fought =
    growing(playerView) && gymSize(open.rulings, badges.length) * (1 + gymLevel(open.rulings, badges.length));
  const prize = RANK.badge * rankWeight(playerView) + RANK_AN_XP * XP.badge * growing(playerView) + 3;
  const worth = (chance: number) => chance * prize + RANK_AN_XP * fought * (0.3 + 0.7 * chance);
  return Object.entries(open.region.settlements).flatMap(([key, { gym }]): Transition[] => {
    const place = Number(key);
    if (!gym || badges.includes(place)) return [];
    const chance = gymChance(playerView, place, doses);
    const later = worth(Math.max(HOPE, chance));
    return [{ major: { type: 'challengeGym' }, from: place, to: place, now: worth(chance), later }];
  });
}

/** The secrets are dealt evenly among the ruins, which tells how many are left in those that it has been down. */
function ruins(playerView: PlayerView): Transition[] {
  const { open, trainer } = playerView;
  const { knows, team } = trainer;
  const { races, closures } = open.story;
  const dealt = Object.keys(open.region.ruins).filter((key) => !(key in races));
  const delved = Math.max(1, dealt.filter((key) => key in knows.ruins).length);
  const left = (delved * SECRETS) / dealt.length - Object.keys(knows.secrets).length;
  const all = Object.entries(open.region.ruins).filter(([key]) => !(key in closures));
  const fitness = Math.min(1, Math.max(...team.map(({ level }) => level)) / RUIN_LEVEL) ** 2;
  return all.map(([key, { base }]) => {
    const usual = key in knows.ruins ? Math.max(0, Math.min(1, left / delved)) : 1;
    const secret = knows.answer ? 0 : key in races ? Number(playerView.own.story.finds.includes(Number(key))) : usual;
    const worth =
      fitness * (ORDINARY + LURE * lureOf(playerView, key) + secret * RANK_AN_XP * XP.secret * growing(playerView));
    return { major: { type: 'visitRuin', ruin: Number(key) }, from: base, to: base, now: worth, later: worth };
  });
}

function routes(playerView: PlayerView): Transition[] {
  const { region, month, story } = playerView.open;
  return Object.entries(region.routes).flatMap(([route, { from, to, charted }]) => {
    if (route in story.closures) return [];
    const charting = RANK.charting * rankWeight(playerView) + 1;
    const now =
      ORDINARY +
      LURE * lureOf(playerView, route) +
      (charted === null || charted === month ? CHARTING.now * charting : 0);
    const later = ORDINARY + (charted === null ? CHARTING.later * charting : 0);
    const major: Major = { type: 'travel', route };
    return [
      { major, from, to, now, later },
      { major, from: to, to: from, now, later },
    ];
  });
}

/** The most that so many months from a settlement are worth, once the steps `taken` have been. */
function prospect(steps: Transition[], place: Place, months: number, taken: Major[]): number {
  if (months === 0) return 0;
  let most = ORDINARY * months;
  for (const { major, from, to, later } of steps) {
    if (from !== place) continue;
    const worth = taken.includes(major) ? ORDINARY : later;
    most = Math.max(most, worth + ahead(steps, to, months - 1, [...taken, major]));
  }
  return most;
}

/** Only what is gained over ordinary months is worth less for waiting. */
const ahead = (steps: Transition[], place: Place, months: number, taken: Major[]): number =>
  ORDINARY * months + PATIENCE * (prospect(steps, place, months, taken) - ORDINARY * months);

export function plannedMajor(playerView: PlayerView): Major | null {
  const open = openMajors(playerView);
  if (open.length === 0) return null;
  const { trainer } = playerView;
  const doses = countOf(trainer.pack, 'syrumA') + Math.floor(trainer.money / ITEMS.syrumA.price);
  const steps = [...gyms(playerView, doses), ...ruins(playerView), ...routes(playerView)];
  const here = steps.filter(({ from }) => from === trainer.place);
  const moving = best(here, ({ major, to, now }) => now + ahead(steps, to, MONTHS_AHEAD, [major]));
  // Calls, beacons and tracking are answered from anywhere, and leave the trainer where they were.
  const errands = open.filter(({ type }) => type === 'answerCall' || type === 'rescue' || type === 'track');
  const staying = best(errands, valuer(playerView, doses));
  const after = ahead(steps, trainer.place, MONTHS_AHEAD, []);
  return (staying && staying.score + after > (moving?.score ?? 0) ? staying.item : moving?.item.major) ?? null;
}
