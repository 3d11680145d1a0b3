// The form controls that only the papers need. Each is a real one, restyled.
import { fitsIn, tidy } from '@monster-trainer/engine/core';
import { TAGS, type Tag } from '@monster-trainer/engine/ichi';
import { useEffect, useId, useRef } from 'preact/hooks';
import { TAG_NAMES } from '../words/terms.ts';
import './papers.css';

interface TextAreaProps {
  label: string;
  value: string;
  limit: number;
  placeholder?: string;
  onInput(value: string): void;
}

/** Like `TextField`, it keeps text that is too long, and holds up its form with the reason. */
export function TextArea({ label, value, limit, placeholder, onInput }: TextAreaProps) {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const tooLong = fitsIn(tidy(value), limit) ? '' : `That is over ${limit} characters.`;
  useEffect(() => area.current?.setCustomValidity(tooLong), [tooLong]);
  return (
    <div class="field">
      <label for={id} class="label">
        {label}
      </label>
      <textarea
        ref={area}
        id={id}
        class="blank-form"
        rows={3}
        dir="auto"
        value={value}
        placeholder={placeholder}
        aria-invalid={!!tooLong}
        aria-describedby={tooLong ? `${id}-problem` : undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {tooLong && (
        <p id={`${id}-problem`} class="problem" role="alert">
          {tooLong}
        </p>
      )}
    </div>
  );
}

interface SelectProps<T> {
  label: string;
  options: [value: T, text: string][];
  value: T;
  disabled?: boolean;
  hideLabel?: boolean;
  onPick(value: T): void;
}

/** One choice among many. */
export function Select<T>({ label, options, value, disabled, hideLabel, onPick }: SelectProps<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? 'unseen' : 'label'}>
        {label}
      </label>
      <select
        id={id}
        class="blank-form"
        value={String(value)}
        disabled={disabled}
        onChange={({ currentTarget }) => {
          const picked = options[currentTarget.selectedIndex];
          if (picked) onPick(picked[0]);
        }}
      >
        {options.map(([each, text]) => (
          <option key={String(each)} value={String(each)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

const TAG_OPTIONS = TAGS.map((tag): [Tag, string] => [tag, TAG_NAMES[tag]]);

export const TagSelect = (props: Omit<SelectProps<Tag>, 'options'>) => <Select {...props} options={TAG_OPTIONS} />;
