// Every rule of setting out, the trail and rescue, by the type of its command.

import type { Rule, Rules } from '../move.ts';
import { approach, approachWith, killWeeds } from './approach.ts';
import { giveUp, sendBeacon } from './beacons.ts';
import { answerCall } from './call.ts';
import { camp } from './camp.ts';
import { carryOn } from './carry-on.ts';
import type { ExpeditionCommand } from './commands.ts';
import { contextOf } from './context.ts';
import { pressOn, turnBack } from './crossroads.ts';
import { beginDay } from './day.ts';
import { drill, setRoutine } from './preparation.ts';
import { rescue } from './rescue.ts';
import { visitRuin } from './ruin.ts';
import { engage, passBy } from './sighting.ts';
import { track } from './track.ts';
import { blowHorn, useRepel } from './trail-items.ts';
import { travel } from './travel.ts';

type AnyType = ExpeditionCommand['type'];

/** A decision on the trail, followed by whatever passes by itself. */
const onTheTrail = <Type extends AnyType>({ offer, resolve }: Rule<Type>): Rule<Type> => ({
  offer,
  resolve(move, seat, command) {
    resolve(move, seat, command);
    carryOn(move, seat);
  },
});

/** A rule that begins an expedition, followed by the expedition's first day. */
const settingOut = <Type extends AnyType>({ offer, resolve }: Rule<Type>): Rule<Type> =>
  onTheTrail({
    offer,
    resolve(move, seat, command) {
      resolve(move, seat, command);
      beginDay(contextOf(move, seat));
    },
  });

export const EXPEDITION_RULES: Rules<AnyType> = {
  travel: settingOut(travel),
  visitRuin: settingOut(visitRuin),
  track: settingOut(track),
  rescue: settingOut(rescue),
  answerCall: settingOut(answerCall),
  pressOn: onTheTrail(pressOn),
  turnBack: onTheTrail(turnBack),
  approach: onTheTrail(approach),
  approachWith: onTheTrail(approachWith),
  killWeeds: onTheTrail(killWeeds),
  engage,
  passBy: onTheTrail(passBy),
  camp: onTheTrail(camp),
  blowHorn,
  useRepel,
  sendBeacon,
  giveUp,
  drill,
  setRoutine,
};
