// A pack's data as a Pack. Each entry is read by itself, so that a mistake in one hides none in another.
import { z } from 'zod';
import type { Bodies, Made, MadeKind } from '../../creations/creation.ts';
import { playFlaws } from '../../creations/flaws.ts';
import { ITEMS, isItem, type Ware } from '../../items.ts';
import type { Almanac } from '../almanac.ts';
import { LIMITS } from '../limits.ts';
import { type Flaw, type Path, under } from '../lore-paths.ts';
import { type Pack, SECTIONS, type Section } from '../pack.ts';
import { speciesFlaws } from '../species-flaws.ts';
import { flag, flawsIn, fold, isKeyed, keys, listOf, named, textAt, words } from './fields.ts';
import { itemForm } from './item-form.ts';
import { characterForm, encounterForm, placeForm, questForm } from './lore-forms.ts';
import { moveForm } from './move-form.ts';
import { type PackPicture, pictureForm } from './pictures.ts';
import { quote } from './problems.ts';
import type { Names } from './scene-form.ts';
import { growLines, speciesForm } from './species-form.ts';

const section = listOf(z.unknown(), 0, LIMITS.entries).optional();
const packForm = keys({
  name: words(LIMITS.title),
  ...Object.fromEntries(Object.values(SECTIONS).map((name) => [name, section])),
  pictures: z.record(z.string(), z.unknown(), 'this should be a set of names, each with its picture').optional(),
});

/** The base's ids have no hyphen, so these never clash with them. */
const idAt = (index: number): string => `pack-${index + 1}`;
const indexOf = (id: PropertyKey | undefined): number => Number(String(id).slice('pack-'.length)) - 1;

/** A further scene is the last of a result's effects once it has been read, but is written beside them. */
const asWritten = (path: Path): Path =>
  path.flatMap((step, at) => {
    if (step === 'effects' && path[at + 2] === 'scene') return 'next';
    return (path[at - 1] === 'effects' && path[at + 1] === 'scene') || (path[at - 2] === 'effects' && step === 'scene')
      ? []
      : step;
  });

const isEmpty = (table: object): boolean => Object.keys(table).length === 0;

export function assemble(data: unknown, base: Almanac, pictures: PackPicture[]): { pack: Pack } | { flaws: Flaw[] } {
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
  function namesOf(name: Section, own: Record<string, { name: string }>): Map<string, string> {
    const ids = new Map(Object.entries(own).map(([id, entry]) => [fold(entry.name), id]));
    entriesOf(name).forEach((entry, index) => {
      const written = textAt(entry, 'name');
      if (written === undefined) return;
      const holder = ids.get(fold(written));
      if (holder === undefined) ids.set(fold(written), idAt(index));
      else {
        const cause = `${holder in own ? 'the game' : 'this pack'} already has ${quote(written)}`;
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

  const speciesIds = namesOf('species', base.species);
  const earlier = new Map<string, string>();
  entriesOf('species').forEach((entry, index) => {
    const written = textAt(entry, 'evolvesTo');
    const next = written && speciesIds.get(fold(written));
    if (next && !earlier.has(next)) earlier.set(next, idAt(index));
  });
  const wares = [...namesOf('items', ITEMS)].map(([name, id]): [string, Ware] => [
    name,
    isItem(id) ? id : `curio:${id}`,
  ]);
  const names: Names = {
    item: named(
      new Map(wares),
      `an item that shops sell${entriesOf('items').length > 0 ? ', nor one of this pack' : ''}`,
    ),
    species: named(speciesIds, 'a species of this pack or of the game'),
    picture: pictureForm(pictures, isKeyed(data) ? data.pictures : undefined),
  };

  const moves = read('moves', moveForm);
  const forms = read('species', speciesForm(namesOf('moves', base.moves), names));
  const lines = growLines(forms, earlier, base.moves);
  const { species } = lines;
  const almanac = { ...base, species: { ...base.species, ...species }, moves: { ...base.moves, ...moves } };

  for (const { path, cause } of lines.flaws) report('species', indexOf(path[0]), [{ path: path.slice(1), cause }]);
  for (const [id, entry] of Object.entries(species)) {
    // What a stage only inherits is reported where it was written.
    const own = ({ path }: Flaw) => Object.hasOwn(forms[id] ?? {}, String(path[0]));
    report('species', indexOf(id), speciesFlaws(almanac, entry).filter(own));
  }

  function readPlayable<Kind extends MadeKind>(kind: Kind, form: z.ZodType<Bodies[Kind]>) {
    const table = read(SECTIONS[kind], form);
    for (const [id, body] of Object.entries(table)) {
      const found = playFlaws({ kind, body } as Made, almanac).map(({ path, cause }) => ({
        path: asWritten(path),
        cause,
      }));
      report(SECTIONS[kind], indexOf(id), found);
    }
    return table;
  }

  const encounters = readPlayable('scene', encounterForm(names));
  const more = {
    items: readPlayable('item', itemForm(names.picture)),
    characters: readPlayable('character', characterForm(names)),
    places: readPlayable('place', placeForm(names)),
    quests: readPlayable('quest', questForm(names)),
  };
  if (!top.success || flaws.length > 0) return { flaws };
  if ([species, moves, encounters, ...Object.values(more)].every(isEmpty)) {
    return { flaws: [{ path: [], cause: 'the pack has no species, moves or encounters, nor anything else' }] };
  }

  const hiddenIn = (name: Section) =>
    entriesOf(name).flatMap((entry, index) => (flag.safeParse(textAt(entry, 'hidden')).data ? idAt(index) : []));
  const filled = (tables: [string, object][]) => Object.fromEntries(tables.filter(([, table]) => !isEmpty(table)));
  const hidden = filled(Object.values(SECTIONS).map((name) => [name, hiddenIn(name)]));
  return { pack: { name: top.data.name, species, moves, encounters, ...filled(Object.entries({ ...more, hidden })) } };
}
