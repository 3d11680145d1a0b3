import type { Legamon } from '@monster-trainer/engine/ichi';
import { named } from '../../../../ui/text.ts';
import type { CampaignContext } from '../../screens/context.ts';
import type { Wording } from './action.ts';

/** The button of a command for one of the trainer's legamon, with its picture. `word` is given its name. */
export function legamonButton(
  { legamon: id }: { legamon: string },
  { open: { almanac }, trainer }: CampaignContext,
  word: (name: string, legamon: Legamon) => Wording,
): Wording {
  const legamon = [...(trainer?.team ?? []), ...(trainer?.boarded ?? [])].find((each) => each.id === id);
  if (!legamon) return { label: 'Go on' };
  return { ...word(named(legamon.name), legamon), picture: { almanac, species: legamon.species } };
}
