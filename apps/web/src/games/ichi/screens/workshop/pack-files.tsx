// Opening a pack's file and saving one, in the browser.
import type { Almanac, Creations } from '@monster-trainer/engine/ichi';
import { PACK_FILE_BYTES, picturesOf, type ReadPack, readPack, writePack } from '@monster-trainer/engine/ichi/packs';
import { useState } from 'preact/hooks';
import { wordFailure } from '../../../../table/words/refusals.ts';

export const PACK_TYPES = '.yaml,.yml,.json,.txt';

export async function openPack(file: File): Promise<ReadPack | { problems: string[] }> {
  // One byte past the limit is enough to be refused for it.
  const bytes = await file
    .slice(0, PACK_FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  return bytes ? readPack(new Uint8Array(bytes)) : { problems: ['The file could not be read.'] };
}

export const picturesIn = (creations: Creations): string[] => [
  ...new Set(Object.values(creations).flatMap(picturesOf)),
];

/** It is read back first, so that nobody is handed a file that will not load. Returns why it would not. */
export function savePack(
  name: string,
  creations: Creations,
  base: Almanac,
  addresses: Record<string, string>,
): string[] {
  const bytes = new TextEncoder().encode(writePack(name, creations, base, addresses));
  const read = readPack(bytes);
  if ('problems' in read) return read.problems.map((problem) => problem.replace(/^Line \d+[,:] /, ''));
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/yaml' }));
  link.download = `${read.pack.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'pack'}.yaml`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return [];
}

export type Report = { done: string } | { problems: string[]; lead?: string };

/** Runs one job at a time, and keeps what came of the last. */
export function useJob() {
  const [busy, setBusy] = useState(false);
  const [report, setReport] = useState<Report | null>(null);
  async function run(job: () => Promise<Report | null>): Promise<void> {
    setBusy(true);
    setReport(null);
    setReport(await job().catch((error: unknown) => ({ problems: [wordFailure(error)] })));
    setBusy(false);
  }
  const outcome = (
    <>
      <p role="status" class="aside workshop-status">
        {busy ? 'One moment…' : report && 'done' in report && report.done}
      </p>
      {report && 'problems' in report && (
        <div class="warning" role="alert">
          <b>{report.lead ?? 'That did not work, because:'}</b>
          <ul class="pack-problems">
            {report.problems.map((problem, index) => (
              <li key={index}>{problem}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
  return { busy, run, outcome };
}
