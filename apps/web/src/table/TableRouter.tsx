// A session from start to end: the door, the lobby, the game or its result, whichever the table has reached.
import type { ComponentType } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { followUpgrades } from '../browser/upgrade.ts';
import { goTo, route } from '../route.ts';
import { Button } from '../ui/Button.tsx';
import { Message } from '../ui/Page.tsx';
import { reportActivity } from './activity.ts';
import { useAlertCheck } from './alerts/alert-status.ts';
import { CoachPolicy } from './coach/coach.ts';
import { AlreadyPlayingLocked } from './door/AlreadyPlaying.tsx';
import { Connecting } from './door/Connecting.tsx';
import { shownDoor } from './door/Door.tsx';
import { runJoinActions } from './door/join-actions.ts';
import { joinedDoor } from './door/joined-door.tsx';
import { useSeatFace } from './face/my-face.ts';
import { isMember } from './members.ts';
import { onTv } from './play/tv.ts';
import type { Session, TableAddress, TableProps, TableSnapshot } from './session.ts';
import { TableNotices } from './TableNotices.tsx';
import { wordEnding } from './words/table-refusals.ts';

export interface TableEntryProps extends TableAddress {
  /** The table has turned out to be for another game. */
  onOtherGame(): void;
}

interface TableRouterProps<V extends Session> extends TableEntryProps {
  GameSession: new (address: TableAddress) => V;
  Lobby: ComponentType<TableProps<V>>;
  Live: ComponentType<TableProps<V>>;
}

/** A host who has made a lobby is asked whether they will play. Anybody else with a place, or told of losing one, goes in. */
function isAtDoor(snapshot: TableSnapshot): boolean {
  const { table, seat, person } = snapshot;
  if (seat || table.phase === 'over' || person === table.referee || table.replaced?.includes(person)) return false;
  return table.phase === 'lobby' || !isMember(snapshot);
}

export function TableRouter<V extends Session>({
  game,
  code,
  ticket,
  onOtherGame,
  GameSession,
  Lobby,
  Live,
}: TableRouterProps<V>) {
  const session = useMemo(() => new GameSession({ game, code, ticket }), []);
  const tv = onTv.value;
  // Before the first socket opens, so that a television is never sent a private view.
  useLayoutEffect(() => session.connection.spectate(tv), [tv]);
  useEffect(() => reportActivity(session), []);
  useEffect(() => followUpgrades(session.connection), []);
  const [arrived, setArrived] = useState(false);
  useEffect(() => {
    const link = { ticket, watch: route.peek().query.has('watch') };
    // The join actions fail only if the connection has ended, and the status shows that.
    runJoinActions(session, link).then(
      () => {
        // The link's secrets leave the address bar, unless the player has left the page meanwhile.
        if (session.status.peek().is !== 'ended')
          goTo(`g/${code}${route.peek().query.has('tv') ? '?tv' : ''}`, { replace: true });
        setArrived(true);
      },
      () => setArrived(true),
    );
    const check = () => document.hidden || session.status.peek().is === 'ended' || session.connection.wake();
    addEventListener('online', check);
    document.addEventListener('visibilitychange', check);
    return () => {
      removeEventListener('online', check);
      document.removeEventListener('visibilitychange', check);
      session.close();
    };
  }, []);

  useAlertCheck(session);
  useSeatFace(session);
  const status = session.status.value;
  const snapshot: V['snapshot']['value'] = session.snapshot.value;
  const otherGame = status.is === 'ended' && status.why === 'otherGame';
  useEffect(() => void (otherGame && onOtherGame()), [otherGame]);
  const ended = status.is === 'ended';
  const atDoor = !ended && !tv && snapshot && isAtDoor(snapshot) && !session.credentials.value.watching;
  useLayoutEffect(() => {
    if (ended ? !otherGame : arrived && snapshot) shownDoor.value = atDoor ? joinedDoor({ session, snapshot }) : null;
  }, [ended, arrived, atDoor, snapshot]);
  if (otherGame) return <Connecting />;
  if (status.is === 'ended') {
    const [title, text] = wordEnding(status.why);
    return (
      <Message title={title}>
        <p>{text}</p>
        <div class="row">
          {/* Only a new page is given a new profile. */}
          <Button
            look="main"
            onClick={() => (status.why === 'signedOut' ? location.reload() : session.connection.wake())}
          >
            {status.why === 'takenOver' ? 'Play here instead' : 'Try again'}
          </Button>
          {status.why === 'locked' && <AlreadyPlayingLocked session={session} />}
          <a class="button" href="./">
            Home
          </a>
        </div>
      </Message>
    );
  }
  if (!snapshot || !arrived) return <Connecting slow={status.is === 'reconnecting'} />;
  const { table } = snapshot;
  if (atDoor) return null;
  return (
    <CoachPolicy.Provider value={table.settings.coachForbidden ? 'forbidden' : 'optional'}>
      {table.phase === 'lobby' ? (
        <Lobby session={session} snapshot={snapshot} />
      ) : (
        <Live session={session} snapshot={snapshot} />
      )}
      <TableNotices session={session} snapshot={snapshot} />
    </CoachPolicy.Provider>
  );
}
