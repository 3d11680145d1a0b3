import { useState } from 'preact/hooks';
import { uploadUrl } from './uploads.ts';

/** The props of an `img` of an uploaded picture. Null with none, or once it has failed to load, so that a drawing stands in. */
export function useUpload(id: string | undefined): { src: string; onError(): void } | null {
  const [lost, setLost] = useState<string>();
  return id === undefined || id === lost ? null : { src: uploadUrl(id), onError: () => setLost(id) };
}
