// Every rule of setting out, the trail and rescue, by the type of its command.
import type { Rules } from '../move.ts';
import { giveUp, sendBeacon } from './beacons.ts';
import { answerCall } from './call.ts';
import { camp } from './camp.ts';
import type { ExpeditionCommand } from './commands.ts';
import { pressOn, turnBack } from './crossroads.ts';
import { approach, killWeeds } from './meeting.ts';
import { rescue } from './rescue.ts';
import { visitRuin } from './ruin.ts';
import { track } from './track.ts';
import { blowHorn, useRepel } from './trail-items.ts';
import { travel } from './travel.ts';
import { engage, passBy } from './wild.ts';

export const EXPEDITION_RULES: Rules<ExpeditionCommand['type']> = {
  travel,
  visitRuin,
  track,
  rescue,
  answerCall,
  pressOn,
  turnBack,
  approach,
  killWeeds,
  engage,
  passBy,
  camp,
  blowHorn,
  useRepel,
  sendBeacon,
  giveUp,
};
