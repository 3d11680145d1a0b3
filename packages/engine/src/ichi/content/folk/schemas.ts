// The shape of sound memories, rivals and scenes of quality time.
import { z } from 'zod';
import { BODIES, TAGS, TYPES } from '../almanac.ts';
import type { Approach } from '../lore.ts';
import { DEEDS, type FolkLore, type Memory } from './types.ts';

type Words = z.ZodType<string>;

/** The only effect of these rules that content may hold. The others are added as a scene is put. */
export const trickSchema = z.strictObject({
  is: z.literal('folk'),
  deed: z.strictObject({ is: z.literal('trick'), name: z.string().min(1), tag: z.enum(TAGS) }),
  says: z.literal(''),
});

export const memorySchema = (text: Words, approach: z.ZodType<Approach>): z.ZodType<Memory> =>
  z.strictObject({ of: text, passed: z.boolean(), says: text, opens: approach.optional() });

interface Parts {
  title: Words;
  about: Words;
  text: Words;
  look: z.ZodType<number>;
  scene: z.ZodObject<{ title: Words; text: Words; approaches: z.ZodType<Approach[]> }>;
}

export function folkSchema({ title, about, text, look, scene }: Parts): z.ZodType<FolkLore> {
  const lines = z.array(text).min(1);
  const byParting = z.strictObject({ won: lines, lost: lines, ducked: lines });
  const temperament = z.strictObject({
    name: title,
    people: z.array(z.strictObject({ name: title, look, about })).min(1),
    greeting: text,
    meetings: z.array(z.strictObject({ title, text })).min(1),
    heard: z.record(z.enum(DEEDS), lines),
    recalls: byParting,
    partings: byParting,
    league: z.strictObject({ before: text, won: text, lost: text }),
  });
  const suits = z.union([
    z.strictObject({ type: z.enum(TYPES) }),
    z.strictObject({ bodies: z.array(z.enum(BODIES)).min(1) }),
    z.strictObject({ bond: z.int().min(1), upTo: z.int().optional() }),
  ]);
  return z.strictObject({
    temperaments: z.record(z.string(), temperament),
    pastimes: z.record(z.string(), scene.extend({ suits })),
  });
}
