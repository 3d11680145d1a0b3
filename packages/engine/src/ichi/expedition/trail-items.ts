// The two items that are used on the trail itself: the Air Horn and Repel.
import { stock } from '../inventory.ts';
import type { Rule } from '../move.ts';
import { weighProspects } from './meeting.ts';
import { journeyAt, lacking, tripOf } from './trip.ts';
import { meetWild } from './wild.ts';

export const blowHorn: Rule<'blowHorn'> = {
  offer(sight) {
    const journey = journeyAt(sight, 'camp', 'crossroads');
    if (!journey) return [];
    const command = { type: 'blowHorn' } as const;
    return [journey.horned ? { command, shut: { code: 'hornBlown' } } : { command, ...lacking(sight, 'airHorn') }];
  },
  resolve(move, seat) {
    const trip = tripOf(move, seat);
    const { trainer, expedition } = trip;
    stock(trainer.pack, 'airHorn', -1);
    expedition.horned = true;
    expedition.hidden.resume = expedition.leg.at === 'camp' ? 'camp' : 'crossroads';
    move.tell([seat], { type: 'hornBlown', seat });
    meetWild(trip);
  },
};

export const useRepel: Rule<'useRepel'> = {
  offer(sight) {
    const journey = journeyAt(sight, 'camp', 'crossroads', 'meeting', 'sighting');
    if (!journey) return [];
    const choice = { command: { type: 'useRepel' }, free: true } as const;
    return [{ ...choice, ...(journey.repel ? { shut: { code: 'repelActive' } } : lacking(sight, 'repel')) }];
  },
  resolve(move, seat) {
    const trip = tripOf(move, seat);
    stock(trip.trainer.pack, 'repel', -1);
    trip.expedition.repel = true;
    move.tell([seat], { type: 'repelUsed', seat });
    weighProspects(trip);
  },
};
