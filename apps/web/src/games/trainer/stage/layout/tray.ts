// The tray that dice are thrown into, and where each one comes to rest.
import { isSuccess, successes } from '@monster-trainer/engine/core';
import { type Event, type Roll, rollsIn, type Side } from '@monster-trainer/engine/trainer';
import { type Box, emOf, type Point, type Size } from '../../../../stage/layout/box.ts';
import type { Viewport } from '../../../../stage/layout/camera.ts';
import { explainPool } from '../../words/terms.ts';
import type { DiceOnTable } from '../display.ts';

/** One side's dice. They are set out from the score between them, so that the two sides of a contest mirror. */
export interface PlacedRoll {
  roll: Roll;
  box: Box;
  /** −1 for the left side of a contest, 1 for the right, 0 for a roll that nothing opposes. */
  wing: -1 | 0 | 1;
  /** How many of its successes the other side cancels. */
  cancelled: number;
  /** The same for both sides, so that they can be compared at a glance. */
  lines: number;
  pitch: number;
}

/** One event's dice, with the room for their words. */
export interface TrayRow {
  thrown: DiceOnTable;
  /** Only where there is height to spare. */
  heading: Box | null;
  groups: PlacedRoll[];
  /** Between the two sides of a contest. */
  score: Point | null;
  caption: Box;
}

export interface TrainerTray {
  box: Box;
  rows: TrayRow[];
}

export interface RestingDie extends Point {
  face: number;
  fate: 'miss' | 'cancelled' | 'success';
}

/** The largest die, in ems. */
export const DIE_EMS = 2.7;
const SPACING = 1.12;
/** In ems: a line of a caption, and about what one of its characters takes. */
const CAPTION = { line: 0.86, character: 0.41 };
const SCORE_EMS = 2.7;
const HEADING_EMS = 1.4;

/** The rolls of an event from left to right. */
function rollsAcross(event: Event, left: Side): Roll[] {
  const rolls = 'contest' in event ? [event.contest.own, event.contest.against] : rollsIn(event);
  // A Monster's Wildness and its Trainer's Training are both its own side's.
  return 'side' in event && event.side !== left && event.type !== 'obedience' ? rolls.toReversed() : rolls;
}

/** Packs the dice, taking another line only where that makes them clearly larger. */
function packing(counts: number[], { width, height }: Size, largest: number): { lines: number; pitch: number } {
  const columns = (lines: number) => counts.reduce((sum, count) => sum + Math.max(1, Math.ceil(count / lines)), 0);
  // The star of a success reaches a little beyond its die, and must keep off the words.
  const pitchWith = (lines: number) => Math.min(largest * SPACING, height / (lines + 0.15), width / columns(lines));
  let lines = 1;
  for (let more = 2; more <= Math.max(...counts); more++) if (pitchWith(more) > pitchWith(lines) * 1.15) lines = more;
  return { lines, pitch: pitchWith(lines) };
}

function rowIn(room: Box, thrown: DiceOnTable, left: Side, em: number, headed: boolean): TrayRow {
  const rolls = rollsAcross(thrown.event, left);
  const [first, second] = rolls;
  const characters = rolls.map(({ pool }) => explainPool(pool)).join('  ').length;
  const captions = em * CAPTION.line * (characters * CAPTION.character * em > room.width ? 2 : 1.15);
  const heading = headed ? { ...room, height: em * HEADING_EMS } : null;
  const top = room.y + (heading?.height ?? 0);
  const field = { ...room, y: top, height: room.y + room.height - captions - top };
  const caption = { ...room, y: top + field.height, height: captions };
  const counts = rolls.map(({ faces }) => faces.length);
  // A large roll may need two digits, and the room is kept before its result is known.
  const gap = second ? em * (SCORE_EMS + counts.filter((count) => count > 14).length * 0.5) : 0;
  const packed = packing(counts, { ...field, width: field.width - gap }, em * DIE_EMS);
  if (!first || !second) {
    const groups = rolls.map((roll): PlacedRoll => ({ roll, box: field, wing: 0, cancelled: 0, ...packed }));
    return { thrown, heading, groups, score: null, caption };
  }
  // The score leaves the middle only as far as it must, to give the larger roll its room.
  const [before = 0, after = 0] = counts.map((count) => Math.ceil(count / packed.lines) * packed.pitch + gap / 2);
  const middle = Math.min(Math.max(field.width / 2, before), field.width - after);
  const cancelled = Math.min(successes(first.faces), successes(second.faces));
  const right = { ...field, x: field.x + middle + gap / 2, width: field.width - middle - gap / 2 };
  return {
    thrown,
    heading,
    groups: [
      { roll: first, box: { ...field, width: middle - gap / 2 }, wing: -1, cancelled, ...packed },
      { roll: second, box: right, wing: 1, cancelled, ...packed },
    ],
    score: { x: field.x + middle, y: field.y + field.height / 2 },
    caption,
  };
}

/** A row for each throw. With `headings`, rows that are tall enough keep a line to say what they did. */
export function trayIn(box: Box, dice: DiceOnTable[], left: Side, em: number, headings: boolean): TrainerTray {
  const [side, top, foot] = [em * 0.55, em * (headings ? 0.4 : 0.85), em * 0.25];
  const height = (box.height - top - foot) / dice.length;
  const rows = dice.map((thrown, index) => {
    const room = { x: box.x + side, y: box.y + top + index * height, width: box.width - side * 2, height };
    return rowIn(room, thrown, left, em, headings && height >= em * 4.4);
  });
  return { box, rows };
}

/** On the map the tray lies at the edge that is further from `avoid`, the counter of whoever rolled. */
export function mapTray(size: Size, viewport: Viewport, dice: DiceOnTable[], avoid: Point): TrainerTray {
  const em = emOf(size);
  const width = Math.min(viewport.box.width, em * 24);
  const height = em * 5;
  const y = avoid.y > size.height * 0.55 ? viewport.box.y + em : size.height - height - em * 0.5;
  return trayIn({ x: viewport.box.x + (viewport.box.width - width) / 2, y, width, height }, dice, 'home', em, false);
}

/** Sets the dice out, best faces first. */
export function arrange({ roll, box, wing, cancelled, lines, pitch }: PlacedRoll): {
  side: number;
  dice: RestingDie[];
} {
  const faces = [...roll.faces].sort((one, other) => other - one);
  const across = Math.ceil(faces.length / lines) * pitch;
  const inner = wing < 0 ? box.x + box.width : wing > 0 ? box.x : box.x + (box.width - across) / 2;
  const dice = faces.map(
    (face, index): RestingDie => ({
      face,
      fate: index < cancelled ? 'cancelled' : isSuccess(face) ? 'success' : 'miss',
      x: inner + (wing || 1) * (Math.floor(index / lines) + 0.5) * pitch,
      y: box.y + box.height / 2 + ((index % lines) - (lines - 1) / 2) * pitch,
    }),
  );
  return { side: pitch / SPACING, dice };
}
