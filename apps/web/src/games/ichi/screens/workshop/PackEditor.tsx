// The page on which a pack is made, with no campaign and no YAML.
import { cleanPicture } from '@monster-trainer/client/core';
import { pictureIdOf } from '@monster-trainer/engine/core';
import type { Creations } from '@monster-trainer/engine/ichi';
import { ALMANAC, addressOf, creationsOf, LIMITS } from '@monster-trainer/engine/ichi/packs';
import { useState } from 'preact/hooks';
import examplePack from '../../../../../../../docs/examples/sinkhole.yaml?raw';
import { BASE } from '../../../../route.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Question } from '../../../../ui/Confirm.tsx';
import { FileButton } from '../../../../ui/FileButton.tsx';
import { Switch, TextField } from '../../../../ui/fields.tsx';
import { Page } from '../../../../ui/Page.tsx';
import { count } from '../../../../ui/text.ts';
import { Catalogue, useDrafts } from './Catalogue.tsx';
import type { Collection } from './collection.ts';
import { type KeptPack, NEW_PACK, useKeptPack } from './kept-pack.ts';
import { openPack, PACK_TYPES, type Report, savePack, useJob } from './pack-files.tsx';

type Change = ReturnType<typeof useKeptPack>['change'];

function Files({ pack, change }: { pack: KeptPack; change: Change }) {
  const [{ unsaved: drafts }, , clearDrafts] = useDrafts();
  const [next, setNext] = useState<KeptPack | null>(null);
  const { busy, run, outcome } = useJob();
  const draftCount = Object.keys(drafts).length;

  function replace(other: KeptPack): void {
    clearDrafts();
    change(() => other);
  }
  const offer = (other: KeptPack) => (pack.unsaved || draftCount > 0 ? setNext(other) : replace(other));

  async function open(file: File): Promise<Report | null> {
    const read = await openPack(file);
    if ('problems' in read) return read;
    // A browser goes by what a picture holds, and not by the type in its address.
    const pictures = Object.fromEntries(read.pictures.map(({ id, bytes }) => [id, addressOf(bytes)]));
    offer({ name: read.pack.name, creations: creationsOf(read.pack), pictures, unsaved: false });
    return null;
  }

  async function save(): Promise<Report> {
    const problems = savePack(pack.name, pack.creations, ALMANAC, pack.pictures);
    if (problems.length > 0) return { problems };
    await change((latest) => ({ ...latest, unsaved: false }));
    const without = draftCount > 0 ? `, without the ${count(draftCount, 'unsaved draft')}` : '';
    return { done: `Saved${without}. Load the file in a campaign’s lobby, or at the referee’s desk.` };
  }

  const isEmpty = Object.keys(pack.creations).length === 0;
  return (
    <section class="stack" aria-label="The pack">
      <TextField
        label="Pack’s name"
        value={pack.name}
        limit={LIMITS.title}
        onInput={(name) => change((latest) => ({ ...latest, name, unsaved: !isEmpty }))}
      />
      <div class="row">
        <Button look="main" icon="download" disabled={isEmpty || busy} onClick={() => run(save)}>
          Save as a file
        </Button>
        <FileButton accept={PACK_TYPES} busy={busy} onFile={(file) => run(() => open(file))}>
          Open a file
        </FileButton>
        {isEmpty ? (
          <Button look="quiet" onClick={() => run(() => open(new File([examplePack], 'example.yaml')))}>
            Open the example
          </Button>
        ) : (
          <Button look="quiet" onClick={() => offer(NEW_PACK)}>
            Start a new pack
          </Button>
        )}
      </div>
      {outcome}
      {next && (
        <Question
          question="The pack that is open has changes that are in no file. They will be lost."
          yes="Yes, replace it"
          onConfirm={() => replace(next)}
          onClose={() => setNext(null)}
        />
      )}
    </section>
  );
}

export function PackEditor() {
  const { pack, kept, change } = useKeptPack();
  if (!pack) return null;
  async function rewrite(update: (creations: Creations) => Creations): Promise<boolean> {
    await change((latest) => ({ ...latest, creations: update(latest.creations), unsaved: true }));
    return true;
  }
  const collection: Collection = {
    creations: pack.creations,
    base: ALMANAC,
    save: (id, made) => rewrite((all) => ({ ...all, [id]: { ...made, shown: all[id]?.shown ?? true } })),
    remove: (id) => rewrite(({ [id]: _, ...others }) => others),
    async addPicture(file) {
      const bytes = await cleanPicture(BASE, file);
      const id = pictureIdOf(bytes);
      await change((latest) => ({ ...latest, pictures: { ...latest.pictures, [id]: addressOf(bytes) } }));
      return id;
    },
  };
  return (
    <Page title="Pack editor">
      <div class="paper stack workshop-page">
        <header>
          <h1>Pack editor</h1>
          <p class="aside">A pack adds your own places, people and legamon to a campaign of Ichi Plains.</p>
        </header>
        <h2 class="unseen">What the pack holds</h2>
        {!kept && (
          <p class="warning" role="alert">
            This browser is not keeping the pack. Save it as a file before you leave the page.
          </p>
        )}
        <Catalogue
          collection={collection}
          header={<Files pack={pack} change={change} />}
          empty="Nothing yet. What you make is kept in this browser until you open another pack."
          actions={(id, creation) =>
            creation.kind !== 'place' &&
            creation.kind !== 'quest' && (
              <Switch
                label="Waits on the referee’s desk"
                on={!creation.shown}
                onChange={(hidden) => rewrite((all) => ({ ...all, [id]: { ...creation, shown: !hidden } }))}
              />
            )
          }
        />
      </div>
    </Page>
  );
}
