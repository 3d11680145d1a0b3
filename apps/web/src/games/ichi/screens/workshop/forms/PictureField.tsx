import { useState } from 'preact/hooks';
import { uploadUrl } from '../../../../../art/uploads.ts';
import { wordFailure } from '../../../../../table/words/refusals.ts';
import { Button } from '../../../../../ui/Button.tsx';
import { FileButton } from '../../../../../ui/FileButton.tsx';
import { type Part, set, useEditing } from '../part.ts';

const SENT_WHOLE = 2 ** 20;
const SENT_SIDE = 1280;

/** A photograph could take longer to send than the server waits, and the server keeps only a small copy anyway. */
async function lighter(file: File): Promise<Blob> {
  if (file.size <= SENT_WHOLE) return file;
  // What the browser cannot read is sent as it is, so that the server says why it will not do.
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return file;
  const scale = Math.min(1, SENT_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext('2d');
  if (!context) return file;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return canvas.convertToBlob({ type: file.type === 'image/jpeg' ? 'image/jpeg' : 'image/png', quality: 0.92 });
}

export function PictureField({ part, hint }: { part: Part<string | undefined>; hint: string }) {
  const { addPicture } = useEditing();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState('');
  async function upload(file: File): Promise<void> {
    setBusy(true);
    setProblem('');
    try {
      set(part, await addPicture(await lighter(file)));
    } catch (error) {
      setProblem(wordFailure(error));
    }
    setBusy(false);
  }
  return (
    <fieldset>
      <legend class="label">Picture</legend>
      <div class="row">
        {part.value && <img class="workshop-thumb" src={uploadUrl(part.value)} alt="The one chosen" />}
        <FileButton accept="image/jpeg,image/png,image/webp,image/gif" busy={busy} onFile={upload}>
          {part.value ? 'Change' : 'Add a picture'}
          {part.value && <span class="unseen"> the picture</span>}
        </FileButton>
        {part.value && (
          <Button look="quiet" label="Remove the picture" onClick={() => set(part, undefined)}>
            Remove
          </Button>
        )}
      </div>
      <p class="aside workshop-hint" role="status">
        {busy ? 'Sending the picture…' : hint}
      </p>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </fieldset>
  );
}
