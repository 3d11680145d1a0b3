// Standing orders for the months that a player misses.
import type { StandingStop } from '@monster-trainer/engine/ichi';
import { who } from '../events/voice.ts';
import type { Actions } from './action.ts';

/** Each completes "The orders stopped, because …". */
export const STOP_REASONS: Record<StandingStop, string> = {
  stuck: 'a month ended Stuck and Helpless',
  scarred: 'an injury left a scar',
  legamonGone: 'a legamon is gone',
  gymLost: 'the gym challenge was lost',
  elsewhere: 'the month began somewhere other than planned',
  beacon: 'a friend lit a distress beacon',
  shut: 'what was ordered could no longer be done',
  food: 'there was too little money for the road’s Kebble',
};

export const STANDING_ACTIONS = {
  setStanding: { button: () => ({ label: 'Leave these orders' }) },

  followStanding: {
    button: () => ({ label: 'Follow the standing orders' }),
    events: {
      standingFollowed: { log: ({ seat }, t) => `${who(t, seat)} went by the standing orders.` },
      standingStopped: {
        log: ({ seat, why }, t) => `${who(t, seat)} set the standing orders aside, because ${STOP_REASONS[why]}.`,
      },
    },
  },
} satisfies Partial<Actions>;
