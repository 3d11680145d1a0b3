// How long things take to show, in milliseconds at normal speed.
import type { Event } from '@monster-trainer/engine/trainer';
import type { Timing } from '../../../stage/playback.ts';
import { hasBanner } from '../words/actions/index.ts';

export const HOP_MS = 210;
/** How long dice stay on the map after they are revealed. */
export const LINGER_MS = 1800;

export function timingOf(event: Event): Timing | null {
  switch (event.type) {
    case 'battleBegan':
      return { roll: 950, result: 450 };
    case 'obedience':
      return { roll: 220, result: event.obeyed ? 0 : 1000 };
    case 'attacked':
      return { roll: 700, result: 420 };
    case 'usedSpecial':
    case 'triedCapture':
      return { roll: 700, result: 800 };
    case 'outflanked':
    case 'triedEscape':
      return { roll: 650, result: 620 };
    case 'battleEnded':
      return { roll: 0, result: 1200 };
    case 'rankRose':
      return { roll: 0, result: 1000 };
    case 'moved':
      return event.path.length > 1 ? { roll: 0, result: (event.path.length - 1) * HOP_MS } : null;
    default:
      if ('roll' in event) return { roll: 620, result: 450 };
      return hasBanner(event) ? { roll: 0, result: 850 } : null;
  }
}
