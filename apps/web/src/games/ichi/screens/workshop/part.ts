// One part of the creation that a form is editing, with the way to change it.
import type { Almanac, Creations } from '@monster-trainer/engine/ichi';
import type { Flaw, Path } from '@monster-trainer/engine/ichi/packs';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { capital } from '../../../../ui/text.ts';

export interface Part<T> {
  value: T;
  path: Path;
  /** From the latest value, since an upload may end after more has been typed. */
  change(update: (latest: T) => T): void;
}

export const set = <T>(part: Part<T>, value: T): void => part.change(() => value);
export const merge = <T>(part: Part<T>, changes: Partial<T>): void =>
  part.change((latest) => ({ ...latest, ...changes }));

export const at = <T extends object, Key extends keyof T>(part: Part<T>, key: Key): Part<T[Key]> => ({
  value: part.value[key],
  path: [...part.path, key],
  change: (update) =>
    part.change(
      (latest) =>
        Object.assign(Array.isArray(latest) ? [...latest] : { ...latest }, { [key]: update(latest[key]) }) as T,
    ),
});

export const entriesOf = <T>(list: Part<T[]>): Part<T>[] => list.value.map((_, index) => at(list, index));
export const append = <T>(list: Part<T[]>, entry: T): void => list.change((latest) => [...latest, entry]);
export const removeAt = <T>(list: Part<T[]>, index: number): void =>
  list.change((latest) => latest.toSpliced(index, 1));

/** The same part, once its value has been seen to be of a narrower type. */
export const narrowed = <T, Narrow extends T>(part: Part<T>, value: Narrow): Part<Narrow> => ({
  value,
  path: part.path,
  change: (update) => part.change((latest) => update(latest as Narrow)),
});

/** The caller knows what lies at the path. */
export const partAt = <T>(root: Part<object>, path: Path): Part<T> =>
  path.reduce<Part<object>>((part, key) => at(part, key as never), root) as unknown as Part<T>;

export const startsWith = (path: Path, start: Path): boolean => start.every((key, index) => path[index] === key);

export interface Editing {
  id: string;
  /** With every creation in it, this one as it stands included. */
  almanac: Almanac;
  creations: Creations;
  /** Empty until the author has tried to save. */
  flaws: Flaw[];
  addPicture(file: Blob): Promise<string>;
  /** Turns the form and the preview to the scene at this path. */
  openScene(path: Path): void;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error('A field stands outside its editor');
  return editing;
}

export function useProblem({ path }: Pick<Part<unknown>, 'path'>): string | undefined {
  const flaw = useEditing().flaws.find((each) => each.path.length === path.length && startsWith(each.path, path));
  return flaw && `${capital(flaw.cause)}.`;
}
