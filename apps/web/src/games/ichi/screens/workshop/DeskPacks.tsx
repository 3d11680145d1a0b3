// A campaign's creations going out as a pack, and a pack's coming onto the desk.
import { ApiError, fetchPicture, uploadPicture } from '@monster-trainer/client/core';
import { type Creations, type Made, type MadeKind, nameOfMade, SECTIONS } from '@monster-trainer/engine/ichi';
import { ALMANAC, addressOf, creationsOf, fold, LIMITS, madeFlaws } from '@monster-trainer/engine/ichi/packs';
import { BASE } from '../../../../route.ts';
import { Button } from '../../../../ui/Button.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { FileButton } from '../../../../ui/FileButton.tsx';
import { Form, TextField } from '../../../../ui/fields.tsx';
import { count, named } from '../../../../ui/text.ts';
import type { CampaignContext } from '../context.ts';
import { newId } from './blanks.ts';
import { openPack, PACK_TYPES, picturesIn, type Report, savePack, useJob } from './pack-files.tsx';

/** A campaign from before there was a desk holds its pack's species and moves only in its almanac. */
function withOlder({ open: { almanac } }: CampaignContext, creations: Creations): Creations {
  const older = (table: 'species' | 'moves', kind: MadeKind) =>
    Object.entries(almanac[table])
      .filter(([id]) => id.startsWith('pack-') && !(id in ALMANAC[table]) && !(id in creations))
      .map(([id, body]) => [kind === 'move' ? `${id}-move` : id, { kind, body, shown: true }]);
  return { ...Object.fromEntries([...older('species', 'species'), ...older('moves', 'move')]), ...creations };
}

async function exportAll(campaign: CampaignContext, name: string, creations: Creations): Promise<Report> {
  const addresses: Record<string, string> = {};
  for (const id of picturesIn(creations)) {
    const bytes = await fetchPicture(BASE, id).catch((error: unknown) => {
      if (error instanceof ApiError && error.code === 'notFound') return null;
      throw error;
    });
    if (bytes) addresses[id] = addressOf(bytes);
  }
  const problems = savePack(name, withOlder(campaign, creations), campaign.open.almanac, addresses);
  if (problems.length > 0) return { problems };
  return { done: 'Saved. What you have not let loose is marked to wait on the next referee’s desk.' };
}

/** What the desk has by that name already is left alone, so a load that was cut short can be done again. */
async function importAll(campaign: CampaignContext, file: File, creations: Creations): Promise<Report> {
  const read = await openPack(file);
  if ('problems' in read) return read;
  const keyOf = (made: Made) => `${made.kind} ${fold(nameOfMade(made))}`;
  const held = new Map(Object.entries(creations).map(([id, made]) => [keyOf(made), id]));
  const batch = newId();
  const all = creationsOf(read.pack, (kind, id) => {
    const made = { kind, body: read.pack[SECTIONS[kind]]?.[id] } as Made;
    return held.get(keyOf(made)) ?? `${batch}${kind}${id.replace(/\D/g, '')}`;
  });
  const fresh = Object.entries(all)
    .filter(([id]) => !(id in creations))
    .map(([id, { kind, body }]): [string, Made] => [id, { kind, body } as Made]);
  const together = { ...creations, ...Object.fromEntries(fresh) };
  const problems = fresh.flatMap(([id, made]) =>
    madeFlaws(id, made, campaign.open.almanac, together).map(({ cause }) => `${nameOfMade(made)}: ${cause}.`),
  );
  if (problems.length > 0) return { problems };

  const wanted = JSON.stringify(fresh);
  for (const { id, bytes } of read.pictures) {
    if (wanted.includes(id))
      await uploadPicture(BASE, campaign.code, campaign.token, new Blob([new Uint8Array(bytes)]));
  }
  for (const [index, [id, made]] of fresh.entries()) {
    if (await campaign.order({ type: 'make', id, made })) continue;
    return {
      lead: `Only ${index} of ${fresh.length} came onto the desk:`,
      problems: [`${nameOfMade(made)} was refused.`],
    };
  }
  const skipped = Object.keys(all).length - fresh.length;
  const left = skipped > 0 ? ` The desk had ${skipped} by the same name already, and kept its own.` : '';
  return {
    done: `${named(read.pack.name)} brought ${count(fresh.length, 'creation')}, which only you can see.${left}`,
  };
}

export function DeskPacks({ campaign, creations }: { campaign: CampaignContext; creations: Creations }) {
  const [name, setName] = useDraft('pack-name', campaign.open.pack ?? 'Our plains');
  const { busy, run, outcome } = useJob();
  return (
    <section class="stack">
      <h3 class="paper-title">Packs</h3>
      {Object.keys(creations).length > 0 && (
        <Form class="inline-form" onSubmit={() => run(() => exportAll(campaign, name, creations))}>
          <TextField label="Pack’s name" value={name} limit={LIMITS.title} onInput={setName} />
          <Button submit icon="download" disabled={busy}>
            Export
          </Button>
        </Form>
      )}
      <div>
        <FileButton accept={PACK_TYPES} busy={busy} onFile={(file) => run(() => importAll(campaign, file, creations))}>
          Bring in a pack
        </FileButton>
      </div>
      {outcome}
    </section>
  );
}
