// The few sentences that the server itself says of any table, in a link's preview and in a group's chat.
import { named } from '@monster-trainer/engine/core';

export const wordFreeSeats = (free: number): string => (free === 1 ? '1 seat is free.' : `${free} seats are free.`);

export function wordChampions(champions: string[]): string {
  if (champions.length === 0) return 'The game is over.';
  const names = new Intl.ListFormat('en-GB').format(champions.map(named));
  return `${names} ${champions.length > 1 ? 'are Champions' : 'is Champion'}.`;
}
