// How a legamon stands at each moment of a battle. Nothing here shows a result before its dice have landed.
import { type Almanac, activeOf, type Battle, type EventOf, type SideName } from '@monster-trainer/engine/ichi';
import { Easing } from '@tweenjs/tween.js';
import type { Plan } from '../../../../art/creature/bodies.ts';
import {
  acrossContact,
  attack,
  cast,
  cheer,
  faint,
  flinch,
  guard,
  rear,
  travel,
} from '../../../../stage/acting/acts.ts';
import { descent } from '../../../../stage/acting/descent.ts';
import { AT_EASE, type Pose, STANDING } from '../../../../stage/acting/pose.ts';
import { arch, part } from '../../../../stage/animation.ts';
import type { CampaignBeat, CampaignDisplay } from '../display.ts';
import { isPhysical } from '../midway.ts';
import { isRareIn, WELCOME } from '../occasions.ts';

type Change = Partial<Pose>;

/** The legamon whose pose is wanted. */
export interface Performer {
  side: SideName;
  plan: Plan;
  almanac: Almanac;
}

export const ASLEEP: Change = { mood: 'blink', squash: 0.1, head: 0.35, tail: -0.3, wings: -0.4 };

function inAttack(
  event: EventOf<'attacked'>,
  { side, plan, almanac }: Performer,
  rolling: boolean,
  share: number,
): Change {
  const { by, defence, hit } = event;
  const clash = defence.is === 'clash';
  const attacking = by.side === side || clash;
  const move = by.side !== side && clash ? defence.move : event.move;
  const moment = acrossContact(!rolling, share);
  const own = isPhysical(almanac, move) ? attack(plan, moment, clash ? 0.28 : 0.62) : cast(plan, moment);
  if (rolling) return attacking ? own : defence.is === 'evade' ? guard(plan, part(share, 0.1, 0.5)) : {};
  if (hit?.on.side === side) {
    const struck = flinch(plan, share);
    return clash ? { ...struck, advance: struck.advance + own.advance } : struck;
  }
  if (attacking) return own;
  const leap = arch(share ** 0.6);
  return { advance: -0.24 * leap, lift: 0.26 * leap, lean: -0.3 * leap, forelegs: 0.7 * leap, wings: 0.6 * leap };
}

function inBeat({ event, phase }: CampaignBeat, performer: Performer, share: number): Change {
  const { side, plan, almanac } = performer;
  const rolling = phase === 'roll';
  switch (event.type) {
    case 'battleBegan': {
      if (side === 'away' && isRareIn(almanac, event.opening)) return descent(share);
      const come = part(share, 0, 0.45);
      if (come === 1) return rear(plan, arch(part(share, 0.45, 1)));
      return { ...travel(plan, come, 3), advance: -0.4 * (1 - Easing.Quadratic.Out(come)), alpha: part(share, 0, 0.1) };
    }
    case 'attacked':
      return inAttack(event, performer, rolling, share);
    case 'usedMove':
      if (event.by.side === side) return cast(plan, acrossContact(!rolling, share));
      return event.defence.is === 'evade' ? guard(plan, rolling ? part(share, 0.1, 0.5) : 1 - share) : {};
    case 'affected': {
      const { on, change } = event;
      if (on.side !== side) return {};
      if (change.is === 'sting' || change.is === 'recoil') return flinch(plan, share);
      const gains = change.is === 'weather' || ('amount' in change && change.amount > 0);
      return gains
        ? rear(plan, arch(share))
        : { mood: 'hurt', squash: 0.1 * arch(share), head: 0.35 * arch(share), tail: -0.4 * arch(share) };
    }
    case 'woundUp':
      return event.by.side === side ? rear(plan, part(share, 0, 0.5)) : {};
    case 'breathed':
      return event.by.side === side
        ? {
            mood: 'blink',
            head: -0.3 * arch(share),
            wings: 0.4 * arch(share),
            squash: -0.09 * Math.sin(share * Math.PI * 2),
          }
        : {};
    case 'suffered':
      return event.on.side === side && event.damage > 0
        ? { mood: 'hurt', lean: 0.08 * Math.sin(share * 26) * (1 - share) }
        : {};
    case 'shookOff':
      return event.on.side === side && rolling ? { lean: 0.07 * Math.sin(share * 20), wag: 0.5, flutter: 0.4 } : {};
    case 'dosed':
      return event.on.side === side && !rolling ? cheer(plan, share) : {};
    case 'sentOut':
      return event.by.side === side
        ? {
            ...rear(plan, arch(share)),
            scale: Easing.Back.Out(part(share, 0, 0.6)),
            lift: 0.2 * arch(part(share, 0, 0.6)),
          }
        : {};
    case 'blockThrown':
      if (event.at.side !== side) return {};
      if (rolling) return { scale: 1 - part(share, 0.3, 0.42), mood: share > 0.25 ? 'hurt' : 'idle' };
      return event.caught ? {} : { scale: Easing.Back.Out(part(share, 0, 0.35)), mood: 'fierce' };
    case 'befriending':
      if (event.at.side !== side) return { advance: 0.14 * (rolling ? part(share, 0, 0.5) : 1 - part(share, 0.6, 1)) };
      return rolling
        ? { lean: -0.08 * arch(share) }
        : event.friend
          ? cheer(plan, share)
          : { mood: 'fierce', turnedAway: true };
    case 'running':
      if (side !== 'home') return {};
      if (rolling) return { ...travel(plan, share, 3), turnedAway: true, advance: -0.12 * share };
      return event.away
        ? { ...travel(plan, share, 3), turnedAway: true, advance: -0.12 - share * 0.3, alpha: 1 - share }
        : { advance: -0.12 * (1 - share) };
    case 'fainted':
      return event.on.side === side ? faint(plan, share) : {};
    case 'battleEnded': {
      const { how, winner } = event.result;
      if (how !== 'caught') return winner === side || how === 'befriended' ? cheer(plan, share) : {};
      // The catch comes out of its block, as one of the team.
      const joy = cheer(plan, part(share, WELCOME + 0.1, 1));
      return side === 'home' ? joy : { ...joy, alpha: 1, scale: Easing.Back.Out(part(share, WELCOME, WELCOME + 0.15)) };
    }
    default:
      return {};
  }
}

/** `beat` is the display's own, or null where nothing may move. */
export function poseOf(
  display: CampaignDisplay,
  battle: Battle,
  performer: Performer,
  beat: CampaignBeat | null,
  share: number,
): Pose {
  const { side, plan } = performer;
  const { hp, statuses } = activeOf(battle[side]);
  const gone = side === 'away' ? display.caughtIn !== null : display.ending?.how === 'ran';
  const awake = battle[side].form.winding ? rear(plan) : display.reveal ? { mood: 'fierce' as const } : {};
  const rest = hp === 0 ? faint(plan, 1) : statuses.includes('sleep') ? ASLEEP : awake;
  const change = beat ? inBeat(beat, performer, share) : {};
  // The blow that fells it comes before it falls.
  const falling = hp === 0 && change.mood === 'hurt';
  return { ...STANDING, ...rest, ...(falling && AT_EASE), ...(gone && { alpha: 0 }), ...change };
}
