// The shape of sound content, beyond what its types can say: lengths, ranges, and text that is already tidy.
import { z } from 'zod';
import { fitsIn, tidy } from '../../core/text.ts';
import { type Almanac, BODIES, LANDS, STATS, STATUSES, TAGS, TYPES } from './almanac.ts';
import { LIMITS } from './limits.ts';

const words = (max: number) =>
  z
    .string()
    .min(1)
    .refine((text) => text === tidy(text), 'is not tidy')
    .refine((text) => fitsIn(text, max), `is longer than ${max} characters`);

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
export const look = whole(0, LIMITS.look);

const species = z.strictObject({
  name,
  about,
  types: distinct(type).max(2),
  stats: z.record(z.enum(STATS), z.int().min(1)),
  move: z.string(),
  tags,
  lands: distinct(land),
  stage: whole(1, LIMITS.stages),
  evolvesTo: z.string().nullable(),
  rare: z.boolean(),
  starter: z.boolean(),
  body: z.enum(BODIES),
  look,
});

const move = z.discriminatedUnion('kind', [
  z.strictObject({ name, about, type, tags, kind: z.enum(['physical', 'special', 'weather']) }),
  z.strictObject({ name, about, type, tags, kind: z.literal('status'), status: z.enum(STATUSES) }),
]);

export const almanacSchema: z.ZodType<Almanac> = z.strictObject({
  species: table(species),
  moves: table(move),
  knacks: table(z.strictObject({ name, about, tag })),
  chart: z.record(type, z.strictObject({ effective: distinct(type).max(2), ineffective: distinct(type).max(2) })),
  curios: table(z.strictObject({ name: title, about: text, tag })),
});
