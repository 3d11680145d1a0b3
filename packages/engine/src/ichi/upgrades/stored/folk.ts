// An old campaign gains the townsfolk, the rivals and the characters' memories. Its next move deals each trainer a rival.
import { mapped } from '../../../core/lists.ts';
import type { Upgrade } from '../../../core/upgrades.ts';
import type { Campaign, Trainer } from '../../campaign.ts';
import { LORE } from '../../content/base.ts';
import { newFolk } from '../../folk/folk.ts';
import { addFolkRulings } from '../shown/folk.ts';

/** Friends made already teach what they would now. */
function withFolk(trainer: Omit<Trainer, 'folk'>): Trainer {
  const characters = mapped(trainer.knows.characters, (known, id) => {
    const teaches = LORE.characters[id]?.teaches;
    return teaches ? { ...known, teaches } : known;
  });
  return { ...trainer, knows: { ...trainer.knows, characters }, folk: newFolk() };
}

export const folkStored: Upgrade = {
  state: (game: Campaign): Campaign => ({
    ...addFolkRulings(game),
    lore: { ...game.lore, characters: { ...game.lore.characters, ...LORE.characters }, folk: LORE.folk },
    trainers: mapped(game.trainers, withFolk),
  }),
};
