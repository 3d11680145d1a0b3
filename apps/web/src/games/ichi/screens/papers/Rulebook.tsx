import type { Rulings } from '@monster-trainer/engine/ichi';
import { Book, Source } from '../../../../ui/book/Book.tsx';
import { CREDIT, rulebook } from '../../words/rulebook.ts';

export const Rulebook = ({ rulings, chapter = '' }: { rulings: Rulings; chapter?: string }) => (
  <Book contents={rulebook(rulings)} chapter={chapter}>
    {CREDIT} <Source from="printed" /> rules are that post’s. <Source from="blog" /> marks a mechanic from the author’s
    other posts. A <Source from="ruling" /> is ours.
  </Book>
);
