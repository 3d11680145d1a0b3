// The page behind an invite link: the door, the lobby, the game or its result, whichever the table has reached.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { keepPass, type Pass, passFor, storedPass } from '../../passes.ts';
import { goTo, route } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { Message } from '../../ui/Page.tsx';
import { wordEnding } from '../../words/refusals.ts';
import { Lobby } from '../lobby/Lobby.tsx';
import { Door } from './Door.tsx';
import { runErrands } from './errands.ts';
import { LiveGame } from './LiveGame.tsx';
import { Visit } from './visit.ts';
import './table.css';

/** A private link carries its secret after the `#`, which no server or proxy is sent. */
const secretIn = (hash: string, name: 'seat' | 'claim'): string | undefined =>
  new RegExp(`^${name}=([0-9a-f]{64})`).exec(hash.toLowerCase())?.[1];

function Visiting({ code, pass, ticket }: { code: string; pass: Pass; ticket?: string }) {
  const visit = useMemo(() => new Visit(code, pass, ticket), []);
  const [arrived, setArrived] = useState(false);
  useEffect(() => {
    const link = { ticket, watch: route.peek().query.has('watch') };
    // The errands fail only if the connection has ended, and the status shows that.
    runErrands(visit, link).then(
      () => {
        // The link's secrets leave the address bar, unless the player has left the page meanwhile.
        if (visit.status.peek().is !== 'ended')
          goTo(`g/${code}${route.peek().query.has('tv') ? '?tv' : ''}`, { replace: true });
        setArrived(true);
      },
      () => setArrived(true),
    );
    const check = () => document.hidden || visit.status.peek().is === 'ended' || visit.connection.wake();
    addEventListener('online', check);
    document.addEventListener('visibilitychange', check);
    return () => {
      removeEventListener('online', check);
      document.removeEventListener('visibilitychange', check);
      visit.close();
    };
  }, []);

  const status = visit.status.value;
  const here = visit.here.value;
  if (status.is === 'ended') {
    const [title, text] = wordEnding(status.why);
    return (
      <Message title={title}>
        <p>{text}</p>
        <div class="row">
          <Button look="main" onClick={() => visit.connection.wake()}>
            {status.why === 'takenOver' ? 'Play here instead' : 'Try again'}
          </Button>
          <a class="button" href="./">
            Home
          </a>
        </div>
      </Message>
    );
  }
  if (!here || !arrived) {
    return (
      <Message title="Finding the table…">
        <p role="status">
          {status.is === 'reconnecting' ? 'The server is not answering. Still trying.' : 'Connecting.'}
        </p>
      </Message>
    );
  }
  const { table, seat } = here;
  if (!seat && !visit.pass.value.watching && table.phase !== 'over') return <Door visit={visit} here={here} />;
  return table.phase === 'lobby' ? <Lobby visit={visit} here={here} /> : <LiveGame visit={visit} here={here} />;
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
  return <Visiting key={links.used} code={code} pass={passFor(code)} ticket={links.ticket} />;
}
