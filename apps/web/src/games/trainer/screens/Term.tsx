// Terms on screen open the rulebook at their chapter, over the game.
import { RULINGS, type Rulings } from '@monster-trainer/engine/trainer';
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { lazily } from '../../../ui/loading.tsx';
import type { Chapter } from '../words/rulebook.ts';

const Rulebook = lazily(async () => (await import('./Rulebook.tsx')).Rulebook);

/** The chapter that the rulebook is open at: '' for its first page, null while it is shut. */
const openAt = signal<Chapter | '' | null>(null);

function open(chapter: Chapter | '' | null): void {
  openAt.value = chapter;
}

export const Term = ({ to, children }: { to: Chapter; children: ComponentChildren }) => (
  <a
    class="term"
    href={`rules#${to}`}
    onClick={(event) => {
      event.preventDefault();
      open(to);
    }}
  >
    {children}
  </a>
);

/** The button for the rulebook, and the place where every term on the screen opens it. */
export function RulebookButton({ rulings = RULINGS }: { rulings?: Rulings }) {
  useEffect(() => () => open(null), []);
  return (
    <>
      <Button look="quiet" icon="book" label="Rulebook" onClick={() => open('')} />
      {openAt.value !== null && (
        <Dialog title="Rulebook" wide onClose={() => open(null)}>
          <Rulebook rulings={rulings} chapter={openAt.value} />
        </Dialog>
      )}
    </>
  );
}
