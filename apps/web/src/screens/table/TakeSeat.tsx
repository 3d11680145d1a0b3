import { useState } from 'preact/hooks';
import { myCounter, myName } from '../../passes.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Form } from '../../ui/fields.tsx';
import { counterFor, NameAndCounter, whyNoSeat } from './Door.tsx';
import type { AtTable } from './visit.ts';

/** For a spectator, taking a seat; for a player in the lobby, changing name or counter. */
export function TakeSeat({ visit, here }: AtTable) {
  const [open, setOpen] = useState(false);
  const seat = here.table.seats[here.seat ?? ''];
  if (!seat && whyNoSeat({ visit, here })) return null;
  const title = seat ? 'Name and counter' : 'Take a seat';
  const begin = () => {
    if (seat) [myName.value, myCounter.value] = [seat.name, seat.counter];
    setOpen(true);
  };
  const confirm = async () => {
    if (await (seat ? visit.ask({ type: 'restyle', name: myName.value, counter: counterFor(here) }) : visit.sit()))
      setOpen(false);
  };
  return (
    <>
      <Button icon={seat ? 'write' : 'dice'} look={seat ? 'plain' : 'main'} onClick={begin}>
        {title}
      </Button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Form class="stack" onSubmit={confirm}>
            <NameAndCounter here={here} />
            <Button submit look="main">
              {seat ? 'Save' : 'Join'}
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
