// An item as it is written in a pack.
import type { z } from 'zod';
import { type Curio, type CurioUse, TAGS } from '../almanac.ts';
import { LIMITS } from '../limits.ts';
import { either, flag, fold, formByKey, given, HIDDEN, keys, oneOf, whole, words } from './fields.ts';
import type { PictureForm } from './pictures.ts';

const amount = whole(1, LIMITS.useAmount);
const PLAIN = ['cure', 'bond'] as const;

const KEYED: Record<string, z.ZodType<CurioUse>> = {
  heal: keys({ heal: amount }).transform(({ heal }) => ({ is: 'heal', amount: heal })),
  xp: keys({ xp: amount }).transform(({ xp }) => ({ is: 'xp', amount: xp })),
};

const use = either<CurioUse>((written) =>
  typeof written === 'string' && PLAIN.some((is) => is === fold(written))
    ? oneOf(PLAIN).transform((is) => ({ is }))
    : (formByKey(KEYED, written) ?? 'write a use like cure, bond, {heal: 2} or {xp: 3}'),
);

export const itemForm = (picture: PictureForm): z.ZodType<Curio> =>
  keys({
    name: words(LIMITS.title),
    about: words(LIMITS.text),
    picture,
    helps: oneOf(TAGS).optional(),
    use: use.optional(),
    price: whole(1, LIMITS.price).optional(),
    sold: flag.optional(),
    found: flag.default(true),
    ...HIDDEN,
  }).transform(({ helps = null, sold, hidden: _, ...rest }) =>
    given({ ...rest, tag: helps, sold: sold ?? rest.price !== undefined }),
  );
