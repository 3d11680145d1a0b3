// A content pack, once it has been read: what a host adds to a campaign.
import type { Almanac } from './almanac.ts';
import type { Lore } from './lore.ts';

export interface Pack extends Pick<Almanac, 'species' | 'moves'>, Pick<Lore, 'encounters'> {
  name: string;
}
