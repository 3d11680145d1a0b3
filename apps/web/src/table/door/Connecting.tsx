import { useLayoutEffect } from 'preact/hooks';
import { Message } from '../../ui/Page.tsx';
import { NOT_ANSWERING } from '../words/refusals.ts';
import { shownDoor } from './Door.tsx';

/** While the door is showing, it says what there is to say. */
export function Connecting({ slow = false }: { slow?: boolean }) {
  const door = shownDoor.value;
  useLayoutEffect(() => {
    if (door && (door.table || !!door.slow !== slow)) shownDoor.value = { ...door, slow, table: undefined };
  }, [door, slow]);
  return door ? null : (
    <Message title="Finding the table…">
      <p role="status">{slow ? NOT_ANSWERING : 'Connecting.'}</p>
    </Message>
  );
}
