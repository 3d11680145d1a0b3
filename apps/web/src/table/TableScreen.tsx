// The page behind an invite link: it reads the link's secrets, and fetches the screens of the table's game.
import { lookUpGame } from '@monster-trainer/client/core';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { type GameId, isGame } from '../games.ts';
import { BASE, route } from '../route.ts';
import { lazily, useLoaded } from '../ui/loading.tsx';
import { changeCredentials, credentialsFor } from './credentials.ts';
import { Entrance } from './door/Entrance.tsx';
import { readPrivateLink } from './door/private-link.ts';
import { StorageWarning } from './door/SeatLink.tsx';
import { type Arrival, Finding } from './TableRouter.tsx';
import './table.css';

const TABLES: Record<GameId, ComponentType<Arrival>> = {
  'monster-trainer': lazily(async () => (await import('../games/trainer/screens/TrainerTable.tsx')).TrainerTable),
  'ichi-plains': lazily(async () => (await import('../games/ichi/screens/CampaignTable.tsx')).CampaignTable),
};

/** If the server cannot say, any game will do to join with: joining retries, and words its own failures. */
async function gameAt(code: string, ticket?: string): Promise<GameId> {
  const { token } = credentialsFor(code);
  const { ruleset } = await lookUpGame(BASE, code, { token, ticket }).catch(() => ({ ruleset: null }));
  if (!isGame(ruleset)) return 'monster-trainer';
  changeCredentials(code, { ruleset });
  return ruleset;
}

/** Each game has its own schema and screens, so the game must be known before the table is joined. */
function Arriving({ code, ticket }: Pick<Arrival, 'code' | 'ticket'>) {
  const [changes, setChanges] = useState(0);
  const { value } = useLoaded(async () => {
    const { ruleset } = credentialsFor(code);
    return { changes, game: changes === 0 && isGame(ruleset) ? ruleset : await gameAt(code, ticket) };
  }, [changes]);
  if (value?.changes !== changes) return <Finding />;
  const Table = TABLES[value.game];
  return <Table key={changes} code={code} ticket={ticket} onOtherGame={() => setChanges(changes + 1)} />;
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
        {(ticket) => <Arriving code={code} ticket={ticket} />}
      </Entrance>
      <StorageWarning code={code} />
    </>
  );
}
