import type { Rulings } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { Book, Source } from '../../../../ui/book/Book.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { CREDIT, rulebook } from '../../words/rulebook.ts';

export const Rulebook = ({ rulings, chapter = '' }: { rulings: Rulings; chapter?: string }) => (
  <Book contents={rulebook(rulings)} chapter={chapter}>
    {CREDIT} <Source from="printed" /> rules are that post’s. <Source from="blog" /> marks a mechanic from the author’s
    other posts. A <Source from="ruling" /> is ours.
  </Book>
);

export function RulebookButton({ rulings }: { rulings: Rulings }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" icon="book" label="Rulebook" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Rulebook" wide onClose={() => setOpen(false)}>
          <Rulebook rulings={rulings} />
        </Dialog>
      )}
    </>
  );
}
