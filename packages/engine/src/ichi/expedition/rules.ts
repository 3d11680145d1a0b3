// Every rule of setting out, the trail and rescue, by the type of its command.

import type { Rule, Rules } from '../move.ts';
import { personal, voted } from '../party/votes.ts';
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

/** Those that a party takes as one. */
export const DECISIONS = {
  pressOn: onTheTrail(pressOn),
  turnBack: onTheTrail(turnBack),
  approach: onTheTrail(approach),
  approachWith: onTheTrail(approachWith),
  killWeeds: onTheTrail(killWeeds),
  camp: onTheTrail(camp),
  blowHorn,
};

export const EXPEDITION_RULES: Rules<AnyType> = {
  travel: settingOut(travel),
  visitRuin: settingOut(visitRuin),
  track: settingOut(track),
  rescue: settingOut(rescue),
  answerCall: settingOut(answerCall),
  pressOn: voted(DECISIONS.pressOn),
  turnBack: voted(DECISIONS.turnBack),
  approach: voted(DECISIONS.approach),
  approachWith: voted(DECISIONS.approachWith),
  killWeeds: voted(DECISIONS.killWeeds),
  engage: personal(engage),
  passBy: personal(onTheTrail(passBy)),
  camp: voted(DECISIONS.camp),
  blowHorn: voted(DECISIONS.blowHorn),
  useRepel,
  sendBeacon,
  giveUp,
  drill,
  setRoutine,
};
