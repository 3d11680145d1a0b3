// Form controls. Each is a real input, restyled. One whose handler returns a promise shows the change until it settles.
import { fitsIn, tidy } from '@monster-trainer/engine/core';
import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { useMirror } from './mirror.ts';

interface TextFieldProps {
  label: string;
  value: string;
  /** In characters as a reader counts them. Longer text is kept, and holds up its form with the reason. */
  limit?: number;
  placeholder?: string;
  problem?: string;
  hideLabel?: boolean;
  /** Room for a few lines. */
  long?: boolean;
  onInput(value: string): void;
}

export function TextField({ label, value, limit, placeholder, problem, hideLabel, long, onInput }: TextFieldProps) {
  const id = useId();
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const tooLong = limit !== undefined && !fitsIn(tidy(value), limit) ? `That is over ${limit} characters.` : '';
  const complaint = tooLong || problem;
  useEffect(() => input.current?.setCustomValidity(tooLong), [tooLong]);
  const control = {
    ref: input,
    id,
    dir: 'auto',
    autocomplete: 'off',
    value,
    placeholder,
    'aria-invalid': !!complaint,
    'aria-describedby': complaint ? `${id}-problem` : undefined,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  } as const;
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'unseen' : 'label'}>
        {label}
      </label>
      {long ? <textarea rows={3} {...control} /> : <input type="text" {...control} />}
      {complaint && (
        <p id={`${id}-problem`} class="problem" role="alert">
          {complaint}
        </p>
      )}
    </div>
  );
}

interface PickOption<T> {
  value: T;
  content: ComponentChildren;
  disabled?: boolean;
}

interface PicksProps<T> {
  label: string;
  picks: PickOption<T>[];
  value: T;
  /** `tiles` are large, with room for a picture or a second line. */
  look?: 'segments' | 'tiles';
  hideLabel?: boolean;
  disabled?: boolean;
  onPick(value: T): unknown;
}

/** One choice among a few. */
export function Picks<T>({ label, picks, value, look = 'segments', hideLabel, disabled, onPick }: PicksProps<T>) {
  const name = useId();
  const { shown, busy, ask } = useMirror(value, onPick);
  return (
    <fieldset class="picks" disabled={disabled} aria-busy={busy}>
      <legend class={hideLabel ? 'unseen' : 'label'}>{label}</legend>
      <div class={look}>
        {picks.map((pick) => (
          <label key={String(pick.value)}>
            <input
              type="radio"
              name={name}
              checked={pick.value === shown}
              disabled={pick.disabled}
              onChange={() => ask(pick.value)}
            />
            {pick.content}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export const picksOf = <T extends string>(names: Record<T, string>): PickOption<T>[] =>
  (Object.keys(names) as T[]).map((value) => ({ value, content: names[value] }));

interface SelectProps<T> {
  label: string;
  options: [value: T, text: string][];
  value: T;
  disabled?: boolean;
  hideLabel?: boolean;
  class?: string;
  onPick(value: T): unknown;
}

/** One choice among many. */
export function Select<T>({ label, options, value, disabled, hideLabel, class: name, onPick }: SelectProps<T>) {
  const id = useId();
  const { shown, busy, ask } = useMirror(value, onPick);
  return (
    <span class={name ?? 'field select'} aria-busy={busy}>
      <label for={id} class={hideLabel ? 'unseen' : 'label'}>
        {label}
      </label>
      <select
        id={id}
        value={String(shown)}
        disabled={disabled}
        onChange={({ currentTarget }) => {
          const picked = options[currentTarget.selectedIndex];
          if (picked) ask(picked[0]);
        }}
      >
        {options.map(([each, text]) => (
          <option key={String(each)} value={String(each)}>
            {text}
          </option>
        ))}
      </select>
    </span>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): unknown;
}

export function Switch({ label, on, disabled, onChange }: SwitchProps) {
  const { shown, busy, ask } = useMirror(on, onChange);
  return (
    <label class="switch" aria-busy={busy}>
      <input type="checkbox" checked={shown} disabled={disabled} onChange={() => ask(!shown)} />
      {label}
    </label>
  );
}

interface SliderProps {
  label: string;
  value: number;
  range: { min: number; max: number };
  disabled?: boolean;
  onChange(value: number): unknown;
}

export function Slider({ label, value, range, disabled, onChange }: SliderProps) {
  const id = useId();
  const { shown, busy, ask } = useMirror(value, onChange);
  return (
    <div class="slider" aria-busy={busy}>
      <label for={id} class="label">
        {label}
      </label>
      <input
        id={id}
        type="range"
        {...range}
        value={shown}
        disabled={disabled}
        onInput={(event) => ask(event.currentTarget.valueAsNumber)}
      />
      <b aria-hidden="true">{shown}</b>
    </div>
  );
}

export const Form = ({
  onSubmit,
  class: name,
  children,
}: {
  onSubmit(): void;
  class?: string;
  children: ComponentChildren;
}) => (
  <form
    class={name}
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit();
    }}
  >
    {children}
  </form>
);
