import type { Rulings } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { lazily } from '../../../../ui/loading.tsx';

const Rulebook = lazily(async () => (await import('./Rulebook.tsx')).Rulebook);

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
