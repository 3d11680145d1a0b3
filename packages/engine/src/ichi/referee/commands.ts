// The referee's corrections and letters home: the orders, and what is told of them.
import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { IchiFields } from '../fields.ts';

const declareCorrection = ({ union, object, oneOf, int, boolean, id, place, thing }: IchiFields) =>
  union('is', [
    object({ is: oneOf(['rank', 'money', 'injuries', 'scars']), to: int }),
    // How many are in the pack.
    object({ is: oneOf(['thing']), thing, to: int }),
    object({ is: oneOf(['hp', 'xp', 'bond']), legamon: id, to: int }),
    object({ is: oneOf(['badge']), place, held: boolean }),
    object({ is: oneOf(['place']), place }),
    // An action is given back. `recall` ends an expedition or a plight, and `rest` is a clinic's.
    object({ is: oneOf(['major', 'minor', 'recall', 'rest']) }),
    object({ is: oneOf(['legamon']), species: id, level: int }),
  ]);

export type Correction = Declared<typeof declareCorrection>;

export function deskOrders(fields: IchiFields) {
  const { command, seat, id, text, prose } = fields;
  return [
    // `trainer` is the id of the character meant, or null for one that has none.
    command('setRight', { seat, trainer: id.nullable(), correction: declareCorrection(fields), reason: text }),
    command('writeHome', { letter: id, text: prose() }),
  ] as const;
}

export type DeskOrder = Declared<typeof deskOrders>;

export type DeskRefusal = { code: 'noChange' | 'notInTown' };

/** Both are public. */
export type DeskEvent = { seat: SeatId } & (
  | /** Its `to` is how far the number moved, since the number itself may be a secret, and its `legamon` is a name. */
  { type: 'setRight'; change: Correction; reason: string }
  /** As in `lost`, a blank `name` is the player's own, for which the letter may keep `{name}`. */
  | { type: 'wroteHome'; name: string; letter: string }
);
