// An old campaign gains the townsfolk, the rivals and the characters' memories. Its next move deals each trainer a rival.
import { mapped } from '../../../core/lists.ts';
import type { Upgrade } from '../../../core/upgrades.ts';
import type { Campaign, Trainer } from '../../campaign.ts';
import { LORE } from '../../content/base.ts';
import { newFolk } from '../../folk/folk.ts';
import { remembering } from '../remembering.ts';
import { addFolkRulings } from '../shown/folk.ts';

/** Friends made already teach what they would now. */
const withFolk = remembering((trainer: Omit<Trainer, 'folk'>): Trainer => {
  const characters = mapped(trainer.knows.characters, (known, id) => {
    const teaches = LORE.characters[id]?.teaches;
    return teaches ? { ...known, teaches } : known;
  });
  return { ...trainer, knows: { ...trainer.knows, characters }, folk: newFolk() };
});

const withTownsfolk = remembering((lore: Campaign['lore']) => ({
  ...lore,
  characters: { ...lore.characters, ...LORE.characters },
  folk: LORE.folk,
}));

export const folkStored: Upgrade = {
  state: (game: Campaign): Campaign => ({
    ...addFolkRulings(game),
    lore: withTownsfolk(game.lore),
    trainers: mapped(game.trainers, (trainer) => withFolk(trainer)),
  }),
};
