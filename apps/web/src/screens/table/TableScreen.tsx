// The page behind an invite link: it reads the link's secrets, and fetches the screens of the table's game.
import { lookUpGame } from '@monster-trainer/client';
import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import { keepPass, passFor, storedPass } from '../../passes.ts';
import { BASE, goTo, route } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { lazily, useLoaded } from '../../ui/loading.tsx';
import { Message } from '../../ui/Page.tsx';
import { type GameId, isGame } from '../../words/games.ts';
import { type Arrival, Finding } from './Visiting.tsx';
import './table.css';

/** A private link carries its secret after the `#`, which no server or proxy is sent. */
const secretIn = (hash: string, name: 'seat' | 'claim'): string | undefined =>
  new RegExp(`^${name}=([0-9a-f]{64})`).exec(hash.toLowerCase())?.[1];

const TABLES: Record<GameId, ComponentType<Arrival>> = {
  'monster-trainer': lazily(async () => (await import('../game/TrainerTable.tsx')).TrainerTable),
  'ichi-plains': lazily(async () => (await import('../../ichi/CampaignTable.tsx')).CampaignTable),
};

/** If the server cannot say, any game will do to join with: joining retries, and words its own failures. */
async function gameAt(code: string): Promise<GameId> {
  const { ruleset } = await lookUpGame(BASE, code, storedPass(code) ?? {}).catch(() => ({ ruleset: null }));
  if (!isGame(ruleset)) return 'monster-trainer';
  keepPass(code, { ...passFor(code), ruleset });
  return ruleset;
}

/** Each game has its own schema and screens, so the game must be known before the table is joined. */
function Arriving({ code, ticket }: Pick<Arrival, 'code' | 'ticket'>) {
  const [changes, setChanges] = useState(0);
  const { value } = useLoaded(async () => {
    const { ruleset } = passFor(code);
    return { changes, game: changes === 0 && isGame(ruleset) ? ruleset : await gameAt(code) };
  }, [changes]);
  if (value?.changes !== changes) return <Finding />;
  const Table = TABLES[value.game];
  return <Table key={changes} code={code} ticket={ticket} onOtherGame={() => setChanges(changes + 1)} />;
}

export function TableScreen({ code }: { code: string }) {
  const { hash } = route.value;
  const [token, ticket] = [secretIn(hash, 'seat'), secretIn(hash, 'claim')];
  const [links, setLinks] = useState({ used: 0, ticket });
  // A link pasted into a tab that has this table open already changes only the hash.
  if (ticket && ticket !== links.ticket) setLinks({ used: links.used + 1, ticket });
  const held = storedPass(code);
  const takeSeat = (given: string) => {
    keepPass(code, { token: given, commitment: held?.commitment });
    setLinks({ used: links.used + 1, ticket });
  };
  if (token && held?.token !== token) {
    if (!held?.seated) takeSeat(token);
    return (
      <Message title="Swap seats?">
        <p>This link is for another seat than the one this browser holds. If you swap, this browser forgets its own.</p>
        <div class="row">
          <Button look="main" onClick={() => goTo(`g/${code}`, { replace: true })}>
            Keep my seat
          </Button>
          <Button onClick={() => takeSeat(token)}>Take the link’s seat</Button>
        </div>
      </Message>
    );
  }
  return <Arriving key={links.used} code={code} ticket={links.ticket} />;
}
