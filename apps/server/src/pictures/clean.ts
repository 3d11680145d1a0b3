// Making an uploaded file safe to show: it is decoded, turned upright, shrunk, and written afresh with no metadata.
import { pictureIdOf } from '@monster-trainer/engine/core';
import { PICTURE_LIMITS } from '@monster-trainer/protocol/table';

export interface CleanPicture {
  id: string;
  bytes: Uint8Array;
}

/** Only the decoders of the formats that are taken may run, so a drawing or a document is never parsed. */
const DECODERS = ['Jpeg', 'Png', 'Webp', 'Nsgif'].map((format) => `VipsForeignLoad${format}Buffer`);

/** Loaded with the first picture, since most processes never see one. */
async function imageLibrary() {
  const { default: sharp } = await import('sharp');
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: DECODERS });
  sharp.cache(false);
  sharp.concurrency(1);
  return sharp;
}

/** `cause` finishes a sentence that starts "This picture". */
export async function cleanPicture(file: Uint8Array): Promise<CleanPicture | { cause: string }> {
  const sharp = await imageLibrary();
  const { megapixels, side } = PICTURE_LIMITS;
  const size = await (async () => sharp(file, { limitInputPixels: false }).metadata())().catch(() => null);
  if (!size) return { cause: 'is not a JPEG, PNG, WebP or GIF. Save it as one of those' };
  if (size.width * size.height > megapixels * 1e6)
    return { cause: `is ${size.width} by ${size.height} pixels, and the most is ${megapixels} megapixels` };
  const bytes = await sharp(file, { autoOrient: true, failOn: 'truncated' })
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 80 })
    .toBuffer()
    .catch(() => null);
  return bytes ? { id: pictureIdOf(file), bytes } : { cause: 'is damaged or cut short' };
}
