// How long things take to show, in milliseconds at normal speed.
import type { Event } from '@monster-trainer/engine/trainer';
import type { Timing } from '../../../stage/playback.ts';
import { hasBanner } from '../words/actions/index.ts';
import { isRolled, thrownWith } from './rolls.ts';

export const HOP_MS = 210;
/** How long dice stay on the map after they are revealed. */
export const LINGER_MS = 1800;
/** The spring at the enemy, just before a blow lands. */
const LEAP_MS = 220;
const THROW_MS = 440;

/** `move` is all the events of the move that this one is in. */
export function timingOf(event: Event, move: readonly Event[]): Timing | null {
  const stroke = (result: number) => ({ roll: thrownWith(event, move)[0] === event ? THROW_MS : LEAP_MS, result });
  switch (event.type) {
    case 'battleBegan':
      return { roll: 600, result: event.battle.kind === 'title' || event.battle.away.monster.legendary ? 1500 : 100 };
    case 'revealed':
      return { roll: 0, result: event.bluff ? 750 : 380 };
    case 'obedience':
      return { roll: 300, result: event.obeyed ? 260 : 800 };
    case 'attacked':
      return stroke(300);
    case 'countered':
      return { roll: LEAP_MS, result: 260 };
    case 'thrashed':
    case 'wearied':
      return { roll: 0, result: 240 };
    case 'outflanked':
    case 'usedSpecial':
    case 'triedEscape':
      return stroke(440);
    case 'triedCapture':
      return stroke(700);
    case 'battleEnded':
      return { roll: 0, result: event.result.how === 'caught' ? 1600 : 1000 };
    case 'legEnded':
      return { roll: 0, result: 1200 };
    case 'rankRose':
      return { roll: 0, result: 900 };
    case 'moved':
      return event.path.length > 1 ? { roll: 0, result: (event.path.length - 1) * HOP_MS } : null;
    case 'legBegan':
    case 'traded':
      // These are news, which runs beside the queue.
      return null;
    case 'beatRival':
      return event.roll ? { roll: THROW_MS, result: 400 } : null;
    default:
      if (isRolled(event)) return { roll: 620, result: 450 };
      return hasBanner(event) ? { roll: 0, result: 850 } : null;
  }
}
