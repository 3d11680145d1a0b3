// How a Monster holds itself at one moment of a battle.
import {
  type Battle,
  type BattleAction,
  type BattleResult,
  type BlowEvent,
  type Event,
  type Side,
  winnerOf,
} from '@monster-trainer/engine/trainer';
import { Easing } from '@tweenjs/tween.js';
import { arch, mix, part } from '../../../../stage/animation.ts';
import { type Pose, STANDING } from '../../../../stage/pixi/figure.ts';
import { isRefusal, movesInPlay, type TrainerBeat, type TrainerDisplay } from '../display.ts';
import { LEAP_MS } from '../timing.ts';

const LUNGE = 0.6;

/** How a Monster stands when it is set on a move. This is the pose of a tell. */
const STANCES: Record<BattleAction, Partial<Pose>> = {
  attack: { advance: 0.03, lean: 0.17, squash: -0.03, mood: 'fierce' },
  guard: { advance: -0.03, lean: -0.07, squash: 0.15 },
  outflank: { lift: 0.09, lean: 0.1, squash: 0.05 },
  specialAttack: { lean: -0.2, squash: -0.1, mood: 'fierce' },
  capture: { advance: -0.05 },
  escape: { advance: -0.05, lean: -0.1, turnedAway: true },
};

const SULKING: Partial<Pose> = { turnedAway: true, squash: 0.05, mood: 'blink' };

const tremble = (share: number, times: number): number => Math.sin(share * Math.PI * 2 * times) * (1 - share);
const trot = (share: number, steps: number): number => Math.abs(Math.sin(share * Math.PI * steps));

export const isBlow = (event: Event): event is BlowEvent => 'foe' in event && 'side' in event;

const hasRefused = ({ dice }: TrainerDisplay, side: Side): boolean =>
  dice.some((row) => row.revealed && isRefusal(row) && isBlow(row.event) && row.event.side === side);

/** The move that a side is making, or between rounds the one that it gives away. */
export function stanceOf(display: TrainerDisplay, battle: Battle, side: Side): BattleAction | null {
  const moves = movesInPlay(display);
  if (display.ending || battle[side].monster.health === 0) return null;
  if (moves) return hasRefused(display, side) ? null : moves.plays[side].type;
  return side === 'away' && !display.beat ? battle.tell : null;
}

/** While the dice roll. Nothing here may depend on how they fall. */
function windUp({ type }: BlowEvent, share: number, ms: number): Partial<Pose> {
  if (type === 'obedience') return { lean: Math.sin(share * 40) * 0.05, squash: -0.06, mood: 'fierce' };
  if (type !== 'attacked' && type !== 'countered') return {};
  const leap = Easing.Quadratic.In(part(share, Math.max(0, 1 - LEAP_MS / ms), 1));
  const crouch = ms > LEAP_MS * 2 ? part(share, 0.2, 0.7) : 0;
  const reach = type === 'attacked' ? LUNGE : LUNGE * 0.8;
  return {
    advance: mix(-0.06 * crouch, reach, leap),
    lean: mix(0.1, 0.22, leap),
    squash: 0.08 * crouch * (1 - leap),
    lift: type === 'attacked' ? leap * 0.06 : 0,
    mood: 'fierce',
  };
}

function acting(event: BlowEvent, share: number): Partial<Pose> {
  const out = 1 - Easing.Cubic.Out(part(share, 0.12, 1));
  switch (event.type) {
    case 'attacked':
      return { advance: LUNGE * out, lean: 0.22 * out, lift: 0.06 * out, mood: 'fierce' };
    case 'countered':
      return { advance: LUNGE * 0.8 * out, lean: 0.15 * out, mood: 'fierce' };
    case 'wearied':
      return { squash: 0.15 + 0.1 * arch(share), lean: 0.12 * arch(share), mood: 'blink' };
    case 'thrashed':
      return { lean: tremble(share, 3) * 0.35, lift: trot(share, 2) * 0.06, mood: 'hurt' };
    case 'usedSpecial':
      return { lift: arch(part(share, 0, 0.5)) * 0.14, lean: mix(-0.2, 0.12, part(share, 0, 0.25)), mood: 'fierce' };
    case 'outflanked': {
      const run = arch(Easing.Quadratic.InOut(share));
      if (!event.won)
        return { advance: run * 0.4, lean: tremble(share, 2) * 0.3, mood: share > 0.5 ? 'hurt' : 'fierce' };
      const lift = arch(part(run, 0.1, 1)) * 0.42;
      return { advance: run * 1.32, lift, scale: 1 - run * 0.2, turnedAway: run > 0.8, mood: 'fierce' };
    }
    case 'triedEscape': {
      const lift = trot(share, 4) * 0.07;
      if (event.won) return { advance: -0.55 * share ** 2, lift, alpha: 1 - part(share, 0.6, 1), turnedAway: true };
      return { advance: -0.25 * arch(share), lift, turnedAway: share < 0.55, mood: share < 0.55 ? 'idle' : 'hurt' };
    }
    case 'obedience':
      if (event.obeyed) return { scale: 1 + arch(share) * 0.14, lean: -0.2 * arch(share), mood: 'fierce' };
      return { ...SULKING, lean: tremble(share, 3) * 0.12 };
    case 'triedCapture':
      return {};
  }
}

