// The referee's orders for creations. They tell no event, since a finished game's replay shows every event to everyone.
import type { ZodType } from 'zod';
import type { IchiFields } from '../fields.ts';
import { MADE_KINDS, type Made } from './creation.ts';

export function creationOrders({ command, object, oneOf, id }: IchiFields) {
  // The rule reads the body, so that it can say what is wrong with it.
  const made = object({ kind: oneOf(MADE_KINDS), body: object({}).loose() }) as unknown as ZodType<Made>;
  return [
    // Adds a creation, or corrects the one that has this id.
    command('make', { id, made }),
    command('unmake', { id }),
    command('release', { id }),
  ] as const;
}

export type CreationRefusal =
  | { code: 'unsound'; path: string; cause: string }
  | { code: 'deskFull' | 'creationInUse' | 'releasedAlready' | 'notReleasable' };
