import { type Counter, tidy } from '@monster-trainer/engine/core';
import { useState } from 'preact/hooks';
import { Avatar } from '../../ui/Avatar.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { lazily } from '../../ui/loading.tsx';
import { myFace } from '../credentials.ts';
import './face.css';

const FaceDialog = lazily(async () => (await import('./FaceDialog.tsx')).FaceDialog);

/**
 * The player's own face, which opens its editor. Until they choose one, it follows from `name`. Beside
 * the face already, it is `plain`.
 */
export function FaceButton({ name, counter, plain }: { name: string; counter?: Counter; plain?: boolean }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      {plain ? (
        <Button icon="write" label="Change my face" onClick={() => setOpen(true)} />
      ) : (
        <button
          type="button"
          class="face-button"
          aria-label="Change my face"
          title="Change my face"
          aria-haspopup="dialog"
          onClick={() => setOpen(true)}
        >
          <Avatar seat={{ name: tidy(name), face: myFace.value, counter }} />
          <span>
            <Icon name="write" />
          </span>
        </button>
      )}
      {open && <FaceDialog name={name} onClose={() => setOpen(false)} />}
    </>
  );
}
