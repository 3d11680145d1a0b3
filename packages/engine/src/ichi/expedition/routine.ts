// A trainer's routine: their standing answers to the questions that come every day, and when they are asked anyway.
import { INJURY_SLOTS } from '../campaign.ts';
import { countOf, thingsIn } from '../inventory.ts';
import { isItem } from '../items.ts';
import { isAble, type Legamon, leadOf, maxHp } from '../legamon.ts';
import { HEALING } from '../team/remedies.ts';
import type { OwnTrainer } from '../view-types.ts';
import type { ExpeditionView } from './expedition.ts';
import { ROUTE_DAYS } from './rulings.ts';
import { type Book, fireFrom, isDark, shelterCheck } from './trail-checks.ts';

export const ROUTINES = {
  /** `kebble` forages only when there is none left. */
  supper: ['kebble', 'forage', 'ask'],
  /** `heal`: a match is struck when a warm meal would heal somebody. A fire legamon needs none, and always obliges. */
  matches: ['heal', 'save'],
  morning: ['go', 'ask'],
  /** What happens once both of a month's actions are spent. */
  monthEnd: ['end', 'ask'],
} as const;

export type Routine = { -readonly [Question in keyof typeof ROUTINES]: (typeof ROUTINES)[Question][number] };

export const USUAL_ROUTINE: Routine = { supper: 'kebble', matches: 'heal', morning: 'go', monthEnd: 'end' };
export const ASK_ALWAYS: Routine = { supper: 'ask', matches: 'heal', morning: 'ask', monthEnd: 'ask' };

/** What is at stake, when a camp or a morning does not pass by itself. */
export type Halt = 'lastKebble' | 'hungry' | 'injuries' | 'hurt' | 'sleepless' | 'dark';

type Traveller = Omit<OwnTrainer, 'expedition'>;

const isLow = (team: Legamon[]): boolean => team.reduce((sum, each) => sum + 2 * each.hp - maxHp(each), 0) < 0;

const hasMedicine = ({ pack }: Traveller): boolean => thingsIn(pack).some((thing) => isItem(thing) && thing in HEALING);

/** The fewest days that may lie ahead. The last of them ends in a bed. */
function daysAhead({ goal, length, progress, returning }: ExpeditionView): number {
  if (goal.kind === 'travel' && returning) return progress;
  return length === null ? 1 : length - progress;
}

/** Either end of a route is a settlement, so turning back is worth a thought only while that way may be shorter. */
function mayRetreat({ goal, length, progress, returning }: ExpeditionView): boolean {
  return !returning && (goal.kind !== 'travel' || 2 * progress < (length ?? ROUTE_DAYS.most));
}

export function haltsAtCamp(trainer: Traveller, expedition: ExpeditionView): Halt[] {
  const { routine, pack, restless, team } = trainer;
  const kebble = countOf(pack, 'kebble');
  const halts: (Halt | false)[] = [
    routine.supper !== 'forage' &&
      kebble === 1 &&
      restless === 0 &&
      daysAhead(expedition) > 1 &&
      expedition.goal.kind !== 'rescue' &&
      'lastKebble',
    routine.supper === 'forage' && kebble > 0 && restless > 0 && 'hungry',
    // The way back has no mornings.
    expedition.returning && isLow(team) && hasMedicine(trainer) && 'hurt',
  ];
  return halts.filter((halt) => halt !== false);
}

/** Only those about which the trainer can do something. */
export function haltsInMorning(book: Book, trainer: Traveller, expedition: ExpeditionView): Halt[] {
  const { team, pack, restless, injuries, scars } = trainer;
  const retreat = mayRetreat(expedition);
  const lead = leadOf(team);
  const relief = hasMedicine(trainer) || team.some((other) => isAble(other) && !isLow([other]));
  const unsure = !('kebble' in pack) || shelterCheck(book, trainer, { ...expedition, weather: 'clear' }) !== null;
  const deeper = { ...expedition, progress: expedition.progress + 1 };
  const halts: (Halt | false)[] = [
    retreat && injuries > 0 && injuries + scars === INJURY_SLOTS - 1 && 'injuries',
    ((isLow(team) && (retreat || hasMedicine(trainer))) || (isLow([lead]) && relief)) && 'hurt',
    retreat && restless > 0 && unsure && 'sleepless',
    isDark(trainer, deeper) && 'dark',
  ];
  return halts.filter((halt) => halt !== false);
}

/** The camp that the routine makes. */
export function usualCamp({ almanac }: Book, trainer: Traveller): { eat: boolean; fire: boolean } {
  const { routine, pack, team } = trainer;
  const source = fireFrom(almanac, trainer);
  const wanted = routine.matches === 'heal' && team.some((legamon) => legamon.hp < maxHp(legamon));
  return {
    eat: routine.supper !== 'forage' && 'kebble' in pack,
    fire: source === 'legamon' || (source === 'matches' && wanted),
  };
}
