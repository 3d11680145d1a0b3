import type { Signal } from '@preact/signals';
import { remembered } from '../browser/remembered.ts';
import type { Speed } from '../games/trainer/stage/timing.ts';

export const speed: Signal<Speed> = remembered<Speed>('speed', 'normal');