function struck(share: number, fainted: boolean): Partial<Pose> {
  const knock = arch(Easing.Cubic.Out(share));
  if (!fainted) return { advance: -0.12 * knock, lean: -0.25 * knock, squash: tremble(share, 2) * 0.1, mood: 'hurt' };
  const mood = share < 0.7 ? 'hurt' : 'fainted';
  return { advance: -0.16 * arch(share), lift: arch(part(share, 0, 0.7)) * 0.25, lean: -0.7 * arch(share), mood };
}

function suffering(event: BlowEvent, share: number, fainted: boolean): Partial<Pose> {
  const knock = arch(Easing.Cubic.Out(share));
  switch (event.type) {
    case 'attacked':
      if (event.guarded && !fainted) return { advance: -0.03 - 0.06 * knock, squash: 0.15 + 0.08 * knock };
      return event.damage > 0 ? struck(share, fainted) : { advance: -0.1 * knock, lift: 0.1 * knock };
    case 'countered':
      return struck(share, fainted);
    case 'usedSpecial': {
      if (fainted) return struck(share, true);
      if (event.dice + event.damage === 0 || share < 0.2) return {};
      const mood = event.special === 'provoking' ? 'fierce' : 'hurt';
      return { advance: tremble(share, 7) * 0.04, squash: tremble(share, 3) * 0.08, mood };
    }
    case 'triedCapture': {
      const struggle = part(share, 0.4, 1);
      if (struggle === 0) return {};
      const lift = event.won || fainted ? 0 : arch(part(share, 0.65, 1)) * 0.16;
      return { lean: tremble(struggle, 3) * 0.2, lift, ...(!fainted && { mood: event.won ? 'hurt' : 'fierce' }) };
    }
    case 'outflanked': {
      if (!event.won) return {};
      const bump = arch(part(share, 0.45, 1));
      return share < 0.45 ? { mood: 'idle' } : { advance: 0.1 * bump, lean: 0.3 * bump, mood: 'hurt' };
    }
    case 'triedEscape':
    case 'thrashed':
    case 'wearied':
    case 'obedience':
      return {};
  }
}

/** `share` runs through the closing banner, and is 1 afterwards. */
function closing(battle: Battle, ending: BattleResult, side: Side, share: number): Partial<Pose> {
  if (ending.how === 'escaped' && ending.side === side) return { alpha: 0 };
  if (ending.how === 'outscored' && ending.side === side) return { squash: 0.1 * share, mood: 'hurt' };
  if (ending.how === 'caught' && side === 'away') {
    const hauled = Easing.Quadratic.InOut(part(share, 0.1, 0.7));
    return { advance: hauled * 0.5, scale: mix(1, 0.62, hauled), lift: trot(hauled, 3) * 0.05 };
  }
  if (winnerOf(battle, ending) === side) return { lift: trot(part(share, 0, 0.8), 3) * 0.13 };
  return { squash: battle[side].monster.health === 0 ? share * 0.08 : 0 };
}

/** `beat` is the display's own, or null where nothing may move. */
export function poseOf(
  display: TrainerDisplay,
  battle: Battle,
  side: Side,
  beat: TrainerBeat | null,
  share: number,
): Pose {
  const fainted = battle[side].monster.health === 0;
  const stance = stanceOf(display, battle, side);
  const held = stance ? STANCES[stance] : movesInPlay(display) && !fainted ? SULKING : {};
  const rest: Pose = { ...STANDING, mood: fainted ? 'fainted' : 'idle', ...held };
  const event = beat?.event;
  if (display.ending)
    return { ...rest, ...closing(battle, display.ending, side, event?.type === 'battleEnded' ? share : 1) };
  if (!beat || !event) return rest;
  if (event.type === 'battleBegan' && beat.phase === 'roll') {
    const come = Easing.Quadratic.Out(part(share, 0, 0.85));
    return { ...rest, advance: -0.4 * (1 - come), lift: trot(come, 3) * 0.1, alpha: part(come, 0, 0.4) };
  }
  if (event.type === 'revealed') return { ...rest, lift: rest.lift + arch(part(share, 0, 0.5)) * 0.05 };
  if (!isBlow(event)) return rest;
  if (beat.phase === 'roll') return event.side === side ? { ...rest, ...windUp(event, share, beat.ms) } : rest;
  return { ...rest, ...(event.side === side ? acting(event, share) : suffering(event, share, fainted)) };
}
