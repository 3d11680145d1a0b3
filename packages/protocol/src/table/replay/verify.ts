// Verifying the dice: every roll whose secret has been revealed, worked out again from it.
import {
  type CommittedDice,
  committedDice,
  EPOCHS,
  isHiddenStream,
  type LoggedRoll,
  type Ruleset,
  type Shapes,
} from '@monster-trainer/engine/core';
import type { ReplayFrame } from './replay.ts';
import { latestSecret, type Span, spansOf } from './seals.ts';

export * from './seals.ts';
export * from './verdict.ts';

export interface Restore {
  move: number;
  seal: string;
  /** How many rolls were verified under its seal. */
  rolls: number;
  /**
   * Whether a seal that the verifier kept vouches for it. Anyone can add a restore to a file, with dice of their own.
   */
  witnessed: boolean;
}

export type DiceVerdict =
  /**
   * `through` is the last epoch verified, while the game goes on. The hidden streams wait for its end, as do the dice
   * shown in `withheld` moves. `posted` counts the rolls made in threads, which are not among `rolls`.
   */
  | {
      is: 'fair';
      rolls: number;
      dice: number;
      through?: number;
      withheld?: number;
      posted?: number;
      restores?: Restore[];
    }
  | { is: 'unfinished' | 'wrongSecret' | 'wrongSalts' }
  | { is: 'altered'; move: number; roll: LoggedRoll; expected: Pick<LoggedRoll, 'index' | 'faces'> }
  /** An event shows dice that its move did not roll. */
  | { is: 'misshown'; move: number; faces: number[] };

const same = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

function hasPlayersSalts<G extends Shapes>(frames: ReplayFrame<G>[], salts: string[]): boolean {
  const start = frames.find(({ table }) => table.phase !== 'lobby')?.table;
  return (
    !!start &&
    same(
      start.seating.flatMap((seat) => start.seats[seat]?.salt ?? []),
      salts,
    )
  );
}

/** The first dice shown that are not, in order, among those rolled. */
function misshown<G extends Shapes>(
  { events, rolls }: ReplayFrame<G>,
  rules: Pick<Ruleset<G>, 'rollsIn'>,
): number[] | null {
  let next = 0;
  try {
    for (const { faces, sides = 6 } of events.flatMap((event) => rules.rollsIn(event))) {
      if (faces.length === 0) continue;
      next = rolls.findIndex((roll, at) => at >= next && roll.sides === sides && same(roll.faces, faces)) + 1;
      if (next === 0) return [...faces];
    }
    return null;
  } catch {
    // An event too mangled to show any dice at all.
    return [];
  }
}

const spanAt = (spans: Span[], move: number): Span | undefined => spans.findLast(({ from }) => from <= move);

/** Whether each frame shows the seal of its span, and only that span's secrets. */
function keepsTo<G extends Shapes>(spans: Span[], frames: ReplayFrame<G>[]): boolean {
  const agrees = ({ table: { commitment, revealed } }: ReplayFrame<G>, move: number) => {
    const span = spanAt(spans, move);
    return (
      commitment === span?.seal &&
      (!revealed || revealed.secret === span.secrets[revealed.epoch]) &&
      epochOf(frames, move + 1) >= epochOf(frames, move)
    );
  };
  return frames.every(agrees);
}

/** A move rolls in the epoch after the last one revealed before it. */
const epochOf = <G extends Shapes>(frames: ReplayFrame<G>[], move: number): number =>
  (frames[move - 1]?.table.revealed?.epoch ?? 0) + 1;

/** Makes a logged roll again, and says so if it falls otherwise. */
function altered(dice: CommittedDice, move: number, roll: LoggedRoll): DiceVerdict | null {
  const index = dice.counters[roll.stream] ?? 0;
  const faces = dice.roll(roll.stream, roll.faces.length, roll.sides);
  return index === roll.index && same(faces, roll.faces)
    ? null
    : { is: 'altered', move, roll, expected: { index, faces } };
}

/**
 * `promised` is the seal that the verifier kept, and `lastSeen` the latest that they were shown. Without them, the
 * file's own are used.
 */
export function verifyDice<G extends Shapes>(
  frames: ReplayFrame<G>[],
  rules: Pick<Ruleset<G>, 'rollsIn'>,
  promised?: string,
  lastSeen?: string,
): DiceVerdict {
  const last = frames.at(-1)?.table;
  const latest = last && latestSecret(last);
  if (!last || !latest) return { is: 'unfinished' };
  const spans = spansOf(last);
  if (!spans || !keepsTo(spans, frames)) return { is: 'wrongSecret' };
  if (promised !== undefined && !spans.some(({ seal }) => seal === promised)) return { is: 'wrongSecret' };
  const { salts } = last;
  if (!hasPlayersSalts(frames, salts)) return { is: 'wrongSalts' };
  const seen = spans.findLastIndex(({ seal }) => seal === promised || seal === lastSeen);
  const restores = spans.slice(1).map(({ from, seal }, at) => ({ move: from, seal, rolls: 0, witnessed: at < seen }));
  const tally = { rolls: 0, dice: 0 };
  let withheld = 0;
  let counters: Record<string, number> = {};
  for (const [move, frame] of frames.entries()) {
    const epoch = epochOf(frames, move);
    if (!last.secret && epoch > latest.epoch) break;
    const { [epoch]: secret, [EPOCHS]: root } = spanAt(spans, move)?.secrets ?? [];
    if (!secret) return { is: 'wrongSecret' };
    const dice = committedDice({ secret, salts, root }, counters);
    for (const roll of frame.rolls) {
      if (isHiddenStream(roll.stream) && !root) return { is: 'wrongSecret' };
      const fault = altered(dice, move, roll);
      if (fault) return fault;
      tally.rolls++;
      tally.dice += roll.faces.length;
    }
    counters = dice.counters;
    const restore = restores.findLast((made) => made.move <= move);
    if (restore) restore.rolls += frame.rolls.length;
    const waits = frame.withheld && !last.secret && last.phase !== 'over';
    const faces = waits ? null : misshown(frame, rules);
    if (faces) return { is: 'misshown', move, faces };
    if (waits) withheld++;
  }
  let posted = 0;
  let postCounters: Record<string, number> = {};
  for (const [move, { postRolls }] of frames.entries()) {
    if (!postRolls) continue;
    // They came after their move, and so in the epoch of the next.
    const secret = spanAt(spans, move)?.secrets[epochOf(frames, move + 1)];
    if (!secret) return { is: 'wrongSecret' };
    const dice = committedDice({ secret, salts }, postCounters);
    for (const roll of postRolls) {
      const fault = altered(dice, move, roll);
      if (fault) return fault;
    }
    postCounters = dice.counters;
    posted += postRolls.length;
  }
  return {
    is: 'fair',
    ...tally,
    ...(!last.secret && { through: latest.epoch }),
    ...(posted > 0 && { posted }),
    ...(withheld > 0 && { withheld }),
    ...(restores.length > 0 && { restores }),
  };
}
