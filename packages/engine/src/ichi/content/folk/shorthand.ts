// The shorthand in which memories and tricks are written.
import type { Tag } from '../almanac.ts';
import type { Approach, Effect } from '../lore.ts';
import { scene } from '../scene.ts';
import type { Memory, Pastime } from './types.ts';

const memoryOf =
  (passed: boolean) =>
  (of: string, says: string, opens?: Approach): Memory => ({ of, passed, says, ...(opens && { opens }) });

export const after = memoryOf(true);
export const afterFailing = memoryOf(false);

export const trick = (name: string, tag: Tag): Effect => ({ is: 'folk', deed: { is: 'trick', name, tag }, says: '' });

export const pastime = (suits: Pastime['suits'], ...parts: Parameters<typeof scene>): Pastime => ({
  suits,
  ...scene(...parts),
});
