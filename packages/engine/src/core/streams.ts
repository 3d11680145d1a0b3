// A seat's dice streams in a game that reveals secrets while it goes on. A stream's name says who may see its rolls then.
import { HIDDEN_STREAM, TABLE_STREAM } from './dice.ts';
import { REFEREE, type SeatId } from './ruleset.ts';

/** For dice that everyone is shown. */
export const openStream = (seat: SeatId): string => `open:${seat}`;

const OWN = 'own:';

/** For dice that only these seats and the referee are shown. */
export const ownStream = (...seats: SeatId[]): string => OWN + seats.sort().join('+');

/** For dice that nobody is shown. Their sides, and whether they are rolled at all, may depend on hidden things. */
export const hiddenStream = (seat: SeatId): string => `${HIDDEN_STREAM}:${seat}`;

/** Such a stream is keyed by the root, so no epoch's secret tells anything of it. */
export const isHiddenStream = (stream: string): boolean =>
  stream === HIDDEN_STREAM || stream.startsWith(hiddenStream(''));

/** A stream named after a seat alone holds all three kinds of dice, so it is shown to nobody until the game ends. */
export const isMixedStream = (stream: string): boolean =>
  stream !== TABLE_STREAM && stream !== HIDDEN_STREAM && !stream.includes(':');

/** Whether a viewer may have a stream's rolls from the epochs that have ended, while the game goes on. */
export const isStreamShown = (stream: string, viewer: SeatId | null): boolean =>
  stream === TABLE_STREAM ||
  stream.startsWith(openStream('')) ||
  (stream.startsWith(OWN) &&
    (viewer === REFEREE || (viewer !== null && stream.slice(OWN.length).split('+').includes(viewer))));
