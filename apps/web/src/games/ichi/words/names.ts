// What everyone was called when each event happened. A seat may change hands, and may lose a character and make another.
import type { SeatId } from '@monster-trainer/engine/core';
import type { Event, EventOf } from '@monster-trainer/engine/ichi';
import { nameAt } from '@monster-trainer/protocol/table';
import type { LogContext } from './events/voice.ts';

export interface Dated {
  /** The number of the table's move. */
  move: number;
  event: Event;
}

/** Each begins or ends a character, and carries its name. */
export const changesCharacter = (event: Event): event is EventOf<'created' | 'lost' | 'resigned'> =>
  event.type === 'created' || event.type === 'lost' || event.type === 'resigned';

/** The characters' own names before the first of these events. */
function charactersBefore(dated: Dated[], { open }: LogContext): Record<SeatId, string> {
  const characters = Object.fromEntries(Object.values(open.trainers).map(({ seat, name }) => [seat, name]));
  for (const { event } of dated.toReversed()) {
    if (changesCharacter(event)) characters[event.seat] = event.type === 'created' ? '' : (event.name ?? '');
  }
  return characters;
}

/** `dated` are in order, and hold every change of character from the first of them until the `present`. */
export function withNames<Each extends Dated>(dated: Each[], present: LogContext): (Each & { context: LogContext })[] {
  const characters = charactersBefore(dated, present);
  const seats = Object.entries(present.players);
  let context = present;
  return dated.map((each) => {
    const { move, event } = each;
    if (event.type === 'created') characters[event.seat] = event.name;
    const names = seats.map(([id, seat]) => [id, characters[id] || nameAt(seat, move)] as const);
    if (names.some(([id, name]) => context.names?.[id] !== name)) {
      context = { ...present, names: Object.fromEntries(names) };
    }
    if (event.type === 'lost') characters[event.seat] = '';
    return { ...each, context };
  });
}
