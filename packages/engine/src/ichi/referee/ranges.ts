// The numbers of a trainer that a referee may set: what each is now, and how far it may go.
import { INJURY_SLOTS, type Trainer } from '../campaign.ts';
import { countOf, roomFor } from '../inventory.ts';
import { maxHp } from '../legamon.ts';
import type { Correction } from './commands.ts';

const MOST = { rank: 10_000, money: 1_000_000, xp: 10_000, bond: 99 };

export interface NumberRange {
  now: number;
  min: number;
  max: number;
}

/** Null if the team has no such legamon. No correction makes a trainer helpless, or a legamon faint. */
export function rangeOf(trainer: Trainer, correction: Extract<Correction, { to: number }>): NumberRange | null {
  const { injuries, scars, pack, team } = trainer;
  switch (correction.is) {
    case 'rank':
    case 'money':
      return { now: trainer[correction.is], min: 0, max: MOST[correction.is] };
    case 'injuries':
      return { now: injuries, min: 0, max: INJURY_SLOTS - 1 - scars };
    case 'scars':
      return { now: scars, min: 0, max: Math.max(0, INJURY_SLOTS - 1 - injuries) };
    case 'thing': {
      const now = countOf(pack, correction.thing);
      return { now, min: 0, max: now + roomFor(pack, correction.thing) };
    }
    default: {
      const { is, legamon: id } = correction;
      const legamon = team.find((each) => each.id === id);
      if (!legamon) return null;
      return { now: legamon[is], min: is === 'xp' ? 0 : 1, max: is === 'hp' ? maxHp(legamon) : MOST[is] };
    }
  }
}
