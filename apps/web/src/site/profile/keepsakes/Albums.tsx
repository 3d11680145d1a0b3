// The species that a profile has met, in each game that has any.
import { fetchAlbums } from '@monster-trainer/client/core';
import type { Album, Creature } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { BASE } from '../../../route.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { useLoaded } from '../../../ui/loading.tsx';
import { CreaturePicture } from '../../CreaturePicture.tsx';
import { gameName } from '../../words.ts';

const SHOWN_AT_ONCE = 20;

function Page({ album: { ruleset, total, met, species } }: { album: Album }) {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const [open, setOpen] = useState<Creature | null>(null);
  const others = species.length - met;
  return (
    <section class="paper stack" aria-label={`Species met in ${gameName(ruleset)}`}>
      <header class="row spread">
        <h2>Species met</h2>
        <b class="tag gold">
          {met} of {total}
          {others > 0 && `, and ${others} more`}
        </b>
      </header>
      <p class="aside">From every game of {gameName(ruleset)} that you have played in.</p>
      <ul class="kept-creatures">
        {species.slice(0, shown).map((one, at) => (
          <li key={at}>
            <button type="button" onClick={() => setOpen(one)}>
              <CreaturePicture ruleset={ruleset} of={one} />
              <bdi>{one.name}</bdi>
            </button>
          </li>
        ))}
      </ul>
      {species.length > shown && <Button onClick={() => setShown(shown + 2 * SHOWN_AT_ONCE)}>Show more species</Button>}
      {open && (
        <Dialog title={open.name} onClose={() => setOpen(null)}>
          <div class="kept-species">
            <CreaturePicture ruleset={ruleset} of={open} />
            <p dir="auto">{open.about}</p>
          </div>
        </Dialog>
      )}
    </section>
  );
}

export function Albums() {
  const { value: albums = [] } = useLoaded(() => fetchAlbums(BASE), []);
  return (
    <>
      {albums.map((album) => (
        <Page key={album.ruleset} album={album} />
      ))}
    </>
  );
}
