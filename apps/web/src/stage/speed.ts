import type { Signal } from '@preact/signals';
import { remembered } from '../remembered.ts';
import type { Speed } from './timing.ts';

export const speed: Signal<Speed> = remembered<Speed>('speed', 'normal');
