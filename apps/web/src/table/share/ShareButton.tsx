import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { saveFile } from '../../ui/save-file.ts';
import { toast } from '../../ui/toasts.tsx';

const SAID_MS = 4000;

/** A share sheet that is closed has done its job. One that will not open, as after a slow fetch, leaves the download. */
async function share(file: File, onSaved: () => void): Promise<void> {
  if (navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
  }
  saveFile(file);
  onSaved();
}

/** One press makes a picture and hands it over. `card` is where its code is fetched. */
export function ShareButton({ card, children }: { card(): Promise<File>; children: string }) {
  const [busy, setBusy] = useState(false);
  // Said on the button, since a toast would cover part of what is being celebrated.
  const [saved, setSaved] = useState(false);
  useEffect(() => {
    if (!saved) return;
    const timer = setTimeout(() => setSaved(false), SAID_MS);
    return () => clearTimeout(timer);
  }, [saved]);
  const press = async () => {
    if (busy) return;
    setBusy(true);
    await card().then(
      (file) => share(file, () => setSaved(true)),
      () => toast('The picture could not be made. Check your connection, and try again.'),
    );
    setBusy(false);
  };
  return (
    <Button icon={saved ? 'tick' : 'share'} onClick={press}>
      <span aria-live="polite">{saved ? 'In your downloads' : children}</span>
    </Button>
  );
}
