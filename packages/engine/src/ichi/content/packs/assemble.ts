// A pack's data as a Pack. Each entry is read by itself, so that a mistake in one hides none in another.
import { z } from 'zod';
import type { Almanac } from '../almanac.ts';
import { LIMITS } from '../limits.ts';
import { encounterFlaws } from '../lore-flaws.ts';
import { type Flaw, under } from '../lore-paths.ts';
import type { Pack } from '../pack.ts';
import { speciesFlaws } from '../species-flaws.ts';
import { encounterForm } from './encounter-form.ts';
import { flawsIn, fold, isKeyed, keys, listOf, words } from './fields.ts';
import { moveForm } from './move-form.ts';
import { quote } from './problems.ts';
import { growLines, speciesForm } from './species-form.ts';

type Section = Exclude<keyof Pack, 'name'>;

const section = listOf(z.unknown(), 0, LIMITS.entries).optional();
const packForm = keys({ name: words(LIMITS.title), species: section, moves: section, encounters: section });

/** The base's ids have no hyphen, so these never clash with them. */
const idAt = (index: number): string => `pack-${index + 1}`;
const indexOf = (id: PropertyKey | undefined): number => Number(String(id).slice('pack-'.length)) - 1;

function textAt(entry: unknown, key: string): string | undefined {
  const value = isKeyed(entry) ? entry[key] : undefined;
  return typeof value === 'string' ? value : undefined;
}

export function assemble(data: unknown, base: Almanac): { pack: Pack } | { flaws: Flaw[] } {
  const top = packForm.safeParse(data);
  const flaws = flawsIn(top.error);

  function entriesOf(name: Section): unknown[] {
    const written = isKeyed(data) ? data[name] : undefined;
    return written === undefined ? [] : [written].flat().slice(0, LIMITS.entries);
  }

  function report(name: Section, index: number, found: Flaw[]): void {
    for (const flaw of under([name, index], found)) flaws.push(flaw);
  }

  /** Names are taken as written, so that an entry with a mistake in it can still be referred to. */
  function namesOf(name: 'species' | 'moves'): Map<string, string> {
    const ids = new Map(Object.entries<{ name: string }>(base[name]).map(([id, entry]) => [fold(entry.name), id]));
    entriesOf(name).forEach((entry, index) => {
      const written = textAt(entry, 'name');
      if (written === undefined) return;
      const holder = ids.get(fold(written));
      if (holder === undefined) ids.set(fold(written), idAt(index));
      else {
        const cause = `${holder in base[name] ? 'the game' : 'this pack'} already has ${quote(written)}`;
        report(name, index, [{ path: ['name'], cause }]);
      }
    });
    return ids;
  }

  function read<T>(name: Section, form: z.ZodType<T>): Record<string, T> {
    const table: Record<string, T> = {};
    entriesOf(name).forEach((entry, index) => {
      const parsed = form.safeParse(entry);
      if (parsed.success) table[idAt(index)] = parsed.data;
      else report(name, index, flawsIn(parsed.error));
    });
    return table;
  }

  const speciesIds = namesOf('species');
  const earlier = new Map<string, string>();
  entriesOf('species').forEach((entry, index) => {
    const written = textAt(entry, 'evolvesTo');
    const next = written && speciesIds.get(fold(written));
    if (next && !earlier.has(next)) earlier.set(next, idAt(index));
  });

  const moves = read('moves', moveForm);
  const encounters = read('encounters', encounterForm);
  const forms = read('species', speciesForm(namesOf('moves'), speciesIds));
  const lines = growLines(forms, earlier, base.moves);
  const { species } = lines;
  const almanac = { species: { ...base.species, ...species }, moves: { ...base.moves, ...moves } };

  for (const { path, cause } of lines.flaws) report('species', indexOf(path[0]), [{ path: path.slice(1), cause }]);
  for (const [id, entry] of Object.entries(species)) {
    // What a stage only inherits is reported where it was written.
    const own = ({ path }: Flaw) => Object.hasOwn(forms[id] ?? {}, String(path[0]));
    report('species', indexOf(id), speciesFlaws(almanac, entry).filter(own));
  }
  for (const [id, entry] of Object.entries(encounters)) report('encounters', indexOf(id), encounterFlaws(entry));

  if (!top.success || flaws.length > 0) return { flaws };
  if ([species, moves, encounters].every((table) => Object.keys(table).length === 0)) {
    return { flaws: [{ path: [], cause: 'the pack has no species, moves or encounters' }] };
  }
  return { pack: { name: top.data.name, species, moves, encounters } };
}
