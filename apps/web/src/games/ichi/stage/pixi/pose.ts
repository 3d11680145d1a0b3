// How a legamon stands at each moment of a battle. Nothing here shows a result before its dice have landed.
import { type Almanac, activeOf, type Battle, type EventOf, type SideName } from '@monster-trainer/engine/ichi';
import { Easing } from '@tweenjs/tween.js';
import { arch, part } from '../../../../stage/animation.ts';
import { type Pose, STANDING } from '../../../../stage/pixi/figure.ts';
import type { CampaignBeat, CampaignDisplay } from '../display.ts';
import { isPhysical } from '../midway.ts';

/** The share of a roll after which an attack is let go. */
export const RELEASE = 0.76;

type Change = Partial<Pose>;

const recoil = (share: number): Change => {
  const force = (1 - share) ** 2;
  return {
    mood: 'hurt',
    advance: -0.16 * arch(share ** 0.5),
    lean: -0.3 * force,
    squash: 0.14 * force * Math.cos(share * 16),
  };
};

function inAttack(
  event: EventOf<'attacked'>,
  side: SideName,
  rolling: boolean,
  share: number,
  almanac: Almanac,
): Change {
  const clash = event.defence.is === 'clash';
  const attacking = event.by.side === side || clash;
  const reach = !attacking ? 0 : !isPhysical(almanac, event.move) ? 0.08 : clash ? 0.28 : 0.62;
  if (rolling) {
    if (!attacking) return {};
    const [wound, flung] = [part(share, 0, RELEASE), Easing.Quadratic.In(part(share, RELEASE, 1))];
    return {
      mood: 'fierce',
      advance: reach * flung - 0.08 * wound * (1 - flung),
      lean: 0.3 * flung - 0.14 * wound,
      squash: 0.08 * wound * (1 - flung),
    };
  }
  const back = 1 - Easing.Cubic.Out(part(share, 0.08, 0.8));
  if (event.hit?.on.side === side)
    return { ...recoil(share), ...(clash && { advance: reach * back - 0.16 * arch(share) }) };
  if (attacking) return { mood: 'fierce', advance: reach * back, lean: 0.16 * back, lift: reach * 0.14 * arch(back) };
  return { advance: -0.24 * arch(share ** 0.5), lift: 0.26 * arch(share ** 0.6), lean: -0.3 * arch(share) };
}

function inBeat({ event, phase }: CampaignBeat, side: SideName, share: number, almanac: Almanac): Change {
  const rolling = phase === 'roll';
  const hop = { lift: 0.09 * Math.abs(Math.sin(share * Math.PI * 2)) };
  switch (event.type) {
    case 'battleBegan':
      return {
        advance: -0.4 * (1 - Easing.Back.Out(part(share, 0, 0.45))),
        alpha: part(share, 0, 0.15),
        mood: share > 0.45 ? 'fierce' : 'idle',
      };
    case 'attacked':
      return inAttack(event, side, rolling, share, almanac);
    case 'usedMove':
      return event.by.side === side ? { mood: 'fierce', squash: rolling ? -0.06 * arch(share) : 0 } : {};
    case 'affected': {
      const { on, change } = event;
      if (on.side !== side) return {};
      const gains = change.is === 'weather' || ('amount' in change && change.amount > 0);
      return gains ? { mood: 'fierce', lift: 0.08 * arch(share) } : { mood: 'hurt', squash: 0.07 * arch(share) };
    }
    case 'woundUp':
      return event.by.side === side ? { mood: 'fierce', lean: -0.2 * arch(share), lift: 0.14 * arch(share) } : {};
    case 'breathed':
      return event.by.side === side ? { mood: 'blink', squash: -0.09 * Math.sin(share * Math.PI * 2) } : {};
    case 'suffered':
      return event.on.side === side && event.damage > 0
        ? { mood: 'hurt', lean: 0.08 * Math.sin(share * 26) * (1 - share) }
        : {};
    case 'shookOff':
      return event.on.side === side && rolling ? { lean: 0.07 * Math.sin(share * 20) } : {};
    case 'dosed':
      return event.on.side === side && !rolling ? hop : {};
    case 'sentOut':
      return event.by.side === side
        ? { scale: Easing.Back.Out(part(share, 0, 0.6)), lift: 0.2 * arch(part(share, 0, 0.6)) }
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
          ? { ...hop, mood: 'blink' }
          : { mood: 'fierce', turnedAway: true };
    case 'running':
      if (side !== 'home') return {};
      if (rolling) return { ...hop, turnedAway: true, advance: -0.12 * share };
      return event.away
        ? { turnedAway: true, advance: -0.12 - share * 0.3, alpha: 1 - share }
        : { advance: -0.12 * (1 - share) };
    case 'fainted':
      return event.on.side === side
        ? { lift: 0.12 * arch(part(share, 0, 0.4)), squash: 0.16 * arch(part(share, 0.4, 0.8)) }
        : {};
    case 'battleEnded':
      return event.result.winner === side || event.result.how === 'befriended' ? hop : {};
    default:
      return {};
  }
}

export function poseOf(
  display: CampaignDisplay,
  battle: Battle,
  side: SideName,
  beat: CampaignBeat | null,
  share: number,
  almanac: Almanac,
): Pose {
  const { hp, statuses } = activeOf(battle[side]);
  const gone = side === 'away' ? display.caughtIn !== null : display.ending?.how === 'ran';
  const mood = hp === 0 ? 'fainted' : statuses.includes('sleep') ? 'blink' : 'idle';
  return { ...STANDING, mood, ...(beat && inBeat(beat, side, share, almanac)), ...(gone && { alpha: 0 }) };
}
