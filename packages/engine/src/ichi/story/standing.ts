// Where the feud stands, worked out from what everyone sees.
import type { SeatId } from '../../core/ruleset.ts';
import type { Rulings } from '../rulings.ts';
import type { Stance } from './script.ts';
import {
  type Backer,
  type Chapter,
  type DeedKind,
  FACTIONS,
  type Faction,
  type Feud,
  MAGNATE_SIDES,
  otherMagnate,
  type Venue,
} from './story.ts';

export const newBacker = (side: Faction | null): Backer => ({ side, sway: 0, deeds: 0, reached: false, heard: [] });

export const backerOf = ({ backers }: Feud, seat: SeatId): Backer => backers[seat] ?? newBacker(null);

/** The number of the chapter under way, from 1. */
export const chapterNumber = ({ past }: Feud): number => past.length + 1;

export const isLastChapter = (feud: Feud): boolean => chapterNumber(feud) === feud.length;

/** The sides that are in the running. */
export const sidesIn = ({ truth }: Feud): readonly Faction[] => (truth ? FACTIONS : MAGNATE_SIDES);

export const swayOf = ({ backers }: Feud, chapter: Chapter, side: Faction): number =>
  Object.values(backers).reduce((sum, backer) => sum + (backer.side === side ? backer.sway : 0), chapter.own[side]);

/** Who wins if nothing more is done. The truth wins no tie. */
export function leaderOf(feud: Feud, chapter: Chapter): Faction {
  const others: Faction[] = [otherMagnate(chapter.favourite), 'truth'];
  return others.reduce(
    (best, side) => (swayOf(feud, chapter, side) > swayOf(feud, chapter, best) ? side : best),
    chapter.favourite,
  );
}

export const headStartAt = ({ headStart, trainersAHeadStart }: Rulings, trainers: number): number =>
  headStart + Math.floor(trainers / trainersAHeadStart);

export const swayForStance = (rulings: Rulings, at: Venue, { trial }: Stance): number =>
  rulings.sway[at][trial ? 'bold' : 'safe'];

/** Only the feud's own kind of deed counts, and only so many in a chapter. */
export const swayForDeed = (rulings: Rulings, feud: Feud | null, seat: SeatId, kind: DeedKind): number =>
  feud?.chapter && feud.deeds === kind && backerOf(feud, seat).deeds < rulings.mostDeeds ? rulings.sway.deed : 0;

/** Half is lost in leaving a side, unless it is for the truth. */
export const swayLostTo = ({ side: from, sway }: Backer, side: Faction): number =>
  from === null || from === side || side === 'truth' ? 0 : Math.ceil(sway / 2);
