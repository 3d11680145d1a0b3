// A person's longer text, with its simple formatting. The parser is fetched when a text first has any.
import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import './prose.css';

const formatter = signal<typeof import('./format.tsx') | null>(null);

const MARKED = /[*_`>#@＠\\]|^ *(?:[-+]|\d+[.)])|https?:/m;

interface ProseProps {
  text: string;
  /** The names that are marked where an @ comes before them. */
  mentions?: string[];
  class?: string;
}

export function Prose({ text, mentions, class: name = '' }: ProseProps) {
  const isMarked = MARKED.test(text);
  const format = isMarked ? formatter.value?.format : undefined;
  useEffect(() => {
    if (format || !isMarked) return;
    import('./format.tsx').then(
      (module) => {
        formatter.value = module;
      },
      // The text can be read as it was typed.
      () => {},
    );
  }, [isMarked]);
  const content = useMemo(() => (format ? format(text, mentions) : <p dir="auto">{text}</p>), [format, text, mentions]);
  return <div class={`prose ${name}`}>{content}</div>;
}
