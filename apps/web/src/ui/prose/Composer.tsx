// A field for longer text, with buttons for its formatting and a preview.
import { fitsIn, PROSE_LIMIT, tidyProse } from '@monster-trainer/engine/core';
import type { ComponentChildren } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { prefixed, type Selected, wrapped } from './marks.ts';
import { Prose } from './Prose.tsx';
import './composer.css';

export type Edit = (change: (selected: Selected) => Selected) => void;

interface ComposerProps {
  label: string;
  value: string;
  /** In characters as a reader counts them. Longer text is kept, and holds up its form with the reason. */
  limit?: number;
  placeholder?: string;
  problem?: string;
  hideLabel?: boolean;
  /** The fewest lines that it shows. It grows with its text. */
  rows?: number;
  /** One line with no buttons, in which Enter sends. Otherwise that takes Ctrl or Cmd too. */
  brief?: boolean;
  mentions?: string[];
  /** More buttons, after those for formatting. */
  tools?(edit: Edit): ComponentChildren;
  /** Shown over the field, for the text before the caret. */
  suggest?(typed: string, edit: Edit): ComponentChildren;
  onInput(value: string): void;
}

const FORMATS: [label: string, sign: ComponentChildren, change: (selected: Selected) => Selected][] = [
  ['Bold', <b key="">B</b>, (selected) => wrapped(selected, '**')],
  ['Italic', <i key="">I</i>, (selected) => wrapped(selected, '*')],
  ['Quotation', <span key="" class="sign-quote" />, (selected) => prefixed(selected, '> ')],
  ['List', <span key="" class="sign-list" />, (selected) => prefixed(selected, '- ')],
];

export function Composer(props: ComposerProps) {
  const { label, value, limit = PROSE_LIMIT, rows = 4, brief, onInput } = props;
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [selected, select] = useState<Selected | null>(null);
  const [caret, setCaret] = useState(0);
  const [previewing, setPreviewing] = useState(false);
  const text = tidyProse(value);
  const tooLong = fitsIn(text, limit) ? '' : `That is over ${limit.toLocaleString('en-GB')} characters.`;
  const complaint = tooLong || props.problem;
  const previewed = previewing && text !== '' && !tooLong;
  useEffect(() => field.current?.setCustomValidity(tooLong), [tooLong]);
  useEffect(() => {
    if (text === '') setPreviewing(false);
  }, [text]);
  useLayoutEffect(() => {
    if (!selected) return;
    field.current?.focus();
    field.current?.setSelectionRange(selected.start, selected.end);
  }, [selected]);

  const edit: Edit = (change) => {
    const { selectionStart: start = 0, selectionEnd: end = 0 } = field.current ?? {};
    const changed = change({ text: value, start, end });
    setPreviewing(false);
    onInput(changed.text);
    select(changed);
    setCaret(changed.end);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const sends = event.ctrlKey || event.metaKey || (brief && !event.shiftKey);
    if (event.key !== 'Enter' || event.isComposing || !sends) return;
    event.preventDefault();
    field.current?.form?.requestSubmit();
  };
  return (
    <div class={`field composer${brief ? ' brief' : ''}`}>
      <label for={id} class={props.hideLabel ? 'unseen' : 'label'}>
        {label}
      </label>
      {props.suggest?.(value.slice(0, caret), edit)}
      {previewed && (
        <section class="composer-preview" aria-label={`Preview: ${label}`} {...{ tabIndex: 0 }}>
          <Prose text={text} mentions={props.mentions} />
        </section>
      )}
      {/* A hidden copy of the text gives the field its height. */}
      <div class="composer-field" data-text={value} hidden={previewed}>
        <textarea
          ref={field}
          id={id}
          dir="auto"
          rows={brief ? 1 : rows}
          value={value}
          placeholder={props.placeholder}
          enterkeyhint={brief ? 'send' : undefined}
          aria-invalid={!!complaint}
          aria-describedby={complaint ? `${id}-problem` : undefined}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget }) => {
            onInput(currentTarget.value);
            setCaret(currentTarget.selectionEnd);
          }}
        />
      </div>
      {complaint && (
        <p id={`${id}-problem`} class="problem" role="alert">
          {complaint}
        </p>
      )}
      {!brief && (
        <fieldset class="composer-tools" aria-label={`Formatting: ${label}`}>
          {FORMATS.map(([name, sign, change]) => (
            <button
              key={name}
              type="button"
              class="button quiet round"
              aria-label={name}
              title={name}
              onClick={() => edit(change)}
            >
              {sign}
            </button>
          ))}
          {props.tools?.(edit)}
          <button
            type="button"
            class="button quiet round"
            aria-label="Preview"
            title="Preview"
            aria-pressed={previewed}
            disabled={text === ''}
            onClick={() => setPreviewing(!previewing)}
          >
            <span class="sign-eye" />
          </button>
        </fieldset>
      )}
    </div>
  );
}
