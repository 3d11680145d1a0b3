// The scenes that end a rescue. Every outcome gets the stranded trainer out, and its effects befall the rescuer.
import type { Rescue } from '../lore.ts';
import { HURT_RESCUES } from './hurt.ts';
import { TRAPPED_RESCUES } from './trapped.ts';

export const RESCUES: Rescue[] = [TRAPPED_RESCUES, HURT_RESCUES].flat();
