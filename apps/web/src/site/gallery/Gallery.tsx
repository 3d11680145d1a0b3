// The pictures of every game. The default game's are shown at once, and the others' are fetched on request.
import { useState } from 'preact/hooks';
import { DEFAULT_GAME, GAMES } from '../../games.ts';
import type { WebManifest } from '../../manifest.ts';
import { Button } from '../../ui/Button.tsx';
import { Lazy } from '../../ui/loading.tsx';
import { Page } from '../../ui/Page.tsx';
import './gallery.css';

function Section({ game }: { game: WebManifest }) {
  const [shown, setShown] = useState(game === DEFAULT_GAME);
  const { gallery } = game.screens;
  if (!gallery) return null;
  if (shown) return <Lazy load={gallery} props={{}} />;
  return (
    <div>
      <Button icon="hunt" look="main" onClick={() => setShown(true)}>
        {`Show ${game.name}`}
      </Button>
    </div>
  );
}

export const Gallery = () => (
  <Page title="Gallery">
    <div class="gallery stack">
      <h1>Gallery</h1>
      {GAMES.map((game) => (
        <Section key={game.id} game={game} />
      ))}
    </div>
  </Page>
);
