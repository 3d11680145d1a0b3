// How an approved design enters play, and its author's XP when it first appears.

import { rollOn, rollOne } from '../../core/dice.ts';
import { placesOf } from '../../core/map.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Design } from '../campaign.ts';
import { LANDS } from '../content/almanac.ts';
import type { Effect, Scene } from '../content/lore.ts';
import { findLoose } from '../creations/curios.ts';
import type { Move } from '../move.ts';
import { gain, payXp, XP } from '../rewards.ts';
import { baseFor } from '../setup/land.ts';
import { surveyRuin } from '../setup/surveys.ts';

/** An author who has left, or is between characters, goes unpaid. */
export function payAuthor(move: Move, author: SeatId, kind: Design['kind'], name: string): void {
  move.tell('all', { type: 'designAppeared', seat: author, kind, name });
  if (move.game.trainers[author]) payXp(move, author, kind === 'location' ? XP.location : XP.design, 'design');
}

const sceneOf = ({ name, about, tag, success, failure }: Design, gains: Effect, risks: Effect[]): Scene => ({
  title: name,
  text: about,
  approaches: [
    {
      label: 'Try your luck',
      check: tag,
      success: { text: success || 'It goes well.', effects: [gains] },
      failure: { text: failure || 'It goes badly.', effects: risks },
    },
  ],
});

export function enterPlay(move: Move, design: Design): void {
  const { id, author, name, about } = design;
  if (design.kind === 'encounter') {
    const scene = sceneOf(design, { is: 'overcome' }, [{ is: 'delay' }]);
    move.edit('lore', 'encounters')[`design:${id}`] = { ...scene, kind: 'obstacle', where: [...LANDS], author };
  } else if (design.kind === 'character') {
    const scenes = [sceneOf(design, { is: 'friend' }, [])];
    const look = rollOne(move.table, 256);
    move.edit('lore', 'characters')[`design:${id}`] = {
      name,
      role: 'wanderer',
      about,
      look,
      scenes,
      line: '',
      teaches: design.tag,
      author,
    };
  } else move.edit('wilds', 'waiting').push(design);
}

function nextWaiting(move: Move, kind: Design['kind']): Design | undefined {
  const index = move.game.wilds.waiting.findIndex((design) => design.kind === kind);
  return index < 0 ? undefined : move.edit('wilds', 'waiting').splice(index, 1)[0];
}

/** Gives the designed item that has waited longest, or else perhaps a created one. */
export function findCurio(move: Move, seat: SeatId): boolean {
  const design = nextWaiting(move, 'item');
  if (!design) return findLoose(move, seat);
  const { id, author, name, about, tag } = design;
  move.edit('almanac', 'curios')[id] = { name, about, tag };
  gain(move, seat, `curio:${id}`);
  payAuthor(move, author, 'item', name);
  return true;
}

/** As a month begins, one designed location becomes a ruin, while the map has a card free. */
export function uncoverRuin(move: Move): void {
  const { region, wilds } = move.game;
  const { map, settlements } = move.before.region;
  if (!wilds.waiting.some(({ kind }) => kind === 'location')) return;
  const free = placesOf(map).filter((place) => !settlements[place] && !region.ruins[place]);
  const design = free.length > 0 && nextWaiting(move, 'location');
  if (!design) return;
  const { author, name, about, success } = design;
  const place = rollOn(move.table, free);
  const base = baseFor(map, Object.keys(settlements).map(Number), place);
  move.edit('region', 'ruins')[place] = { name, about, base };
  const survey = surveyRuin(move.before, move.hidden, place, base);
  move.edit('wilds', 'ruins')[place] = { ...survey, secrets: [wilds.secrets.length], author };
  move.edit('wilds', 'secrets').push({ title: name, text: success || about, clue: about });
}
