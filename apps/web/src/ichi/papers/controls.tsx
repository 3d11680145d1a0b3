import { TAGS, type Tag } from '@monster-trainer/engine/ichi';
import { useId } from 'preact/hooks';
import { TAG_NAMES } from '../words/terms.ts';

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
