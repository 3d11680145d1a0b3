// Appointing a referee, in a game that may have one.
import type { Person } from '@monster-trainer/protocol/table';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { isHost, type TableProps } from '../session.ts';

export function RefereeButton({ session, snapshot, person }: TableProps & { person: Person }) {
  if (!session.capabilities.referee || snapshot.table.phase === 'over') return null;
  if (person === snapshot.table.referee) {
    return (
      <Button icon="exit" onClick={() => session.request({ type: 'makeReferee', person: null })}>
        Do without a referee
      </Button>
    );
  }
  return (
    <Confirm
      icon="book"
      text={person === snapshot.person ? 'Be the referee' : 'Make referee'}
      question={`The referee sees everything that is hidden, and so can never play in this ${session.wording.noun}.`}
      onConfirm={() => session.request({ type: 'makeReferee', person })}
    />
  );
}

/** For the host: a way to dismiss a referee who may be away, or to take the part themselves. */
export function Referee({ session, snapshot }: TableProps) {
  const person = snapshot.table.referee ?? (snapshot.seat ? null : snapshot.person);
  if (!session.capabilities.referee || !isHost(snapshot)) return null;
  if (person) return <RefereeButton session={session} snapshot={snapshot} person={person} />;
  return <p class="aside">No referee is needed. To have one, manage somebody who is watching.</p>;
}
