// Whether content is sound: its shape, and then what one part of it asks of another.

import type { Almanac } from './almanac.ts';
import type { Lore } from './lore.ts';
import { loreFlaws } from './lore-flaws.ts';
import { each, type Flaw, flawIf } from './lore-paths.ts';
import { loreSchema } from './lore-schema.ts';
import { almanacSchema } from './schemas.ts';
import { speciesFlaws } from './species-flaws.ts';
import { moveFlaws } from './workings.ts';

export function validate(almanac: Almanac, lore: Lore): Flaw[] {
  const issues = [almanacSchema.safeParse(almanac), loreSchema.safeParse(lore)].flatMap(
    ({ error }) => error?.issues ?? [],
  );
  if (issues.length > 0) return issues.map(({ path, message }) => ({ path, cause: message }));
  return [
    ...each('species', almanac.species, (species) => [
      ...flawIf(!almanac.moves[species.move], ['move'], 'there is no such move'),
      ...flawIf(species.evolvesTo && !almanac.species[species.evolvesTo], ['evolvesTo'], 'there is no such species'),
      ...speciesFlaws(almanac, species),
    ]),
    ...each('moves', almanac.moves, moveFlaws),
    ...loreFlaws(lore),
  ];
}
