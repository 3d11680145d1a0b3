import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { FaceEditor } from '../../ui/looks/FaceEditor.tsx';
import { useFaceDraft } from './my-face.ts';

export function FaceDialog({ name, onClose }: { name: string; onClose(): void }) {
  const [face, setFace] = useFaceDraft(name);
  return (
    <Dialog title="My face" onClose={onClose}>
      <div class="face-dialog stack">
        <FaceEditor face={face} onChange={setFace} />
        <Button look="main" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
