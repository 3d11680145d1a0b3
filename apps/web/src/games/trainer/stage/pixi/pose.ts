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
import { AT_EASE, blend, type Pose, STANDING } from '../../../../stage/acting/pose.ts';
import { arch, mix, part } from '../../../../stage/animation.ts';
import { isRefusal, movesInPlay, type TrainerBeat, type TrainerDisplay, WELCOME } from '../display.ts';

const LUNGE = 0.6;

/** How a Monster stands when it is set on a move. This is the pose of a tell. */
const STANCES: Record<BattleAction, (plan: Plan) => Partial<Pose>> = {
  attack: () => ({ advance: 0.03, lean: 0.17, arms: 0.6, forelegs: 0.4, wings: 0.3, tail: 0.4, mood: 'fierce' }),
  guard,
  outflank: () => ({ lift: 0.09, lean: 0.1, forelegs: 0.6, hindlegs: -0.6, arms: -0.5, wings: -0.3, run: 0.25 }),
  specialAttack: rear,
  capture: () => ({ advance: -0.05, head: 0.15, wag: 0.15 }),
  escape: () => ({ advance: -0.05, lean: -0.1, tail: -0.4, run: 0.3, turnedAway: true }),
};

const SULKING: Partial<Pose> = { turnedAway: true, squash: 0.05, head: -0.35, tail: -0.4, mood: 'blink' };

export const isLegend = ({ kind, away }: Battle): boolean => kind === 'wild' && away.monster.legendary;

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
function windUp({ type }: BlowEvent, plan: Plan, share: number): Partial<Pose> {
  if (type === 'obedience') return { lean: Math.sin(share * 40) * 0.05, squash: -0.06, wag: 0.4, mood: 'fierce' };
  if (type !== 'attacked' && type !== 'countered') return {};
  return attack(plan, acrossContact(false, share), LUNGE);
}

function acting(event: BlowEvent, plan: Plan, share: number): Partial<Pose> {
  switch (event.type) {
    case 'attacked':
    case 'countered':
      return attack(plan, acrossContact(true, share), LUNGE);
    case 'wearied':
      return { squash: 0.15 + 0.1 * arch(share), head: 0.5 * arch(share), wings: -0.4, tail: -0.4, mood: 'blink' };
    case 'thrashed':
      return {
        lean: tremble(share, 3) * 0.35,
        lift: trot(share, 2) * 0.06,
        run: 0.8,
        wag: 0.6,
        flutter: 0.6,
        mood: 'hurt',
      };
    case 'usedSpecial':
      return cast(plan, mix(0.28, 1, share));
    case 'outflanked': {
      const run = arch(Easing.Quadratic.InOut(share));
      if (!event.won)
        return { advance: run * 0.4, run: 0.8, lean: tremble(share, 2) * 0.3, mood: share > 0.5 ? 'hurt' : 'fierce' };
      const lift = arch(part(run, 0.1, 1)) * 0.42;
      return {
        advance: run * 1.32,
        lift,
        scale: 1 - run * 0.2,
        flutter: 0.6,
        blur: run * 0.5,
        turnedAway: run > 0.8,
        mood: 'fierce',
      };
    }
    case 'triedEscape': {
      const running = travel(plan, share, 4);
      if (event.won)
        return { ...running, advance: -0.55 * share ** 2, alpha: 1 - part(share, 0.6, 1), turnedAway: true };
      return {
        ...running,
        advance: -0.25 * arch(share),
        turnedAway: share < 0.55,
        mood: share < 0.55 ? 'idle' : 'hurt',
      };
    }
    case 'obedience':
      if (event.obeyed) return { ...rear(plan, arch(share)), scale: 1 + arch(share) * 0.14 };
      return { ...SULKING, lean: tremble(share, 3) * 0.12 };
    case 'triedCapture':
      return {};
  }
}

