import type { Lot } from '@monster-trainer/engine/ichi';
import { listOf } from '../../../../ui/text.ts';
import { wordMoney, wordThings } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';

export const isEmpty = ({ money, thing, legamon }: Lot): boolean => money === 0 && !thing && !legamon;

export function wordLot({ open, trainer }: Pick<CampaignContext, 'open' | 'trainer'>, lot: Lot): string {
  const known = [...Object.values(open.trainers).flatMap(({ team }) => team), ...(trainer?.boarded ?? [])];
  const legamon = known.find(({ id }) => id === lot.legamon);
  const parts = [
    ...(lot.money > 0 ? [wordMoney(lot.money)] : []),
    ...(lot.thing ? [wordThings(open.almanac, lot.thing, lot.count)] : []),
    ...(lot.legamon ? [legamon ? `${legamon.name} (level ${legamon.level})` : 'a legamon'] : []),
  ];
  return listOf(parts) || 'nothing';
}
