// Taking a side, and earning sway for it.
import type { SeatId } from '../../core/ruleset.ts';
import type { Move, Rule } from '../move.ts';
import { inTown, type PlayerView } from '../view-types.ts';
import type { SwayCause } from './commands.ts';
import type { Site } from './sites.ts';
import { backerOf, headStartAt, isLastChapter, newBacker, swayForDeed, swayLostTo } from './standing.ts';
import { type Backer, type DeedKind, FACTIONS, type Faction, type Named } from './story.ts';

export const namedAs = ({ game }: Move, seat: SeatId): Named => ({ seat, name: game.trainers[seat]?.name ?? '' });

/** To change in place. */
export function editBacker(move: Move, seat: SeatId): Backer {
  const { backers } = move.edit('story', 'feud');
  backers[seat] ??= newBacker(null);
  return backers[seat];
}

/** Sway that is earned before a side is taken counts once one is. */
export function addSway(move: Move, seat: SeatId, amount: number, cause: SwayCause): void {
  if (!move.game.story.feud?.chapter) return;
  const backer = editBacker(move, seat);
  backer.sway += amount;
  move.tell('all', { type: 'swayed', seat, side: backer.side, amount, cause });
}

export function noteDeed(move: Move, seat: SeatId, kind: DeedKind): void {
  const { story, rulings } = move.game;
  const sway = swayForDeed(rulings, story.feud, seat, kind);
  if (sway === 0) return;
  editBacker(move, seat).deeds++;
  addSway(move, seat, sway, 'deed');
}

/** The trainer has finished this route, or been to the bottom of this ruin. */
export function reachSite(move: Move, seat: SeatId, site: Site): void {
  if (move.game.story.feud?.chapter?.site === site) editBacker(move, seat).reached = true;
}

function tellTruth(move: Move, seat: SeatId): void {
  const { rulings, wilds, trainers } = move.before;
  const feud = move.edit('story', 'feud');
  if (feud.truth || !feud.chapter) return;
  feud.truth = { ...wilds.answer, teller: namedAs(move, seat) };
  feud.chapter.own.truth = rulings.truthHeadStarts * headStartAt(rulings, Object.keys(trainers).length);
  move.tell('all', { type: 'truthTold', seat, ...wilds.answer });
}

export function takeSide(move: Move, seat: SeatId, side: Faction): void {
  const backer = editBacker(move, seat);
  const from = backer.side;
  if (from === side) return;
  if (side === 'truth') tellTruth(move, seat);
  const lost = swayLostTo(backer, side);
  backer.side = side;
  backer.sway -= lost;
  move.tell('all', { type: 'sideTaken', seat, side, from, lost });
}

/** Free to deal with magnates and builders, which a stand-in never is. */
export const isAtLeisure = (playerView: PlayerView): boolean =>
  playerView.open.phase === 'month' && !playerView.open.closing && inTown(playerView);

export const mayBackTruth = ({ open, trainer }: PlayerView): boolean =>
  Boolean(open.story.feud?.truth ?? trainer.knows.answer);

/** A side is first taken in a scene. Each later change needs sway to bring, which puts an end to dithering. */
export const changeSides: Rule<'changeSides'> = {
  offer(playerView) {
    const { feud } = playerView.open.story;
    if (!feud?.chapter || !isAtLeisure(playerView)) return [];
    const { side: mine, sway } = backerOf(feud, playerView.seat);
    if (mine === null) return [];
    return FACTIONS.filter((side) => side !== mine && (side !== 'truth' || isLastChapter(feud))).map((side) => {
      const code = side === 'truth' ? !mayBackTruth(playerView) && 'needsAnswer' : sway === 0 && 'noSwayToBring';
      return { command: { type: 'changeSides', side }, free: true, ...(code && { shut: { code } }) };
    });
  },
  resolve: (move, seat, { side }) => takeSide(move, seat, side),
};
