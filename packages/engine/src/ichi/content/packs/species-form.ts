// A species as it is written in a pack, and how what it leaves out is filled in.

import type { z } from 'zod';
import { knownParts, LOOK_PARTS } from '../../../core/looks.ts';
import { type Almanac, BODIES, LANDS, type Species, TAGS, TYPES, type Type } from '../almanac.ts';
import { LIMITS } from '../limits.ts';
import type { Flaw } from '../lore-paths.ts';
import { TRAIT_OF_TYPE } from '../traits.ts';
import { traitForm } from './effect-form.ts';
import { flag, given, HIDDEN, keys, named, oneOf, setOf, whole, words } from './fields.ts';
import type { Names } from './scene-form.ts';

const pool = whole(1, 10);

const parts = keys(
  Object.fromEntries(Object.entries(LOOK_PARTS).map(([part, values]) => [part, oneOf<string>(values).optional()])),
).transform((written) => knownParts(written));

/** `moves` gives the id for a folded name, the base's or the pack's own. */
export const speciesForm = (moves: Map<string, string>, { species, picture }: Names) =>
  keys({
    name: words(LIMITS.name),
    about: words(LIMITS.about).default('Little is known of it.'),
    types: setOf(oneOf(TYPES), 1, 2).optional(),
    stats: keys({ hd: pool, stamina: pool, fd: pool }).optional(),
    move: named(moves, 'a move of this pack or of the game').optional(),
    trait: traitForm.optional(),
    tags: setOf(oneOf(TAGS), 0, LIMITS.tags).optional(),
    lands: setOf(oneOf(LANDS), 1, LANDS.length).optional(),
    evolvesTo: species.optional(),
    stage: whole(1, LIMITS.stages).optional(),
    rare: flag.optional(),
    starter: flag.default(false),
    body: oneOf(BODIES).optional(),
    look: whole(0, LIMITS.look).optional(),
    parts: parts.optional(),
    picture,
    ...HIDDEN,
  });

export type SpeciesForm = z.output<ReturnType<typeof speciesForm>>;

const lookOf = (name: string): number =>
  [...name].reduce((look, letter) => (look * 131 + letter.charCodeAt(0)) % LIMITS.look, 0);

const plainestMove = (moves: Almanac['moves'], wanted: Type | undefined): string =>
  Object.entries(moves).find(([, { type, kind }]) => type === wanted && kind === 'physical')?.[0] ?? '';

function grow(form: SpeciesForm, types: Type[], before: Species | undefined, moves: Almanac['moves']): Species {
  const look = form.look ?? before?.look ?? lookOf(form.name);
  const stage = form.stage ?? (before?.stage ?? 0) + 1;
  const { hd, stamina, fd } = before?.stats ?? { hd: stage, stamina: stage, fd: stage };
  return {
    name: form.name,
    about: form.about,
    types: [...types],
    stats: form.stats ?? { hd: hd + 1, stamina: stamina + 1, fd: fd + 1 },
    move: form.move ?? before?.move ?? plainestMove(moves, types[0]),
    trait: form.trait ?? before?.trait ?? TRAIT_OF_TYPE[types[0] ?? 'normal'],
    tags: [...(form.tags ?? before?.tags ?? [])],
    lands: [...(form.lands ?? before?.lands ?? LANDS)],
    stage,
    evolvesTo: form.evolvesTo ?? null,
    rare: form.rare ?? before?.rare ?? false,
    starter: form.starter,
    body: form.body ?? before?.body ?? BODIES[look % BODIES.length] ?? BODIES[0],
    look,
    ...given({ parts: form.parts, picture: form.picture }),
  };
}

/**
 * Follows each line from its first stage, since a later stage takes after the one before. `earlier` gives the id of
 * that one. A flaw's path starts with the species' id.
 */
export function growLines(
  forms: Record<string, SpeciesForm>,
  earlier: Map<string, string>,
  moves: Almanac['moves'],
): { species: Record<string, Species>; flaws: Flaw[] } {
  const species: Record<string, Species> = {};
  const flaws: Flaw[] = [];

  function lineTo(id: string): string[] {
    const before = earlier.get(id);
    const line = [id];
    for (let at = before; at !== undefined && line.length <= LIMITS.stages; at = earlier.get(at)) line.unshift(at);
    return line;
  }

  const lines = Object.entries(forms).map(([id, form]) => ({ id, form, line: lineTo(id) }));
  for (const { id, form, line } of lines.toSorted((a, b) => a.line.length - b.line.length)) {
    const evolvesFrom = earlier.get(id);
    const before = evolvesFrom === undefined ? undefined : species[evolvesFrom];
    const types = form.types ?? before?.types;
    if (new Set(line).size < line.length) {
      flaws.push({ path: [id, 'evolvesTo'], cause: 'this line goes round in a circle' });
    } else if (line.length > LIMITS.stages || before?.stage === LIMITS.stages) {
      flaws.push({ path: [id], cause: `a line has at most ${LIMITS.stages} stages` });
    } else if (line.length === 1 && !types) {
      flaws.push({ path: [id, 'types'], cause: 'this is missing, and the first of a line needs it' });
    } else if (types && (line.length === 1 || before)) {
      // Otherwise an earlier stage is at fault, and this one cannot be judged until that is mended.
      species[id] = grow(form, types, before, moves);
    }
  }
  return { species, flaws };
}
