// A game's rulebook, with each rule tagged by where it comes from.
import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Rule, RulebookChapter } from './rulebook-parts.ts';
import './rules.css';

const SOURCES: Record<Rule['from'], string> = { printed: 'Printed', blog: 'Blog', ruling: 'Ruling' };

export const Source = ({ from }: Pick<Rule, 'from'>) => <span class={`tag ${from}`}>{SOURCES[from]}</span>;

interface BookProps {
  contents: Record<string, RulebookChapter>;
  /** The one to open at. */
  chapter: string;
  /** The preface. */
  children: ComponentChildren;
}

export function Book({ contents, chapter, children }: BookProps) {
  const book = useRef<HTMLDivElement>(null);
  const chapters = Object.entries(contents);
  const turnTo = (id: string) => {
    const heading = [...(book.current?.querySelectorAll('h2') ?? [])].find(({ dataset }) => dataset.chapter === id);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  };
  useEffect(() => turnTo(chapter), [chapter]);
  return (
    <div class="rulebook" ref={book}>
      <p>{children}</p>
      <nav aria-label="Chapters" class="row">
        {chapters.map(([id, { title }]) => (
          <button key={id} type="button" class="button" onClick={() => turnTo(id)}>
            {title}
          </button>
        ))}
      </nav>
      {chapters.map(([id, { title, rules }]) => (
        <section key={id}>
          <h2 tabIndex={-1} data-chapter={id}>
            {title}
          </h2>
          <ul>
            {rules.map(({ from, name, text }) => (
              <li key={text}>
                <Source from={from} />
                <p>
                  {name && <b>{name}. </b>}
                  {text}
                </p>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
