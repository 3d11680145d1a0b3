// With no referee to bring them, a pack's places and quests come into play by themselves: one of each a month.
import type { Move } from '../move.ts';
import { cardOfPlace, placeSite } from '../staging/places.ts';
import { postQuest } from '../staging/quests.ts';

export function stageDue(move: Move): void {
  const { officials, month, creations, wilds } = move.game;
  // The first month opens before the table has said whether there is a referee.
  if (officials.referee || month === 1) return;
  for (const wanted of ['place', 'quest'] as const) {
    const [id, creation] = Object.entries(creations).find(([, { kind, due }]) => due && kind === wanted) ?? [];
    if (id === undefined || !creation) continue;
    const staged =
      wanted === 'quest' ? postQuest(move, id) : cardOfPlace(wilds.ruins, id) !== null || placeSite(move, id);
    if (staged) move.set('creations', id, { ...creation, due: false });
  }
}
