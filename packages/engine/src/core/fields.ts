// What a game declares its options, commands and orders with. One declaration gives both a type and a parser.
// A declaration is a function of `Fields`, so that a page that needs only the rules and their types never loads zod.
import * as z from 'zod';
import { PROSE_LIMIT, tidyProse } from './prose.ts';
import { fitsIn, tidy } from './text.ts';

type Shape = z.core.$ZodShape;

/** One member for each type, so that a union of commands can be narrowed by `type`. */
type CommandSchema<Type extends string, Rest extends Shape> = Type extends unknown
  ? z.ZodObject<{ type: z.ZodLiteral<Type> } & Rest>
  : never;

const command = <Type extends string, Rest extends Shape = Record<never, never>>(type: Type, rest?: Rest) =>
  z.object({ type: z.literal(type), ...rest }) as CommandSchema<Type, Rest>;

const typed = z.string().transform(tidy);

export const FIELDS = {
  command,
  object: z.object,
  record: z.record,
  union: z.discriminatedUnion,
  oneOf: z.enum,
  string: z.string(),
  int: z.int(),
  boolean: z.boolean(),
  seat: z.string().regex(/^s\d{1,12}$/),
  /** Text as a player typed it, tidied. The rule that uses it states its limit. */
  typed,
  limited: (limit: number) => typed.refine((text) => fitsIn(text, limit), { params: { limit } }),
  /** Longer text, which keeps its lines. */
  prose: (limit = PROSE_LIMIT) =>
    z
      .string()
      .transform(tidyProse)
      .refine((text) => fitsIn(text, limit), { params: { limit } }),
};

export type Fields = typeof FIELDS;

type Output<Schemas> = Schemas extends readonly unknown[] ? z.output<Schemas[number]> : z.output<Schemas>;

/** The type that a declaration stands for. A list of schemas stands for their union. */
export type Declared<Declaration extends (fields: never) => unknown> = Output<ReturnType<Declaration>>;
