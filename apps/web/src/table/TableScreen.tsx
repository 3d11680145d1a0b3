// The page behind an invite link: it reads the link's secrets, and fetches the screens of the table's game.
import { lookUpGame } from '@monster-trainer/client/core';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { DEFAULT_GAME, gameById } from '../games.ts';
import type { GameScreens, WebManifest } from '../manifest.ts';
import { BASE, route } from '../route.ts';
import { Lazy, lazily, useLoaded } from '../ui/loading.tsx';
import { changeCredentials, credentialsFor, unstoredCredentials } from './credentials.ts';
import { Connecting } from './door/Connecting.tsx';
import { Door, shownDoor } from './door/Door.tsx';
import { Entrance } from './door/Entrance.tsx';
import { acceptInvitation } from './door/invitation.ts';
import { readPrivateLink } from './door/private-link.ts';
import type { TableEntryProps } from './TableRouter.tsx';
import './table.css';

const StorageWarning = lazily(async () => (await import('./door/SeatLink.tsx')).StorageWarning);

const fetched = new Map<WebManifest, ReturnType<GameScreens['table']>>();

/** Asked for once, since only the first asking waits for the screens' styles. */
function screensOf(game: WebManifest): ReturnType<GameScreens['table']> {
  const screens = fetched.get(game) ?? game.screens.table();
  fetched.set(game, screens);
  return screens;
}

/** If the server cannot say, any game will do to join with: joining retries, and words its own failures. */
async function gameAt(code: string, ticket?: string): Promise<WebManifest> {
  const { token } = credentialsFor(code);
  const { ruleset } = await lookUpGame(BASE, code, { token, ticket }).catch(() => ({ ruleset: null }));
  const game = gameById(ruleset);
  if (game) changeCredentials(code, { ruleset: game.id });
  return game ?? DEFAULT_GAME;
}

/** Each game has its own schema and screens, so the game must be known before the table is joined. */
function GameTable({ code, ticket }: Pick<TableEntryProps, 'code' | 'ticket'>) {
  const [changes, setChanges] = useState(0);
  const { value } = useLoaded(async () => {
    const lastKnown = changes === 0 ? gameById(credentialsFor(code).ruleset) : undefined;
    return { changes, game: lastKnown ?? (await gameAt(code, ticket)) };
  }, [changes]);
  if (value?.changes !== changes) return <Connecting />;
  const onOtherGame = () => setChanges(changes + 1);
  const { game } = value;
  return <Lazy key={changes} load={() => screensOf(game)} props={{ game, code, ticket, onOtherGame }} />;
}

export function TableScreen({ code }: { code: string }) {
  const { hash } = route.value;
  const link = readPrivateLink(hash);
  const [seen, setSeen] = useState({ hash, links: 0 });
  // A link pasted into a tab that has this table open already changes only the hash.
  if (hash !== seen.hash) setSeen({ hash, links: seen.links + (link ? 1 : 0) });
  useLayoutEffect(() => {
    shownDoor.value = acceptInvitation(code);
    return () => {
      shownDoor.value = null;
    };
  }, []);
  // They can be on their way while the entrance settles who this is. A failure is shown when they are wanted.
  useEffect(() => {
    const game = gameById(credentialsFor(code).ruleset);
    if (game) screensOf(game).catch(() => {});
  }, []);
  return (
    <>
      {shownDoor.value && <Door view={shownDoor.value} />}
      <Entrance key={seen.links} code={code} link={link}>
        {(ticket) => <GameTable code={code} ticket={ticket} />}
      </Entrance>
      {unstoredCredentials.value[code] && <StorageWarning code={code} />}
    </>
  );
}
