// The words that are flashed over the stage as a beat lands.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  activeOf,
  type Battle,
  type BattleResult,
  type Event,
  type EventOf,
  type Fighter,
  type PublicView,
  type SideName,
} from '@monster-trainer/engine/ichi';
import { moveName, placeName, STATUS_NAMES, signed, speciesName, typeName } from '../words/terms.ts';
import { isFinal, isRareIn } from './occasions.ts';

type Namer = (seat: SeatId) => string;

export function ownerOf(battle: Battle, side: SideName, nameOf: Namer): string {
  const { name, seat } = battle[side];
  return name || (seat ? nameOf(seat) : battle.kind === 'angry' ? 'Angry' : 'Wild');
}

function opening(battle: Battle, open: PublicView, nameOf: Namer): string {
  const foe = activeOf(battle.away).name;
  if (isRareIn(open.almanac, battle)) return `The rare ${foe}!`;
  if (battle.kind === 'calm' || battle.kind === 'angry')
    return `${battle.kind === 'calm' ? 'A wild' : 'An angry'} ${foe}!`;
  return `${isFinal(open, battle) ? 'The final: ' : ''}${ownerOf(battle, 'home', nameOf)} against ${ownerOf(battle, 'away', nameOf)}`;
}

function ending(battle: Battle, { how, winner }: BattleResult, nameOf: Namer): string {
  const foe = activeOf(battle.away).name;
  if (how === 'caught') return `${foe} is caught!`;
  if (how === 'befriended') return `${foe} is a friend!`;
  if (how === 'ran') return 'Got away!';
  if (!winner) return 'No decision';
  return `${battle[winner].seat || battle[winner].name ? ownerOf(battle, winner, nameOf) : foe} wins!`;
}

export function bannerFor(event: Event, battle: Battle | null, open: PublicView, nameOf: Namer): string | null {
  switch (event.type) {
    case 'battleBegan':
      return opening(event.opening, open, nameOf);
    case 'battleEnded':
      return battle && ending(battle, event.result, nameOf);
    case 'fainted':
      return `${event.on.name} faints`;
    case 'sentOut':
      return `Go, ${event.by.name}!`;
    case 'usedMove':
      return moveName(open.almanac, event.move);
    case 'woundUp':
      return `${event.by.name} winds up ${moveName(open.almanac, event.move)}`;
    case 'affected':
      if (event.change.is === 'weather') return `${typeName(event.change.element)} weather`;
      return (event.source === 'trait' && open.almanac.species[event.by.species]?.trait?.name) || null;
    case 'descended':
      return `Depth ${event.depth}${event.dark ? ', in the dark' : ''}`;
    case 'camped':
      return !event.rested ? 'A night without rest' : event.warm ? 'A warm meal and a good rest' : 'A night’s rest';
    case 'secret':
      return 'A secret of the past!';
    case 'injured':
      return 'Injured!';
    case 'delayed':
      return 'A day is lost';
    case 'shortcut':
      return 'A day is saved';
    case 'turnedBack':
      return 'Turning back';
    case 'stuck':
      return 'Stuck and Helpless';
    case 'returned':
      return `${event.kind === 'travel' && event.achieved ? 'Welcome to' : 'Back in'} ${placeName(open, event.place)}`;
    case 'gymDecided':
      return event.won ? `${nameOf(event.seat)} wins the ${placeName(open, event.place)} badge!` : null;
    case 'evolving':
      return (
        event.into && `${speciesName(open.almanac, event.from)} evolves into ${speciesName(open.almanac, event.into)}!`
      );
    default:
      return null;
  }
}

/** Words that float up from a legamon. */
export interface Float {
  side: SideName;
  text: string;
  tone: 'harm' | 'good' | 'plain';
}

const float = ({ side }: Pick<Fighter, 'side'>, text: string, tone: Float['tone']): Float[] => [{ side, text, tone }];

function floatOf({ on, change }: EventOf<'affected'>): Float[] {
  if (change.is === 'weather') return [];
  if (change.is === 'status') return float(on, STATUS_NAMES[change.status], 'plain');
  if (change.is === 'trapped') return float(on, 'Trapped', 'plain');
  const what = change.is === 'dice' ? ` ${change.pool}` : change.is === 'stat' ? ` ${change.stat}` : '';
  return float(on, signed(change.amount) + what, change.amount > 0 ? 'good' : what ? 'plain' : 'harm');
}

export function floatsFor(event: Event): Float[] {
  switch (event.type) {
    case 'attacked':
      if (event.hit) return float(event.hit.on, `−${event.hit.damage}`, 'harm');
      return float({ side: event.by.side === 'home' ? 'away' : 'home' }, 'Dodged', 'plain');
    case 'affected':
      return floatOf(event);
    case 'suffered':
      return float(event.on, `−${event.damage}`, 'harm');
    case 'dozed':
      return float(event.by, 'Fast asleep', 'plain');
    case 'shookOff':
      return event.passed ? float(event.on, `No ${STATUS_NAMES[event.status]}`, 'plain') : [];
    case 'breathed':
      return float(event.by, `+${event.dice} ${event.pool}`, 'plain');
    case 'dosed':
    case 'syrumWorked':
      return event.healed > 0 ? float(event.on, `+${event.healed}`, 'good') : [];
    case 'syrumWoreOff':
      return float(event.on, 'Struggling', 'plain');
    default:
      return [];
  }
}
