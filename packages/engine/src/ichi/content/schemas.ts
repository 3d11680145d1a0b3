// The shape of sound content, beyond what its types can say: lengths, ranges, and text that is already tidy.
import { z } from 'zod';
import { fitsIn, tidy } from '../../core/text.ts';
import { SEASONS } from '../calendar.ts';
import { ITEM_IDS } from '../items.ts';
import { type Almanac, BODIES, LANDS, STATS, STATUSES, TAGS, TYPES } from './almanac.ts';
import { LIMITS } from './limits.ts';
import { ENCOUNTER_KINDS, type Lore, ROLES } from './lore.ts';
import { FOES, PLAIN_EFFECTS } from './scene.ts';

const words = (max: number) =>
  z
    .string()
    .min(1)
    .refine((text) => text === tidy(text), 'is not tidy')
    .refine((text) => fitsIn(text, max), `is longer than ${max} characters`);

const distinct = <T>(entry: z.ZodType<T>, least = 1) =>
  z
    .array(entry)
    .min(least)
    .refine((list) => new Set(list).size === list.length, 'names something twice');

const table = <T>(entry: z.ZodType<T>) => z.record(z.string().regex(/^[a-z][\w-]*$/), entry);
const whole = (least: number, most: number) => z.int().min(least).max(most);

const name = words(LIMITS.name);
const title = words(LIMITS.title);
const about = words(LIMITS.about);
const text = words(LIMITS.text);
const type = z.enum(TYPES);
const tag = z.enum(TAGS);
const tags = distinct(tag, 0).max(LIMITS.tags);
const land = z.enum(LANDS);
const item = z.enum(ITEM_IDS);
const look = whole(0, LIMITS.look);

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

const effect = z.discriminatedUnion('is', [
  z.strictObject({ is: z.enum(PLAIN_EFFECTS) }),
  z.strictObject({ is: z.literal('hurt'), hp: whole(1, LIMITS.hurt) }),
  z.strictObject({ is: z.literal('money'), amount: whole(-LIMITS.money, LIMITS.money) }),
  z.strictObject({ is: z.literal('item'), item, count: whole(1, LIMITS.count) }),
  z.strictObject({ is: z.literal('battle'), foe: z.enum(FOES) }),
]);

const need = z.discriminatedUnion('is', [
  z.strictObject({ is: z.literal('money'), amount: whole(1, LIMITS.money) }),
  z.strictObject({ is: z.literal('item'), item, spend: z.boolean() }),
  z.strictObject({ is: z.literal('type'), type }),
]);

const result = z.strictObject({ text, effects: z.array(effect).max(LIMITS.effects) });

const approach = z.strictObject({
  label: title,
  needs: need.optional(),
  check: tag.optional(),
  success: result,
  failure: result.optional(),
});

const passage = z.strictObject({ title, text });
const scene = passage.extend({ approaches: z.array(approach).min(1).max(LIMITS.approaches) });

export const loreSchema: z.ZodType<Lore> = z.strictObject({
  encounters: table(
    scene.extend({
      kind: z.enum(ENCOUNTER_KINDS),
      where: distinct(z.enum([...LANDS, 'ruin'])),
      seasons: distinct(z.enum(SEASONS)).optional(),
      plant: z.boolean().optional(),
    }),
  ),
  characters: table(
    z.strictObject({ name: title, role: z.enum(ROLES), about, look, scenes: z.array(scene).min(1), line: about }),
  ),
  mysteries: table(
    z.strictObject({
      secrets: z.array(passage.extend({ clue: about })).min(1),
      answer: passage,
      relics: distinct(about),
    }),
  ),
  ruins: z.array(z.strictObject({ name, about })),
  landmarks: z.record(land, z.array(passage).min(1)),
  pleas: z.array(passage.extend({ tag, thanks: text })),
  letters: distinct(text),
  names: z.strictObject({
    settlements: distinct(name),
    routes: z.record(land, distinct(name)),
    folk: distinct(name),
    bandits: distinct(name),
  }),
});
