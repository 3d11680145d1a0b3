// Putting creations into play: the referee's orders, the player's one command, and what is told.
import type { Declared } from '../../core/fields.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Place } from '../campaign.ts';
import type { IchiFields } from '../fields.ts';
import { MAX_LEVEL } from '../legamon.ts';
import type { CueView } from './cue.ts';

/** In town, and for no action. */
export const stagingCommands = ({ command, id }: IchiFields) => [command('meetCue', { cue: id })] as const;

export function stagingOrders({ command, int, boolean, seat, id, place }: IchiFields) {
  const cue = { what: id, level: int.min(1).max(MAX_LEVEL).nullable(), angry: boolean };
  return [
    // Whoever travels with that trainer meets it too.
    command('send', { ...cue, seat, trail: boolean }),
    command('leave', { ...cue, site: id, once: boolean }),
    command('putOnMap', { what: id, place }),
    command('postQuest', { what: id, place, only: seat.nullable() }),
    // A cue or a notice.
    command('takeBack', { id }),
  ] as const;
}

export type StagingCommand = Declared<typeof stagingCommands>;
export type StagingOrder = Declared<typeof stagingOrders>;

export type StagingRefusal = {
  code: 'tooManyCues' | 'cardTaken' | 'placedAlready' | 'postedAlready' | 'underWay';
};

export type StagingEvent =
  | ({ type: 'cued'; seat: SeatId } & Omit<CueView, 'id'>)
  /** Public, as are the two that follow. */
  | { type: 'placeFound'; place: Place; name: string }
  | { type: 'noticeTakenDown'; title: string }
  /** `ending` is blank for a quest that others may yet try, since it would give the story away. */
  | { type: 'questEnded'; seat: SeatId; party: SeatId[]; title: string; ending: string; won: boolean };
