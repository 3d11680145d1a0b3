// A created species, move or item is secret until the public almanac has it. Read `move.game.almanac` afterwards.
import { copyOf } from '../../core/draft.ts';
import type { Campaign } from '../campaign.ts';
import type { Approach } from '../content/lore.ts';
import { curioId, manualMove, type Thing, type Ware } from '../items.ts';
import type { Move } from '../move.ts';
import type { Creation } from './creation.ts';

/** Writes a creation over its entry in the almanac. */
export function publish(move: Move, id: string, { kind, body, shown }: Creation): void {
  if (kind === 'move') move.set('almanac', 'moves', { ...move.game.almanac.moves, [id]: copyOf(body) });
  if (kind === 'item') {
    // One that has only been given to somebody is not yet in the shops or lying about.
    const { sold: _sold, found: _found, ...given } = body;
    move.set('almanac', 'curios', { ...move.game.almanac.curios, [id]: copyOf(shown ? body : given) });
  }
  if (kind !== 'species') return;
  move.set('almanac', 'species', { ...move.game.almanac.species, [id]: copyOf(body) });
  reveal(move, body.move);
  if (body.evolvesTo) reveal(move, body.evolvesTo);
}

export function isRevealed({ game: { almanac, creations } }: Move, id: string): boolean {
  const kind = creations[id]?.kind;
  return id in (kind === 'species' ? almanac.species : kind === 'move' ? almanac.moves : almanac.curios);
}

/** Does nothing for the game's own content, or for what is known already. */
export function reveal(move: Move, id: string): void {
  const creation = move.game.creations[id];
  if (creation && !isRevealed(move, id)) publish(move, id, creation);
}

export function revealThing(move: Move, thing: Thing): void {
  const id = curioId(thing) ?? manualMove(thing);
  if (id !== null) reveal(move, id);
}

/** Of a created item, known to players or not. Undefined for any other ware. */
export function curioName({ almanac, creations }: Campaign, ware: Ware): string | undefined {
  const id = curioId(ware) ?? '';
  const creation = creations[id];
  return (creation?.kind === 'item' ? creation.body : Object.hasOwn(almanac.curios, id) ? almanac.curios[id] : null)
    ?.name;
}

/** The approaches, with the name of each created item that they need or promise, which the almanac may yet lack. */
export function withItemNames({ game }: Move, approaches: Approach[]): Approach[] {
  function name(holder: { item: Ware; name?: string }): void {
    if (curioId(holder.item) !== null) holder.name = curioName(game, holder.item);
  }
  const named = copyOf(approaches);
  for (const { needs, success, failure } of named) {
    for (const part of [needs, ...success.effects, ...(failure?.effects ?? [])]) if (part?.is === 'item') name(part);
  }
  return named;
}
