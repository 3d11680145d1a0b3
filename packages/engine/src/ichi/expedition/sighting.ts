// A calm wild legamon in sight: engage it, or pass it by.
import { copyOf } from '../../core/draft.ts';
import type { Rule } from '../move.ts';
import { contextOf, expeditionAt } from './context.ts';
import { endEncounter } from './day.ts';
import { battleWild } from './wild.ts';

export const engage: Rule<'engage'> = {
  offer: (playerView) => (expeditionAt(playerView, 'sighting') ? [{ command: { type: 'engage' } }] : []),
  resolve(move, seat) {
    const context = contextOf(move, seat);
    const { leg, hidden } = context.expedition;
    const legamon = hidden.herd?.[seat] ?? (leg.at === 'sighting' && leg.legamon);
    if (legamon) battleWild(context, copyOf(legamon), 'calm');
  },
};

export const passBy: Rule<'passBy'> = {
  offer: (playerView) => (expeditionAt(playerView, 'sighting') ? [{ command: { type: 'passBy' } }] : []),
  resolve(move, seat) {
    move.tell([seat], { type: 'passedBy', seat });
    endEncounter(contextOf(move, seat));
  },
};
