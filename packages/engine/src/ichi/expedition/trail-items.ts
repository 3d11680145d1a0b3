// The two items that are used on the trail itself: the Air Horn and Repel.
import { stock } from '../inventory.ts';
import type { Rule } from '../move.ts';
import { contextOf, expeditionAt, lacking } from './context.ts';
import { meetWild } from './wild.ts';

export const blowHorn: Rule<'blowHorn'> = {
  offer(playerView) {
    const expedition = expeditionAt(playerView, 'camp', 'crossroads');
    if (!expedition) return [];
    const command = { type: 'blowHorn' } as const;
    return [
      expedition.horned ? { command, shut: { code: 'hornBlown' } } : { command, ...lacking(playerView, 'airHorn') },
    ];
  },
  resolve(move, seat) {
    const context = contextOf(move, seat);
    const { trainer, expedition } = context;
    stock(trainer.pack, 'airHorn', -1);
    expedition.horned = true;
    expedition.hidden.resume = expedition.leg.at === 'camp' ? 'camp' : 'crossroads';
    move.tell([seat], { type: 'hornBlown', seat });
    meetWild(context);
  },
};

export const useRepel: Rule<'useRepel'> = {
  offer(playerView) {
    const expedition = expeditionAt(playerView, 'camp', 'crossroads', 'meeting', 'sighting');
    if (!expedition) return [];
    const choice = { command: { type: 'useRepel' }, free: true } as const;
    return [{ ...choice, ...(expedition.repel ? { shut: { code: 'repelActive' } } : lacking(playerView, 'repel')) }];
  },
  resolve(move, seat) {
    const context = contextOf(move, seat);
    stock(context.trainer.pack, 'repel', -1);
    context.expedition.repel = true;
    move.tell([seat], { type: 'repelUsed', seat });
  },
};
