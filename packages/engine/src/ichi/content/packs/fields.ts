// The fields of a pack as a person writes them, each with what it says when it is wrong.
import { z } from 'zod';
import { fitsIn, tidy } from '../../../core/text.ts';
import type { Flaw } from '../lore-paths.ts';
import { quote } from './problems.ts';

/** A name without its case, accents, spaces or punctuation. */
export const fold = (name: string): string =>
  tidy(name)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\s\p{P}]/gu, '');

const expecting = (what: string) => ({
  error: ({ input }: { input?: unknown }) => (input === undefined ? 'this is missing' : `this should be ${what}`),
});

function refuse(context: z.RefinementCtx, message: string): never {
  context.addIssue({ code: 'custom', message });
  return z.NEVER;
}

export const words = (max: number) =>
  z.string(expecting('text')).transform((written, context) => {
    const text = tidy(written);
    if (text === '') return refuse(context, 'this is blank');
    return fitsIn(text, max) ? text : refuse(context, `this is longer than ${max} characters`);
  });

export const whole = (least: number, most: number) =>
  z.string(expecting('a number')).transform((written, context) => {
    const number = /^[+-]?\d+(\.0)?$/.test(tidy(written)) ? Number(tidy(written)) : Number.NaN;
    if (number >= least && number <= most) return number || 0;
    return refuse(context, `${quote(written)} is not a whole number from ${least} to ${most}`);
  });

/** One of the things in `known`, which is keyed by folded name. */
export const named = <T>(known: ReadonlyMap<string, T>, what: string) =>
  z
    .string(expecting(what))
    .transform((written, context) => known.get(fold(written)) ?? refuse(context, `${quote(written)} is not ${what}`));

export const oneOf = <const T extends string>(choices: readonly T[]) =>
  named(new Map(choices.map((choice) => [fold(choice), choice])), `one of ${choices.join(', ')}`);

export const flag = named(new Map(Object.entries({ true: true, yes: true, false: false, no: false })), 'true or false');

/** Commas as other scripts type them too, and the other ways in which people part a few words. */
const BETWEEN = /[,;/，、]| & | and /;

function entriesIn(written: unknown): unknown {
  if (typeof written === 'string') return written.split(BETWEEN).filter((entry) => tidy(entry) !== '');
  return written === undefined || Array.isArray(written) ? written : [written];
}

/** A list of one, or of plain words, may be written without its brackets. */
export const listOf = <T>(entry: z.ZodType<T>, least: number, most: number) =>
  z.preprocess(
    entriesIn,
    z
      .array(entry, expecting('a list'))
      .min(least, `this needs at least ${least}`)
      .max(most, `this has more than ${most}`),
  );

export const setOf = <T>(entry: z.ZodType<T>, least: number, most: number) =>
  listOf(entry, least, most).transform((list) => [...new Set(list)]);

export function keys<Shape extends z.ZodRawShape>(shape: Shape) {
  const known = Object.keys(shape).join(', ');
  const { error } = expecting(`a set of keys (${known})`);
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? `unknown key; the keys here are ${known}` : error(issue)),
  });
}

export const isKeyed = (written: unknown): written is Record<string, unknown> =>
  typeof written === 'object' && written !== null && !Array.isArray(written);

export function textAt(entry: unknown, key: string): string | undefined {
  const value = isKeyed(entry) ? entry[key] : undefined;
  return typeof value === 'string' ? value : undefined;
}

/** Without the keys that were left out, which JSON could not keep. */
export const given = <const T extends object>(entry: T): { -readonly [Key in keyof T]: T[Key] } =>
  Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined)) as T;

/** The key that keeps an entry on the referee's desk. It is no part of the entry itself. */
export const HIDDEN = { hidden: flag.optional() };

export const flawsIn = (error: z.ZodError | undefined): Flaw[] =>
  (error?.issues ?? []).flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ path: [...issue.path, key], cause: issue.message }))
      : [{ path: issue.path, cause: issue.message }],
  );

/**
 * A field with several forms, of which `pick` chooses one or says why none fits. A union would only say that every
 * form had failed.
 */
export const either = <T>(pick: (written: unknown) => z.ZodType<T> | string) =>
  z.unknown().transform((written, context) => {
    const form = pick(written);
    if (typeof form === 'string') return refuse(context, form);
    const { data, error } = form.safeParse(written);
    for (const { path, cause } of flawsIn(error)) context.addIssue({ code: 'custom', path: [...path], message: cause });
    return data ?? z.NEVER;
  });

/** The form that is named by one of the keys written. */
export const formByKey = <T>(forms: Record<string, z.ZodType<T>>, written: unknown): z.ZodType<T> | undefined =>
  Object.entries(forms).find(([key]) => isKeyed(written) && key in written)?.[1];
