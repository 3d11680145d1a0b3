// A campaign's content, with what its pack brings.
import type { Campaign } from '../campaign.ts';
import type { Almanac } from '../content/almanac.ts';
import type { Lore } from '../content/lore.ts';
import type { Pack } from '../content/pack.ts';
import { bodiesOf, type Creations } from './creation.ts';
import { almanacWith } from './flaws.ts';
import { creationsOf } from './from-pack.ts';
import { linksOf } from './links.ts';

export type Content = Pick<Campaign, 'almanac' | 'lore' | 'pack' | 'creations'>;

/** A species that is out in the world takes its first move and its later stages with it. */
function shownOf(creations: Creations): Creations {
  const shown = new Map(Object.entries(creations).filter(([, creation]) => creation.shown));
  for (const creation of shown.values()) {
    for (const { id } of creation.kind === 'species' ? linksOf(creation) : []) {
      if (creations[id]) shown.set(id, { ...creations[id], shown: true });
    }
  }
  return Object.fromEntries(shown);
}

export function withPack(almanac: Almanac, lore: Lore, pack: Pack | undefined): Content {
  const creations = pack ? creationsOf(pack) : {};
  const shown = shownOf(creations);
  return {
    almanac: almanacWith(almanac, shown),
    lore: {
      ...lore,
      encounters: { ...lore.encounters, ...bodiesOf(shown, 'scene') },
      characters: { ...lore.characters, ...bodiesOf(shown, 'character') },
    },
    pack: pack?.name ?? null,
    creations: { ...creations, ...shown },
  };
}
