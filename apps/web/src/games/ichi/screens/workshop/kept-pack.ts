// The pack in the editor. This browser keeps it, pictures and all, until another is opened.
import type { Creations } from '@monster-trainer/engine/ichi';
import { get, set } from 'idb-keyval';
import { useEffect, useRef, useState } from 'preact/hooks';
import { localUploads } from '../../../../art/uploads.ts';

export interface KeptPack {
  name: string;
  creations: Creations;
  /** The `data:` address of each, by id. */
  pictures: Record<string, string>;
  /** It has changed since it was last saved as a file. */
  unsaved: boolean;
}

export const NEW_PACK: KeptPack = { name: 'My pack', creations: {}, pictures: {}, unsaved: false };

const KEY = 'monster-trainer:pack';

/** `pack` is null until it has been read. `kept` is false if this browser's storage is blocked or full. */
export function useKeptPack() {
  const [pack, setPack] = useState<KeptPack | null>(null);
  const [kept, setKept] = useState(true);
  const latest = useRef<KeptPack | null>(null);
  const failed = useRef(false);

  function show(next: KeptPack): void {
    for (const [id, address] of Object.entries(next.pictures)) localUploads.set(id, address);
    latest.current = next;
    setPack(next);
  }

  function noteFailure(failure: boolean): void {
    failed.current = failure;
    setKept(!failure);
  }

  useEffect(() => {
    async function read(): Promise<void> {
      const before = latest.current;
      const stored = await (async () => get<KeptPack>(KEY))().catch(() => noteFailure(true));
      if (latest.current === before && !(before && failed.current)) show(stored || before || NEW_PACK);
    }
    read();
    // Another tab may have been editing it meanwhile.
    addEventListener('focus', read);
    return () => removeEventListener('focus', read);
  }, []);

  async function change(update: (latest: KeptPack) => KeptPack): Promise<void> {
    const next = update(latest.current ?? NEW_PACK);
    show(next);
    await (async () => set(KEY, next))().then(
      () => noteFailure(false),
      () => noteFailure(true),
    );
  }

  return { pack, kept, change };
}
