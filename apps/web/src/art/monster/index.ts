import type { Monster } from '@monster-trainer/engine/trainer';
import { oval } from '../paths.ts';
import { GOLD, shaded, svg } from '../svg.ts';

export type Creature = Pick<Monster, 'type' | 'special' | 'look' | 'stats'>;
export type Mood = 'idle' | 'blink' | 'fierce' | 'hurt' | 'fainted';

export const monsterSvg = (_creature: Creature, _mood: Mood = 'idle'): string =>
  svg(256, 256, 4, shaded(oval(128, 166, 70), GOLD));
