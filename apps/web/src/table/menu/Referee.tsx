// Appointing a referee, in a game that may have one.
import type { Person } from '@monster-trainer/protocol/table';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { type AtTable, isHost } from '../session.ts';

export function RefereeButton({ session, here, person }: AtTable & { person: Person }) {
  if (!session.campaign || here.table.phase === 'over') return null;
  if (person === here.table.referee) {
    return (
      <Button icon="exit" onClick={() => session.ask({ type: 'makeReferee', person: null })}>
        Do without a referee
      </Button>
    );
  }
  return (
    <Confirm
      icon="book"
      text={person === here.person ? 'Be the referee' : 'Make referee'}
      question="The referee sees everything that is hidden, and so can never play in this campaign."
      onConfirm={() => session.ask({ type: 'makeReferee', person })}
    />
  );
}

/** For the host: a way to dismiss a referee who may be away, or to take the part themselves. */
export function Referee({ session, here }: AtTable) {
  const person = here.table.referee ?? (here.seat ? null : here.person);
  if (!session.campaign || !isHost(here)) return null;
  if (person) return <RefereeButton session={session} here={here} person={person} />;
  return <p class="aside">No referee is needed. To have one, manage somebody who is watching.</p>;
}
