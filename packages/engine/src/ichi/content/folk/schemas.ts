// The shape of sound memories, rivals and scenes of quality time.
import { z } from 'zod';
import { BODIES, TYPES } from '../almanac.ts';
import type { Approach } from '../lore.ts';
import { about, look, text, title } from '../schemas.ts';
import { DEEDS, type FolkLore, type Memory } from './types.ts';

export const memorySchema = (approach: z.ZodType<Approach>): z.ZodType<Memory> =>
  z.strictObject({ of: text, passed: z.boolean(), says: text, opens: approach.optional() });

export function folkSchema(approach: z.ZodType<Approach>): z.ZodType<FolkLore> {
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
    pastimes: z.record(z.string(), z.strictObject({ title, text, approaches: z.array(approach).min(2), suits })),
  });
}