function suffering(event: BlowEvent, plan: Plan, share: number, fainted: boolean): Partial<Pose> {
  const struck = (fainted ? faint : flinch)(plan, share);
  const knock = arch(Easing.Cubic.Out(share));
  switch (event.type) {
    case 'attacked':
      if (event.guarded && !fainted) return { ...guard(plan, 1 + 0.3 * knock), advance: -0.03 - 0.06 * knock };
      return event.damage > 0
        ? struck
        : { advance: -0.1 * knock, lift: 0.1 * knock, forelegs: 0.6 * knock, wings: 0.5 * knock };
    case 'countered':
      return struck;
    case 'usedSpecial': {
      if (fainted) return struck;
      if (event.dice + event.damage === 0 || share < 0.2) return {};
      if (event.special === 'skinning') return flinch(plan, part(share, 0.2, 1));
      const mood = event.special === 'provoking' ? 'fierce' : 'hurt';
      const struggle =
        event.special === 'stunning' ? { arms: 1, wings: 0.6, tail: 0.7 } : { run: 0.7, wag: 0.5, flutter: 0.5 };
      return { ...struggle, advance: tremble(share, 7) * 0.04, squash: tremble(share, 3) * 0.08, mood };
    }
    case 'triedCapture': {
      const struggle = part(share, 0.4, 1);
      if (struggle === 0) return {};
      const lift = event.won || fainted ? 0 : arch(part(share, 0.65, 1)) * 0.16;
      if (fainted) return { lean: tremble(struggle, 3) * 0.2 };
      return { lean: tremble(struggle, 3) * 0.2, lift, run: 0.7, flutter: 0.5, mood: event.won ? 'hurt' : 'fierce' };
    }
    case 'outflanked': {
      if (!event.won) return {};
      const bump = arch(part(share, 0.45, 1));
      if (share < 0.45) return { ...AT_EASE, head: -0.5 * arch(share / 0.45), mood: 'idle' };
      return fainted
        ? faint(plan, part(share, 0.45, 1))
        : { tail: 0.7 * bump, advance: 0.1 * bump, lean: 0.3 * bump, mood: 'hurt' };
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
  const plan = battle[side].monster.type;
  if (ending.how === 'escaped' && ending.side === side) return { alpha: 0 };
  if (ending.how === 'outscored' && ending.side === side)
    return { squash: 0.1 * share, head: 0.4 * share, tail: -0.4 * share, wings: -0.4 * share, mood: 'hurt' };
  if (ending.how === 'caught') {
    const joy = cheer(plan, part(share, WELCOME, 1));
    if (side === 'home') return joy;
    const hauled = Easing.Quadratic.InOut(part(share, 0, WELCOME));
    return share < WELCOME ? { advance: hauled * 0.3, lift: trot(hauled, 2) * 0.05 } : { ...joy, advance: 0.3 };
  }
  return winnerOf(battle, ending) === side ? cheer(plan, share) : {};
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
  const plan = battle[side].monster.type;
  const held = stance ? STANCES[stance](plan) : movesInPlay(display) && !fainted ? SULKING : {};
  const rest: Pose = { ...STANDING, ...(fainted ? faint(plan, 1) : held) };
  const event = beat?.event;
  if (display.ending)
    return { ...rest, ...closing(battle, display.ending, side, event?.type === 'battleEnded' ? share : 1) };
  if (!beat || !event) return rest;
  if (event.type === 'battleBegan' && side === 'away' && isLegend(battle))
    return { ...rest, ...descent(beat.phase === 'roll' ? 0 : share) };
  if (event.type === 'battleBegan' && beat.phase === 'result' && battle.kind === 'title')
    return { ...rest, ...rear(plan, arch(part(share, side === 'home' ? 0.2 : 0.4, 1))) };
  if (event.type === 'battleBegan' && beat.phase === 'roll') {
    const come = Easing.Quadratic.Out(part(share, 0, 0.85));
    return { ...rest, ...travel(plan, come, 3), advance: -0.4 * (1 - come), alpha: part(come, 0, 0.4) };
  }
  // Both snap into their stances together, as the two moves are shown.
  if (event.type === 'revealed')
    return { ...rest, ...blend({ squash: 0.16 }, rest, Easing.Back.Out(part(share, 0, 0.6))) };
  if (!isBlow(event)) return rest;
  if (beat.phase === 'roll') return event.side === side ? { ...rest, ...windUp(event, plan, share) } : rest;
  return { ...rest, ...(event.side === side ? acting(event, plan, share) : suffering(event, plan, share, fainted)) };
}
