import type { Rulings } from '@monster-trainer/engine/trainer';
import { Book, Source } from '../../../ui/book/Book.tsx';
import { CREDIT, rulebook } from '../words/rulebook.ts';

export const Rulebook = ({ rulings, chapter }: { rulings: Rulings; chapter: string }) => (
  <Book contents={rulebook(rulings)} chapter={chapter}>
    {CREDIT} <Source from="printed" /> rules are the original’s. A <Source from="ruling" /> is ours.
  </Book>
);
