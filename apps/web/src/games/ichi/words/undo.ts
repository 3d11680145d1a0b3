// The choices that can be taken back, as the log and the button name them.
import type { Command, UNDOABLE } from '@monster-trainer/engine/ichi';
import { named } from '../../../ui/text.ts';
import type { CampaignContext } from '../screens/context.ts';
import { thingName, wordThings } from './terms.ts';

const CHOICES: Partial<Record<string, string>> = {
  buy: 'a purchase',
  sell: 'a sale',
  store: 'a trip to storage',
  fetch: 'a trip to storage',
  board: 'boarding a legamon',
  collect: 'collecting a legamon',
  clinic: 'the visit to the clinic',
  drill: 'the drill',
  levelUp: 'the new level',
  useItem: 'using an item',
  hold: 'the change of held item',
  lead: 'the change of lead',
  nickname: 'the new name',
  study: 'studying',
  train: 'training',
  endMonth: 'ending the month',
} satisfies Record<(typeof UNDOABLE)[number], string>;

const WITH_THINGS = { buy: 'buying', sell: 'selling', store: 'storing', fetch: 'fetching' };
const WITH_LEGAMON = {
  board: 'boarding',
  collect: 'collecting',
  drill: 'drilling',
  levelUp: 'levelling up',
  train: 'training',
};

export const wordChoiceType = (type = ''): string => CHOICES[type] ?? 'the last choice';

export function wordChoice(command: Command, { open: { almanac }, trainer }: CampaignContext): string {
  switch (command.type) {
    case 'buy':
    case 'sell':
    case 'store':
    case 'fetch':
      return `${WITH_THINGS[command.type]} ${wordThings(almanac, command.thing, command.count)}`;
    case 'useItem':
      return `using ${thingName(almanac, command.item)}`;
    case 'board':
    case 'collect':
    case 'drill':
    case 'levelUp':
    case 'train': {
      const legamon = trainer && [...trainer.team, ...trainer.boarded].find(({ id }) => id === command.legamon);
      return legamon ? `${WITH_LEGAMON[command.type]} ${named(legamon.name)}` : wordChoiceType(command.type);
    }
    default:
      return wordChoiceType(command.type);
  }
}
