// A set hour in the reader's own time. It is a file apart, since it alone needs the calendar library.
import { closingHour, type DeadlineHour } from '@monster-trainer/engine/ichi';
import { wordMoment } from '../../../../ui/dates.ts';

export const FirstClosing = ({ minutes, hour }: { minutes: number; hour: DeadlineHour }) => (
  <p>
    One that began now would close on <b>{wordMoment(closingHour(hour, minutes, Date.now()))}</b>, your time.
  </p>
);
