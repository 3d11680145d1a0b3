// The shape of sound content, beyond what its types can say: lengths, ranges, and text that is already tidy.

import { z } from 'zod';
import { faceField } from '../../core/faces.ts';
import { FIELDS } from '../../core/fields.ts';
import { lookParts } from '../../core/looks.ts';
import { PICTURE_ID } from '../../core/pictures.ts';
import { fitsIn, tidy } from '../../core/text.ts';
import { type Almanac, BODIES, LANDS, MOVE_KINDS, STATS, STATUSES, TAGS, TYPES } from './almanac.ts';
import { BATTLE_STATS, CONDITIONS, PLAIN_MANNERS, POOLS, TRIGGERS } from './effects.ts';
import { LIMITS } from './limits.ts';

export const words = (max: number, least = 1) =>
  z
    .string()
    .min(least)
    .refine((text) => text === tidy(text), 'is not tidy')
    .refine((text) => fitsIn(text, max), `this is longer than ${max} characters`);

export const distinct = <T>(entry: z.ZodType<T>, least = 1) =>
  z
    .array(entry)
    .min(least)
    .refine((list) => new Set(list).size === list.length, 'names something twice');

export const table = <T>(entry: z.ZodType<T>) => z.record(z.string().regex(/^[a-z][\w-]*$/), entry);
export const whole = (least: number, most: number) => z.int().min(least).max(most);

export const name = words(LIMITS.name);
export const title = words(LIMITS.title);
export const about = words(LIMITS.about);
export const text = words(LIMITS.text);
export const type = z.enum(TYPES);
export const tag = z.enum(TAGS);
const tags = distinct(tag, 0).max(LIMITS.tags);
export const land = z.enum(LANDS);
/** A person's face. */
export const look = faceField(FIELDS);

export const picture = z.string().regex(PICTURE_ID).optional();

const moveEffect = z.discriminatedUnion('is', [
  z.strictObject({ is: z.enum(PLAIN_MANNERS) }),
  z.strictObject({ is: z.enum(['trap', 'weather']) }),
  z.strictObject({ is: z.literal('payoff'), when: z.enum(CONDITIONS), amount: whole(1, LIMITS.power) }),
  z.strictObject({
    is: z.enum(['raise', 'lower', 'expose']),
    stat: z.enum(BATTLE_STATS),
    amount: whole(1, LIMITS.points),
  }),
  z.strictObject({ is: z.enum(['sap', 'regain']), pool: z.enum(POOLS), amount: whole(1, LIMITS.dice) }),
  z.strictObject({ is: z.enum(['heal', 'recoil', 'sting']), amount: whole(1, LIMITS.hp) }),
  z.strictObject({ is: z.literal('inflict'), status: z.enum(STATUSES) }),
]);

export const species = z.strictObject({
  name,
  about,
  types: distinct(type).max(2),
  stats: z.record(z.enum(STATS), z.int().min(1)),
  move: z.string(),
  trait: z.strictObject({ name, when: z.enum(TRIGGERS), effect: moveEffect }),
  tags,
  lands: distinct(land),
  stage: whole(1, LIMITS.stages),
  evolvesTo: z.string().nullable(),
  rare: z.boolean(),
  starter: z.boolean(),
  body: z.enum(BODIES),
  picture,
  look: whole(0, LIMITS.look),
  parts: lookParts(FIELDS).optional(),
});

export const move = z.strictObject({
  name,
  about,
  type,
  tags,
  kind: z.enum(MOVE_KINDS),
  power: whole(-LIMITS.power, LIMITS.power),
  effects: z.array(moveEffect).max(LIMITS.moveEffects + 1),
});

export const curio = z.strictObject({
  name: title,
  about: text,
  tag: tag.nullable(),
  picture,
  use: z
    .discriminatedUnion('is', [
      z.strictObject({ is: z.enum(['heal', 'xp']), amount: whole(1, LIMITS.useAmount) }),
      z.strictObject({ is: z.enum(['cure', 'bond']) }),
    ])
    .optional(),
  price: whole(1, LIMITS.price).optional(),
  sold: z.boolean().optional(),
  found: z.boolean().optional(),
});

export const almanacSchema: z.ZodType<Almanac> = z.strictObject({
  species: table(species),
  moves: table(move),
  knacks: table(z.strictObject({ name, about, tag })),
  chart: z.record(type, z.strictObject({ effective: distinct(type).max(2), ineffective: distinct(type).max(2) })),
  curios: table(curio),
});
