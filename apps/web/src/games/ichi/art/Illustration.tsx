import { useState } from 'preact/hooks';
import { uploadUrl } from '../../../art/uploads.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import './art.css';

/** An uploaded picture, small. Pressing it shows it whole. */
export function Illustration({ picture, title }: { picture: string; title: string }) {
  const [enlarged, setEnlarged] = useState(false);
  return (
    <>
      <button type="button" class="illustration" aria-label="See the picture" onClick={() => setEnlarged(true)}>
        <img src={uploadUrl(picture)} alt="" draggable={false} />
      </button>
      {enlarged && (
        <Dialog title={title || 'The picture'} onClose={() => setEnlarged(false)}>
          <img class="whole-picture" src={uploadUrl(picture)} alt={title} />
        </Dialog>
      )}
    </>
  );
}
