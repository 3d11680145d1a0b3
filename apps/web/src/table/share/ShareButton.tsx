import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { toast } from '../../ui/toasts.tsx';

/** A share sheet that is closed has done its job. One that will not open, as after a slow fetch, leaves the download. */
async function share(file: File): Promise<void> {
  if (navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
  }
  saveFile(file);
  toast('The picture is in your downloads.');
}

/** One press makes a picture and hands it over. `card` is where its code is fetched. */
export function ShareButton({ card, children }: { card(): Promise<File>; children: string }) {
  const [busy, setBusy] = useState(false);
  const press = async () => {
    if (busy) return;
    setBusy(true);
    await card().then(share, () => toast('The picture could not be made. Check your connection, and try again.'));
    setBusy(false);
  };
  return (
    <Button icon="share" onClick={press}>
      {children}
    </Button>
  );
}
