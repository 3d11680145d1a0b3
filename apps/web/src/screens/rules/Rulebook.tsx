import type { Rulings } from '@monster-trainer/engine/trainer';
import { useEffect, useRef } from 'preact/hooks';
import { CREDIT, rulebook } from '../../words/rulebook.ts';
import './rules.css';

const Tag = ({ from }: { from: 'printed' | 'ruling' }) => (
  <span class={`tag ${from}`}>{from === 'printed' ? 'Printed' : 'Ruling'}</span>
);

export function Rulebook({ rulings, chapter }: { rulings: Rulings; chapter: string }) {
  const book = useRef<HTMLDivElement>(null);
  const chapters = Object.entries(rulebook(rulings));
  const turnTo = (id: string) => {
    const heading = [...(book.current?.querySelectorAll('h2') ?? [])].find(({ dataset }) => dataset.chapter === id);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  };
  useEffect(() => turnTo(chapter), [chapter]);
  return (
    <div class="rulebook" ref={book}>
      <p>
        {CREDIT} <Tag from="printed" /> rules are the original’s. A <Tag from="ruling" /> is ours.
      </p>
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
                <Tag from={from} />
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
