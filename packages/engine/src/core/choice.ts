// Choices: the one place where legality is written. Buttons, bots and `apply` all read them.
import { draw } from './dice.ts';
import { between, pick, type Random } from './random.ts';
import { fitsIn } from './text.ts';

export type Range =
  | { kind: 'oneOf'; values: readonly (string | number | null)[] }
  | { kind: 'integer'; min: number; max: number }
  | { kind: 'text'; max: number; required: boolean }
  /** An object with these keys, each holding a different one of the values. */
  | { kind: 'assign'; keys: readonly string[]; values: readonly number[] }
  | { kind: 'list'; max: number }
  | { kind: 'fields'; fields: Record<string, Range> };

export interface Choice<Command, Refusal> {
  /** A command of this choice. Fields named in `ranges` may vary; the others are fixed. */
  command: Command;
  ranges?: Record<string, Range>;
  /** Why the choice cannot be taken now. */
  shut?: Refusal;
  /** A free choice is never owed, and settles no decision. */
  free?: true;
}

export type OutOfRange = { code: 'outOfRange'; field: string };

const fieldOf = (value: unknown, key: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;

function inRange(value: unknown, range: Range): boolean {
  switch (range.kind) {
    case 'oneOf':
      return range.values.some((allowed) => allowed === value);
    case 'integer':
      return typeof value === 'number' && Number.isInteger(value) && value >= range.min && value <= range.max;
    case 'text':
      return typeof value === 'string' && (value !== '' || !range.required) && fitsIn(value, range.max);
    case 'assign':
      return range.values.every((dice) => range.keys.some((key) => fieldOf(value, key) === dice));
    case 'list':
      return Array.isArray(value) && value.length <= range.max;
    case 'fields':
      return Object.entries(range.fields).every(([key, field]) => inRange(fieldOf(value, key), field));
  }
}

/** The choice that a command belongs to, whether or not it is open and in range. */
export function choiceFor<C extends Choice<object, unknown>>(choices: readonly C[], command: object): C | undefined {
  return choices.find((choice) => {
    for (const key in choice.command) {
      if (!choice.ranges?.[key] && fieldOf(choice.command, key) !== fieldOf(command, key)) return false;
    }
    return true;
  });
}

/** Why a command does not make its choice, or null if it does. */
export function objection<Refusal>(choice: Choice<object, Refusal>, command: object): Refusal | OutOfRange | null {
  if (choice.shut) return choice.shut;
  for (const [field, range] of Object.entries(choice.ranges ?? {})) {
    if (!inRange(fieldOf(command, field), range)) return { code: 'outOfRange', field };
  }
  return null;
}

function sampleValue(range: Range, example: unknown, random: Random): unknown {
  switch (range.kind) {
    case 'oneOf':
      return pick(random, range.values);
    case 'integer':
      return between(random, range.min, range.max);
    case 'assign': {
      const values = draw((_, sides) => [between(random, 1, sides)], range.values);
      return Object.fromEntries(range.keys.map((key, index) => [key, values[index]]));
    }
    case 'text':
    case 'list':
    case 'fields':
      return example;
  }
}

/** A command of the choice with its ranges filled at random. Text stays as the choice gives it. */
export function sample<Command extends object>(choice: Choice<Command, unknown>, random: Random): Command {
  const drawn = Object.entries(choice.ranges ?? {}).map(([key, range]) => [
    key,
    sampleValue(range, fieldOf(choice.command, key), random),
  ]);
  return { ...choice.command, ...Object.fromEntries(drawn) };
}
