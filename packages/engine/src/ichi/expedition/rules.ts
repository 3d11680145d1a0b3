// Every rule of setting out, the trail and rescue, by the type of its command.

import type { Rule, Rules } from '../move.ts';
import { approach, killWeeds } from './approach.ts';
import { giveUp, sendBeacon } from './beacons.ts';
import { answerCall } from './call.ts';
import { camp } from './camp.ts';
import type { ExpeditionCommand } from './commands.ts';
import { contextOf } from './context.ts';
import { pressOn, turnBack } from './crossroads.ts';
import { beginDay } from './day.ts';
import { rescue } from './rescue.ts';
import { visitRuin } from './ruin.ts';
import { engage, passBy } from './sighting.ts';
import { track } from './track.ts';
import { blowHorn, useRepel } from './trail-items.ts';
import { travel } from './travel.ts';

/** A rule that begins an expedition, followed by the expedition's first day. */
const settingOut = <Type extends ExpeditionCommand['type']>({ offer, resolve }: Rule<Type>): Rule<Type> => ({
  offer,
  resolve(move, seat, command) {
    resolve(move, seat, command);
    beginDay(contextOf(move, seat));
  },
});

export const EXPEDITION_RULES: Rules<ExpeditionCommand['type']> = {
  travel: settingOut(travel),
  visitRuin: settingOut(visitRuin),
  track: settingOut(track),
  rescue: settingOut(rescue),
  answerCall: settingOut(answerCall),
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
