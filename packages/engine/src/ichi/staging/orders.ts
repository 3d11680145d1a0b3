// The referee puts a creation into play, or takes it back.
import type { Refusal } from '../commands.ts';
import type { Creation } from '../creations/creation.ts';
import type { Move } from '../move.ts';
import type { StagingOrder } from './commands.ts';
import { type Cue, MOST_CUES } from './cue.ts';
import { cardOfPlace, describePlace, freeCards, placeSite } from './places.ts';
import { billOf, postQuest } from './quests.ts';
import { glimpseOf } from './waiting.ts';

const NO_SUCH_THING = { code: 'noSuchThing' } as const;

function cue(move: Move, order: StagingOrder & { type: 'send' | 'leave' }): Refusal | null {
  const { almanac, creations, cues, region, trainers } = move.before;
  const { what, level, angry } = order;
  const kind = creations[what]?.kind ?? (what in almanac.species ? 'species' : null);
  if (kind === null || kind === 'place' || kind === 'quest') return NO_SUCH_THING;
  if (order.type === 'send' && !trainers[order.seat]) return { code: 'trainerGone' };
  if (order.type === 'leave' && ![region.routes, region.ruins, region.settlements].some((all) => order.site in all))
    return NO_SUCH_THING;
  if (Object.keys(cues).length >= MOST_CUES) return { code: 'tooManyCues' };
  const to = order.type === 'send' ? { seat: order.seat, trail: order.trail } : { site: order.site, once: order.once };
  const made: Cue = { what, level, angry, for: to, met: {} };
  move.set('cues', move.newId(), made);
  if (order.type === 'send' && !order.trail)
    move.tell([order.seat], { type: 'cued', seat: order.seat, ...glimpseOf(move.before, made) });
  return null;
}

function takeBack(move: Move, id: string): Refusal | null {
  const { cues, calls } = move.before;
  const call = calls[id];
  if (id in cues) move.remove('cues', id);
  else if (call?.kind !== 'quest') return NO_SUCH_THING;
  else if (call.out.length > 0) return { code: 'underWay' };
  else {
    move.remove('calls', id);
    move.tell(call.only === null ? 'all' : [call.only], { type: 'noticeTakenDown', title: call.title });
  }
  return null;
}

export function stage(move: Move, order: StagingOrder): Refusal | null {
  const { calls, creations, region, trainers, wilds } = move.before;
  switch (order.type) {
    case 'send':
    case 'leave':
      return cue(move, order);
    case 'putOnMap':
      if (cardOfPlace(wilds.ruins, order.what) !== null) return { code: 'placedAlready' };
      if (!freeCards(region).includes(order.place)) return { code: 'cardTaken' };
      return placeSite(move, order.what, order.place) ? null : NO_SUCH_THING;
    case 'postQuest': {
      const { what, place, only } = order;
      if (creations[what]?.kind !== 'quest' || !region.settlements[place]) return NO_SUCH_THING;
      if (only !== null && !trainers[only]) return { code: 'trainerGone' };
      // Two notices of one quest would let two parties rescue the same child.
      const twin = Object.values(calls).some(
        (call) => call.kind === 'quest' && call.scene === what && (call.single || call.only === only),
      );
      if (twin) return { code: 'postedAlready' };
      return postQuest(move, what, place, only) ? null : { code: 'boardFull' };
    }
    case 'takeBack':
      return takeBack(move, order.id);
  }
}

/** A correction to a place or a quest reaches the map and the board. */
export function refreshStaged(move: Move, id: string, creation: Creation): void {
  const place = cardOfPlace(move.game.wilds.ruins, id);
  if (creation.kind === 'place' && place !== null) describePlace(move, place, creation.body);
  if (creation.kind !== 'quest') return;
  for (const [key, call] of Object.entries(move.game.calls)) {
    if (call.kind !== 'quest' || call.scene !== id) continue;
    const { picture: _, ...rest } = call;
    move.set('calls', key, { ...rest, ...billOf(creation.body) });
  }
}
