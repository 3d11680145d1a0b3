// A visit from start to end: the door, the lobby, the game or its result, whichever the table has reached.
import type { ComponentType } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Pass, passFor } from '../../passes.ts';
import { goTo, route } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { Message } from '../../ui/Page.tsx';
import { wordEnding } from '../../words/refusals.ts';
import { useAlertCheck } from './alert-status.ts';
import { Door } from './Door.tsx';
import { runErrands } from './errands.ts';
import type { AtTable, Visit } from './visit.ts';

export interface Arrival {
  code: string;
  ticket?: string;
  /** The table has turned out to be for another game. */
  onOtherGame(): void;
}

interface VisitingProps<V extends Visit> extends Arrival {
  GameVisit: new (code: string, pass: Pass, ticket?: string) => V;
  Lobby: ComponentType<AtTable<V>>;
  Live: ComponentType<AtTable<V>>;
}

export const Finding = ({ slow }: { slow?: boolean }) => (
  <Message title="Finding the table…">
    <p role="status">{slow ? 'The server is not answering. Still trying.' : 'Connecting.'}</p>
  </Message>
);

export function Visiting<V extends Visit>({ code, ticket, onOtherGame, GameVisit, Lobby, Live }: VisitingProps<V>) {
  const visit = useMemo(() => new GameVisit(code, passFor(code), ticket), []);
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

  useAlertCheck(visit);
  const status = visit.status.value;
  const here: V['here']['value'] = visit.here.value;
  const otherGame = status.is === 'ended' && status.why === 'otherGame';
  useEffect(() => void (otherGame && onOtherGame()), [otherGame]);
  if (otherGame) return <Finding />;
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
  if (!here || !arrived) return <Finding slow={status.is === 'reconnecting'} />;
  const { table, seat } = here;
  if (!seat && !visit.pass.value.watching && table.phase !== 'over') return <Door visit={visit} here={here} />;
  return table.phase === 'lobby' ? <Lobby visit={visit} here={here} /> : <Live visit={visit} here={here} />;
}
