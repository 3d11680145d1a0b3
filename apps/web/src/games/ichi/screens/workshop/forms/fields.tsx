// The controls of the forms, each bound to a part of the creation and showing what is wrong with it.
import { type Almanac, TAGS, type Tag, TYPES, type Type } from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { Select, Slider, Switch, TextField } from '../../../../../ui/fields.tsx';
import { TAG_NAMES, typeName } from '../../../words/terms.ts';
import { type Part, set, useProblem } from '../part.ts';

export type Options<T> = [value: T, text: string][];

export const optionsOf = <T extends string>(names: Record<T, string>) => Object.entries(names) as Options<T>;

export const TAG_OPTIONS: Options<Tag> = TAGS.map((tag) => [tag, TAG_NAMES[tag]]);
export const TYPE_OPTIONS: Options<Type> = TYPES.map((type) => [type, typeName(type)]);

export const byName = <Entry extends { name: string }>(
  table: Record<string, Entry>,
  wanted: (entry: Entry) => boolean = () => true,
): Options<string> =>
  Object.entries(table)
    .flatMap(([id, entry]): Options<string> => (wanted(entry) ? [[id, entry.name]] : []))
    .sort(([, one], [, other]) => one.localeCompare(other));

export const speciesOptions = ({ species }: Almanac): Options<string> => byName(species);

interface FieldProps<T> {
  label: string;
  part: Part<T>;
}

export function Problem({ part }: { part: Pick<Part<unknown>, 'path'> }) {
  const problem = useProblem(part);
  return problem ? (
    <p class="problem" data-flaw tabIndex={-1}>
      {problem}
    </p>
  ) : null;
}

export const Text = ({
  part,
  ...field
}: FieldProps<string> & { limit: number; long?: boolean; placeholder?: string }) => (
  <TextField {...field} value={part.value} problem={useProblem(part)} onInput={(text) => set(part, text)} />
);

export const Choice = <T,>({ part, ...field }: FieldProps<T> & { options: Options<T>; hideLabel?: boolean }) => (
  <div>
    <Select {...field} value={part.value} onPick={(value) => set(part, value)} />
    <Problem part={part} />
  </div>
);

export const Toggle = ({ label, part }: { label: string; part: Part<boolean> | Part<boolean | undefined> }) => (
  <div>
    <Switch label={label} on={part.value === true} onChange={(on) => part.change(() => on)} />
    <Problem part={part} />
  </div>
);

export const Range = ({ label, part, min, max }: FieldProps<number> & { min: number; max: number }) => (
  <Slider label={label} value={part.value} range={{ min, max }} onChange={(value) => set(part, value)} />
);

export const numbers = (least: number, most: number, word: (amount: number) => string = String): Options<number> =>
  Array.from({ length: most - least + 1 }, (_, step) => [least + step, word(least + step)]);

/** In any width of digit, and with or without a thousands' mark. */
function wholeIn(typed: string): number {
  const digits = typed
    .normalize('NFKC')
    .trim()
    .replace(/[,. ](?=\d{3}$)/, '');
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

/** What is not yet a number in range stays in the box, and holds up the form. */
export function Coins({
  label,
  value,
  max,
  onChange,
}: {
  label: string;
  value: number;
  max: number;
  onChange(coins: number): void;
}) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState({ text: String(value), value });
  const text = typed.value === value ? typed.text : String(value);
  const fits = (coins: number) => coins >= 1 && coins <= max;
  const complaint = fits(wholeIn(text)) ? '' : `Give a whole number from 1 to ${max}.`;
  useEffect(() => input.current?.setCustomValidity(complaint), [complaint]);
  function type(next: string): void {
    const coins = fits(wholeIn(next)) ? wholeIn(next) : value;
    setTyped({ text: next, value: coins });
    onChange(coins);
  }
  return (
    <div class="field">
      <label for={id} class="label">
        {label}
      </label>
      <input
        ref={input}
        id={id}
        type="text"
        inputMode="numeric"
        value={text}
        aria-invalid={!!complaint}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {complaint && <p class="problem">{complaint}</p>}
    </div>
  );
}

/** Any of a few, in the order in which they were picked. */
export function Several<T>({ label, part, options, most }: FieldProps<T[]> & { options: Options<T>; most?: number }) {
  const { value } = part;
  const toggle = (option: T) =>
    set(part, value.includes(option) ? value.filter((each) => each !== option) : [...value, option]);
  return (
    <fieldset class="picks">
      <legend class="label">
        {label}
        {most && ` (up to ${most})`}
      </legend>
      <div class="workshop-chips">
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              type="checkbox"
              checked={value.includes(option)}
              disabled={value.length === most && !value.includes(option)}
              onChange={() => toggle(option)}
            />
            {text}
          </label>
        ))}
      </div>
      <Problem part={part} />
    </fieldset>
  );
}

export const Group = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="stack">
    <h4 class="paper-title">{title}</h4>
    {children}
  </section>
);
