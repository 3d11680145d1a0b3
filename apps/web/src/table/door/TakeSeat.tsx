import { seatById } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/fields.tsx';
import { myCounter, myName } from '../credentials.ts';
import type { TableProps } from '../session.ts';
import { othersCounters, whyNoSeat } from './joined-door.tsx';
import { counterFor, NameAndCounter } from './NameAndCounter.tsx';

/** For a spectator, taking a seat; for a player in the lobby, changing name or counter. */
export function TakeSeat({ session, snapshot }: TableProps) {
  const [open, setOpen] = useState(false);
  const [pending, setPending] = useState(false);
  const seat = seatById(snapshot.table, snapshot.seat);
  if (!seat && whyNoSeat({ session, snapshot })) return null;
  const title = seat ? 'Name and counter' : 'Take a seat';
  const begin = () => {
    if (seat) [myName.value, myCounter.value] = [seat.name, seat.counter];
    setOpen(true);
  };
  const confirm = async () => {
    setPending(true);
    if (
      await (seat
        ? session.request({ type: 'restyle', name: myName.value, counter: counterFor(othersCounters(snapshot)) })
        : session.sit())
    )
      setOpen(false);
    setPending(false);
  };
  return (
    <>
      <Button icon={seat ? 'write' : 'dice'} look={seat ? 'plain' : 'main'} onClick={begin}>
        {title}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Form class="stack" onSubmit={confirm}>
            <NameAndCounter taken={othersCounters(snapshot)} />
            <Button submit look="main" pending={pending}>
              {seat ? 'Save' : 'Join'}
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
