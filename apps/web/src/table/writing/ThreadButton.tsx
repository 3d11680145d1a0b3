import type { PlaceId } from '@monster-trainer/protocol/table';
import { Button } from '../../ui/Button.tsx';
import { currentWriting } from './current.ts';
import { Unread } from './Unread.tsx';

const BUTTONS = {
  scene: ['scene', 'Write in this scene'],
  party: ['people', 'Talk with the party'],
  letter: ['letter', 'Write a letter'],
} as const;

/** Opens a seat's thread of one kind, from anywhere on a live table's screen. Without such a thread, it is not there. */
export function ThreadButton({ seat, kind }: { seat: PlaceId; kind: keyof typeof BUTTONS }) {
  const writing = currentWriting.value;
  const thread = writing?.threadFor(kind, seat);
  if (!writing || !thread) return null;
  const [icon, text] = BUTTONS[kind];
  const open = () => {
    writing.opened.value = { thread: thread.id };
  };
  return (
    <Button look="quiet" icon={icon} onClick={open}>
      {text}
      <Unread count={thread.last - thread.read} />
    </Button>
  );
}
