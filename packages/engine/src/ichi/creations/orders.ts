// Making, correcting, deleting and releasing a creation.
import { copyOf } from '../../core/draft.ts';
import type { OfType, Refusal } from '../commands.ts';
import { LIMITS } from '../content/limits.ts';
import type { Order } from '../month/commands.ts';
import type { Move } from '../move.ts';
import type { Made } from './creation.ts';
import { bytesOf, madeFlaws, shapeFlaws } from './flaws.ts';
import { release, sync } from './release.ts';

export const CREATION_ORDERS = ['make', 'unmake', 'release'] as const;

/** The game's own ids have no hyphen, and those of players' designs begin with a seat. */
const NEW_ID = /^made-[a-z0-9]{1,24}$/;

function make(move: Move, id: string, made: Made): Refusal | null {
  const { almanac, creations } = move.before;
  const before = creations[id];
  if (before ? before.kind !== made.kind : !NEW_ID.test(id)) return { code: 'noSuchThing' };
  const flaw = shapeFlaws(made)[0] ?? madeFlaws(id, made, almanac, creations)[0];
  if (flaw) return { code: 'unsound', path: flaw.path.join('.'), cause: flaw.cause };

  const creation = { shown: false, ...before, ...copyOf(made) };
  const crowded = !before && Object.values(creations).filter(({ kind }) => kind === made.kind).length >= LIMITS.entries;
  // A large pack may have filled the desk already, and what it brought can still be shortened.
  const grows = !before || bytesOf(creation) > bytesOf(before);
  if (crowded || (grows && bytesOf({ ...creations, [id]: creation }) > LIMITS.deskBytes)) return { code: 'deskFull' };
  move.set('creations', id, creation);
  sync(move, id, creation);
  return null;
}

/** Whatever holds on to a creation holds its id, so one search of the state finds every use. */
function unmake(move: Move, id: string): Refusal | null {
  const { [id]: _, ...creations } = move.before.creations;
  if (new RegExp(`[":]${id}"`).test(JSON.stringify({ ...move.before, creations }))) return { code: 'creationInUse' };
  move.remove('creations', id);
  return null;
}

export function applyCreationOrder(move: Move, order: OfType<Order, (typeof CREATION_ORDERS)[number]>): Refusal | null {
  if (order.type === 'make') return make(move, order.id, order.made);
  const creation = move.before.creations[order.id];
  if (!creation) return { code: 'noSuchThing' };
  if (order.type === 'unmake') return unmake(move, order.id);
  if (creation.kind === 'place' || creation.kind === 'quest') return { code: 'notReleasable' };
  if (creation.shown) return { code: 'releasedAlready' };
  release(move, order.id, creation);
  return null;
}
