// How a Monster holds itself at one moment of a battle.
import { type Battle, type BattleResult, type BlowEvent, type Side, winnerOf } from '@monster-trainer/engine/trainer';
import { Easing } from '@tweenjs/tween.js';
import { arch, mix, part } from '../../../../stage/animation.ts';
import { type Pose, STANDING } from '../../../../stage/pixi/figure.ts';
import type { TrainerBeat } from '../display.ts';

const LUNGE = 0.55;

const tremble = (share: number, times: number): number => Math.sin(share * Math.PI * 2 * times) * (1 - share);
const trot = (share: number, steps: number): number => Math.abs(Math.sin(share * Math.PI * steps));

/** While the dice roll. Nothing here may depend on how they fall. */
function windUp({ type }: BlowEvent, share: number): Partial<Pose> {
  if (type === 'obedience' || type === 'triedCapture') return {};
  const crouch = part(share, 0.3, 0.8);
  const leap = type === 'attacked' ? Easing.Quadratic.In(part(share, 0.84, 1)) : 0;
  return {
    advance: mix(-0.06 * crouch, LUNGE, leap),
    lean: mix(-0.1 * crouch, 0.22, leap),
    squash: 0.08 * crouch * (1 - leap),
    lift: leap * 0.06,
    mood: type === 'triedEscape' ? 'idle' : 'fierce',
  };
}

function acting(event: BlowEvent, share: number): Partial<Pose> {
  switch (event.type) {
    case 'attacked': {
      const out = 1 - Easing.Cubic.Out(part(share, 0.12, 1));
      return { advance: LUNGE * out, lean: 0.22 * out, lift: 0.06 * out, mood: 'fierce' };
    }
    case 'usedSpecial':
      return { lift: arch(part(share, 0, 0.4)) * 0.14, squash: -arch(part(share, 0, 0.4)) * 0.1, mood: 'fierce' };
    case 'outflanked': {
      const run = arch(Easing.Quadratic.InOut(share));
      if (!event.won)
        return { advance: run * 0.4, lean: tremble(share, 2) * 0.3, mood: share > 0.5 ? 'hurt' : 'fierce' };
      const lift = arch(part(run, 0.1, 1)) * 0.42;
      return { advance: run * 1.32, lift, scale: 1 - run * 0.2, turnedAway: run > 0.8, mood: 'fierce' };
    }
    case 'triedEscape': {
      const lift = trot(share, 5) * 0.07;
      if (event.won) return { advance: -0.55 * share ** 2, lift, alpha: 1 - part(share, 0.6, 1), turnedAway: true };
      return { advance: -0.25 * arch(share), lift, turnedAway: share < 0.55, mood: share < 0.55 ? 'idle' : 'hurt' };
    }
    case 'obedience':
      return event.obeyed ? {} : { turnedAway: true, lean: tremble(share, 3) * 0.12, squash: 0.05, mood: 'blink' };
    case 'triedCapture':
      return {};
  }
}

function suffering(event: BlowEvent, share: number, fainted: boolean): Partial<Pose> {
  switch (event.type) {
    case 'attacked': {
      const knock = arch(Easing.Cubic.Out(share));
      if (event.damage === 0) return { advance: -0.03 * knock, squash: 0.08 * knock, mood: 'fierce' };
      if (!fainted)
        return { advance: -0.14 * knock, lean: -0.25 * knock, squash: tremble(share, 2) * 0.1, mood: 'hurt' };
      const mood = share < 0.7 ? 'hurt' : 'fainted';
      return { advance: -0.16 * arch(share), lift: arch(part(share, 0, 0.7)) * 0.25, lean: -0.7 * arch(share), mood };
    }
    case 'usedSpecial': {
      if (event.dice === 0 || share < 0.2) return {};
      const mood = event.special === 'provoking' ? 'fierce' : 'hurt';
      return { advance: tremble(share, 7) * 0.04, squash: tremble(share, 3) * 0.08, mood };
    }
    case 'triedCapture': {
      const struggle = part(share, 0.4, 1);
      if (struggle === 0) return {};
      const lift = event.won || fainted ? 0 : arch(part(share, 0.65, 1)) * 0.16;
      return { lean: tremble(struggle, 3) * 0.2, lift, ...(!fainted && { mood: event.won ? 'hurt' : 'fierce' }) };
    }
    case 'outflanked':
      return { turnedAway: event.won && share > 0.4 && share < 0.8 };
    case 'triedEscape':
    case 'obedience':
      return {};
  }
}

/** `share` runs through the closing banner, and is 1 afterwards. */
function closing(battle: Battle, ending: BattleResult, side: Side, share: number): Partial<Pose> {
  if (ending.how === 'escaped' && ending.side === side) return { alpha: 0 };
  if (ending.how === 'caught' && side === 'away') {
    const hauled = Easing.Quadratic.InOut(part(share, 0.1, 0.7));
    return { advance: hauled * 0.5, scale: mix(1, 0.62, hauled), lift: trot(hauled, 3) * 0.05 };
  }
  if (winnerOf(battle, ending) === side) return { lift: trot(part(share, 0, 0.8), 3) * 0.13 };
  return { squash: battle[side].monster.health === 0 ? share * 0.08 : 0 };
}

export function poseOf(
  battle: Battle,
  ending: BattleResult | null,
  side: Side,
  beat: TrainerBeat | null,
  share: number,
): Pose {
  const fainted = battle[side].monster.health === 0;
  const rest: Pose = { ...STANDING, mood: fainted ? 'fainted' : 'idle' };
  const event = beat?.event;
  if (ending) return { ...rest, ...closing(battle, ending, side, event?.type === 'battleEnded' ? share : 1) };
  if (!beat || !event) return rest;
  if (event.type === 'battleBegan') {
    if (beat.phase === 'result')
      return side === battle.first ? { ...rest, lift: arch(share) * 0.14, mood: 'fierce' } : rest;
    const come = Easing.Quadratic.Out(part(share, 0, 0.55));
    return { ...rest, advance: -0.4 * (1 - come), lift: trot(come, 3) * 0.1, alpha: part(come, 0, 0.4) };
  }
  if (!('side' in event)) return rest;
  if (beat.phase === 'roll') return event.side === side ? { ...rest, ...windUp(event, share) } : rest;
  return { ...rest, ...(event.side === side ? acting(event, share) : suffering(event, share, fainted)) };
}
