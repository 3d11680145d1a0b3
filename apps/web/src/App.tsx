// Which screen each address shows. All but the home page and a table's door are fetched when first needed.

import { readCode } from '@monster-trainer/protocol/table';
import { useErrorBoundary } from 'preact/hooks';
import { DEFAULT_GAME, GAMES } from './games.ts';
import { route } from './route.ts';
import { Home } from './site/home/Home.tsx';
import { readPrivateLink } from './table/door/private-link.ts';
import { OfferedGames } from './table/lobby/GamePicks.tsx';
import { TableScreen } from './table/TableScreen.tsx';
import { wordCodeProblem } from './table/words/refusals.ts';
import { Lazy, lazily } from './ui/loading.tsx';
import { Message } from './ui/Page.tsx';
import { Toasts } from './ui/toasts.tsx';

const ReplayScreen = lazily(async () => (await import('./table/replay/ReplayScreen.tsx')).ReplayScreen);
const Gallery = lazily(async () => (await import('./site/gallery/Gallery.tsx')).Gallery);
const Learn = lazily(DEFAULT_GAME.screens.learn);
const ProfileScreen = lazily(async () => (await import('./site/profile/ProfileScreen.tsx')).ProfileScreen);
const Collection = lazily(async () => (await import('./site/profile/keepsakes/CollectionScreen.tsx')).CollectionScreen);
const ClubScreen = lazily(async () => (await import('./site/club/ClubScreen.tsx')).ClubScreen);
const DeviceLinkScreen = lazily(async () => (await import('./site/profile/DeviceLinkScreen.tsx')).DeviceLinkScreen);
const AppArrival = lazily(async () => (await import('./site/app/AppArrival.tsx')).AppArrival);
const InstallScreen = lazily(async () => (await import('./site/app/InstallScreen.tsx')).InstallScreen);

const CutShort = () => (
  <Message title="That link is cut short">
    <p>Its end is missing or has been changed. Copy the whole link again, or ask for a new one.</p>
    <a class="button" href={`./${route.value.path.join('/')}`}>
      Go on without it
    </a>
  </Message>
);

/** `/rules?ID` is that game's rulebook. */
function Rules() {
  const game = GAMES.find(({ id }) => route.value.query.has(id));
  return <Lazy key={game} load={game?.screens.rules ?? DEFAULT_GAME.screens.rules} props={{}} />;
}

function PackEditor() {
  const load = GAMES.find(({ screens }) => screens.packs)?.screens.packs;
  return load ? <Lazy load={load} props={{}} /> : <Home />;
}

function Screen() {
  const [page, code = '', part] = route.value.path;
  // Other pages have anchors of their own.
  const link = page === undefined || page.toLowerCase() === 'g' ? readPrivateLink(route.value.hash) : null;
  if (link?.secret === null) return <CutShort />;
  if (link?.kind === 'device') return <DeviceLinkScreen key={link.secret} link={link.secret} />;
  if (link?.kind === 'app') return <AppArrival key={link.secret} link={link.secret} />;
  switch (page?.toLowerCase()) {
    case 'g': {
      const typed = readCode(decodeURIComponent(code));
      if (!('code' in typed)) return <Message title="That link is not right">{wordCodeProblem(typed)}</Message>;
      return part ? (
        <ReplayScreen key={typed.code} code={typed.code} />
      ) : (
        <TableScreen key={typed.code} code={typed.code} />
      );
    }
    case 'c':
      return <ClubScreen />;
    case 'replay':
      return <ReplayScreen code={null} />;
    case 'rules':
      return <Rules />;
    case 'profile':
      return <ProfileScreen />;
    case 'install':
      return <InstallScreen />;
    case 'packs':
      return <PackEditor />;
    case 'collection':
      return <Collection />;
    case 'gallery':
      return <Gallery />;
    case 'learn':
      return <Learn />;
    default:
      return <Home />;
  }
}

function Guarded() {
  const [error] = useErrorBoundary(console.error);
  if (!error) return <Screen />;
  return (
    <Message title="Something went wrong on this page">
      <p>Your game is safe on the server.</p>
      <a class="button main" href={location.href} target="_self">
        Reload
      </a>
    </Message>
  );
}

export const App = () => (
  <OfferedGames value={GAMES}>
    <Guarded key={route.value.path.join('/')} />
    <Toasts />
  </OfferedGames>
);
