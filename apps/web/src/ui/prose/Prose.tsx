// A person's longer text, with its simple formatting. The parser is fetched when such a text is first shown.
import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import './prose.css';

const formatter = signal<typeof import('./format.tsx') | null>(null);

interface ProseProps {
  text: string;
  /** The names that are marked where an @ comes before them. */
  mentions?: string[];
  class?: string;
}

export function Prose({ text, mentions, class: name = '' }: ProseProps) {
  const format = formatter.value?.format;
  useEffect(() => {
    if (format) return;
    import('./format.tsx').then(
      (module) => {
        formatter.value = module;
      },
      // The text can be read as it was typed.
      () => {},
    );
  }, []);
  const content = useMemo(() => (format ? format(text, mentions) : <p dir="auto">{text}</p>), [format, text, mentions]);
  return <div class={`prose ${name}`}>{content}</div>;
}
