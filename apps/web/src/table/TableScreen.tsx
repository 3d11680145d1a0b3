// The page behind an invite link: it reads the link's secrets, and fetches the screens of the table's game.
import { lookUpGame } from '@monster-trainer/client/core';
import { useState } from 'preact/hooks';
import { DEFAULT_GAME, gameById } from '../games.ts';
import type { WebManifest } from '../manifest.ts';
import { BASE, route } from '../route.ts';
import { Lazy, useLoaded } from '../ui/loading.tsx';
import { changeCredentials, credentialsFor } from './credentials.ts';
import { Entrance } from './door/Entrance.tsx';
import { readPrivateLink } from './door/private-link.ts';
import { StorageWarning } from './door/SeatLink.tsx';
import { Connecting, type TableEntryProps } from './TableRouter.tsx';
import './table.css';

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
  return <Lazy key={changes} load={game.screens.table} props={{ game, code, ticket, onOtherGame }} />;
}

export function TableScreen({ code }: { code: string }) {
  const { hash } = route.value;
  const link = readPrivateLink(hash);
  const [seen, setSeen] = useState({ hash, links: 0 });
  // A link pasted into a tab that has this table open already changes only the hash.
  if (hash !== seen.hash) setSeen({ hash, links: seen.links + (link ? 1 : 0) });
  return (
    <>
      <Entrance key={seen.links} code={code} link={link}>
        {(ticket) => <GameTable code={code} ticket={ticket} />}
      </Entrance>
      <StorageWarning code={code} />
    </>
  );
}
