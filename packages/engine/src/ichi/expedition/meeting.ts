// A meeting: a scene put to the player, who chooses an approach to it.

import { copyOf } from '../../core/draft.ts';
import type { Scene } from '../content/lore.ts';
import { withItemNames } from '../creations/reveal.ts';
import type { ExpeditionContext } from './context.ts';
import type { Meeting } from './expedition.ts';

/** A portrait's seed for somebody who has none, the same at every meeting. */
export const lookOf = (name: string): number =>
  [...name].reduce((look, letter) => (look * 31 + letter.charCodeAt(0)) % 65521, 7);

/** Its prospects are weighed as the move ends. */
export function meet(
  { move, seat, expedition }: ExpeditionContext,
  kind: Meeting['kind'],
  id: string,
  { title, text, picture, approaches, plant = false }: Scene & { plant?: boolean },
  look: number | null,
): void {
  expedition.hidden.scene = copyOf({ id, title, text, approaches: withItemNames(move, approaches) });
  delete expedition.hidden.votes;
  expedition.leg = {
    at: 'meeting',
    meeting: { kind, title, text, look, plant, ...(picture && { picture }), prospects: [] },
  };
  // A rescue is told whole when it is over, to both trainers.
  move.tell([seat], { type: 'met', seat, kind, title, text: kind === 'rescue' ? '' : text });
}
