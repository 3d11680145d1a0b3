// Whether content is sound: its shape, and then what one part of it asks of another.

import { type Almanac, type Species, STATS } from './almanac.ts';
import type { Lore } from './lore.ts';
import { loreFlaws } from './lore-flaws.ts';
import { each, type Flaw, flawIf, under } from './lore-paths.ts';
import { loreSchema } from './lore-schema.ts';
import { almanacSchema } from './schemas.ts';
import { moveFlaws, traitFlaws } from './workings.ts';

const FIRST_DICE = 6;

/** Whether its move and its next stage exist is the caller's to say, so that one mistake is not told twice. */
export function speciesFlaws(almanac: Pick<Almanac, 'species' | 'moves'>, species: Species): Flaw[] {
  const { stats, stage, starter, rare, evolvesTo, trait } = species;
  const dice = stats.hd + stats.stamina + stats.fd;
  const due = FIRST_DICE + STATS.length * (stage - 1);
  const move = almanac.moves[species.move];
  const next = evolvesTo === null ? undefined : almanac.species[evolvesTo];
  return [
    flawIf(dice !== due, ['stats'], `these add up to ${dice} dice, and stage ${stage} of a line has ${due}`),
    flawIf(
      move?.kind === 'status',
      ['move'],
      `${move?.name} deals no damage, and a first move must be physical or special`,
    ),
    flawIf(
      next && next.stage !== stage + 1,
      ['evolvesTo'],
      `${next?.name} is stage ${next?.stage} of its line, so it cannot follow stage ${stage}`,
    ),
    trait ? under(['trait'], traitFlaws(trait)) : [],
    flawIf(starter && stage > 1, ['starter'], 'only the first of a line can be a starter'),
    flawIf(starter && rare, ['starter'], 'a rare species cannot be a starter'),
  ].flat();
}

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
