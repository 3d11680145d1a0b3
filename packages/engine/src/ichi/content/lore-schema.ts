// The shape of sound lore, beyond what its types can say.
import { z } from 'zod';
import { SEASONS } from '../calendar.ts';
import { STUCK_CAUSES } from '../expedition/expedition.ts';
import { ITEM_IDS } from '../items.ts';
import { LANDS } from './almanac.ts';
import { folkSchema, memorySchema } from './folk/schemas.ts';
import { LIMITS } from './limits.ts';
import { type Effect, ENCOUNTER_KINDS, type Lore, ROLES } from './lore.ts';
import { EDGES, FOES, PLAIN_EFFECTS } from './scene.ts';
import { about, distinct, land, look, name, table, tag, text, title, type, whole } from './schemas.ts';

const item = z.enum(ITEM_IDS);

/** What a storyline's own effect holds is that storyline's to check. */
const plotted = z.custom<Effect>((value) => z.looseObject({ is: z.enum(['story', 'folk']) }).safeParse(value).success);

const effect: z.ZodType<Effect> = z
  .discriminatedUnion('is', [
    z.strictObject({ is: z.enum([...PLAIN_EFFECTS, ...EDGES]) }),
    z.strictObject({ is: z.literal('next'), scene: z.lazy(() => scene) }),
    z.strictObject({ is: z.literal('hurt'), hp: whole(1, LIMITS.hurt) }),
    z.strictObject({ is: z.literal('money'), amount: whole(-LIMITS.money, LIMITS.money) }),
    z.strictObject({ is: z.literal('item'), item, count: whole(1, LIMITS.count) }),
    z.strictObject({ is: z.literal('battle'), foe: z.enum(FOES) }),
  ])
  .or(plotted);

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
    z.strictObject({
      name: title,
      role: z.enum(ROLES),
      about,
      look,
      scenes: z.array(scene).min(1),
      line: about,
      teaches: tag.optional(),
      memories: z.array(memorySchema(approach)).optional(),
    }),
  ),
  folk: folkSchema(approach),
  mysteries: table(
    z.strictObject({
      secrets: z.array(passage.extend({ clue: about })).min(1),
      answer: passage,
      relics: distinct(about),
    }),
  ),
  ruins: z.array(z.strictObject({ name, about })),
  landmarks: z.record(land, z.array(passage).min(1)),
  pleas: table(scene),
  threats: table(
    passage.extend({
      types: distinct(type),
      stages: z.array(scene).length(2),
      showdown: passage,
      beaten: text,
      calmed: text,
      spurned: text,
    }),
  ),
  rescues: table(scene.extend({ cause: z.enum(STUCK_CAUSES) })),
  letters: distinct(text),
  names: z.strictObject({
    settlements: distinct(name),
    routes: z.record(land, distinct(name)),
    folk: distinct(name),
    bandits: distinct(name),
  }),
});
