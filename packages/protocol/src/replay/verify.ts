// Verifying the dice: every roll whose secret has been revealed, worked out again from it.
import {
  commitmentOf,
  committedDice,
  EPOCHS,
  HIDDEN_STREAM,
  type LoggedRoll,
  type Ruleset,
  type Shapes,
  secretOf,
} from '@monster-trainer/engine/core';
import type { Revealed, TableView } from '../table.ts';
import type { Frame } from './replay.ts';

export type DiceVerdict =
  /** `through` is the last epoch verified, while the game goes on. The hidden stream waits for its end. */
  | { is: 'fair'; rolls: number; dice: number; through?: number }
  | { is: 'unfinished' | 'wrongSecret' | 'wrongSalts' }
  | { is: 'altered'; move: number; roll: LoggedRoll; expected: Pick<LoggedRoll, 'index' | 'faces'> }
  /** An event shows dice that its move did not roll. */
  | { is: 'misshown'; move: number; faces: number[] };

const same = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

function hasPlayersSalts<G extends Shapes>(frames: Frame<G>[], salts: string[]): boolean {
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
function misshown<G extends Shapes>({ events, rolls }: Frame<G>, rules: Pick<Ruleset<G>, 'rollsIn'>): number[] | null {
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

/** The latest secret that a table shows. One that the seal is not the hash of can only be the root of a chain. */
function latestSecret({ secret, revealed, commitment }: TableView<Shapes>): Revealed | null {
  if (!secret) return revealed;
  return { epoch: commitmentOf(secret) === commitment ? 1 : EPOCHS, secret };
}

/** The seal, and then the secret of each epoch up to `latest`. Null if any frame shows one that is not among them. */
function chainOf<G extends Shapes>(frames: Frame<G>[], latest: Revealed): string[] | null {
  if (!Number.isInteger(latest.epoch) || latest.epoch < 1 || latest.epoch > EPOCHS) return null;
  const chain = Array.from({ length: latest.epoch + 1 }, (_, epoch) => secretOf(epoch, latest));
  const agrees = ({ table: { commitment, revealed } }: Frame<G>, move: number) =>
    commitment === chain[0] &&
    (!revealed || revealed.secret === chain[revealed.epoch]) &&
    epochOf(frames, move + 1) >= epochOf(frames, move);
  return frames.every(agrees) ? chain : null;
}

/** A move rolls in the epoch after the last one revealed before it. */
const epochOf = <G extends Shapes>(frames: Frame<G>[], move: number): number =>
  (frames[move - 1]?.table.revealed?.epoch ?? 0) + 1;

/** `promised` is the hash that this browser saw before it gave its salt. Without it, the file's own is used. */
export function verifyDice<G extends Shapes>(
  frames: Frame<G>[],
  rules: Pick<Ruleset<G>, 'rollsIn'>,
  promised?: string,
): DiceVerdict {
  const last = frames.at(-1)?.table;
  const latest = last && latestSecret(last);
  if (!last || !latest) return { is: 'unfinished' };
  const chain = chainOf(frames, latest);
  if (!chain || (promised ?? chain[0]) !== chain[0]) return { is: 'wrongSecret' };
  const { salts } = last;
  if (!hasPlayersSalts(frames, salts)) return { is: 'wrongSalts' };
  const root = chain[EPOCHS];
  const tally = { rolls: 0, dice: 0 };
  let counters: Record<string, number> = {};
  for (const [move, frame] of frames.entries()) {
    const secret = chain[epochOf(frames, move)];
    if (!secret && last.secret) return { is: 'wrongSecret' };
    if (!secret) break;
    const dice = committedDice({ secret, salts, root }, counters);
    for (const roll of frame.rolls) {
      if (roll.stream === HIDDEN_STREAM && !root) return { is: 'wrongSecret' };
      const index = dice.counters[roll.stream] ?? 0;
      const faces = dice.roll(roll.stream, roll.faces.length, roll.sides);
      if (index !== roll.index || !same(faces, roll.faces))
        return { is: 'altered', move, roll, expected: { index, faces } };
      tally.rolls++;
      tally.dice += faces.length;
    }
    counters = dice.counters;
    const faces = misshown(frame, rules);
    if (faces) return { is: 'misshown', move, faces };
  }
  return { is: 'fair', ...tally, ...(!last.secret && { through: latest.epoch }) };
}

/** The only game with epochs has one a year. */
export function wordVerdict(verdict: DiceVerdict): string {
  switch (verdict.is) {
    case 'fair': {
      const all = `All ${verdict.rolls} rolls (${verdict.dice} dice)`;
      const follow = 'follow from the secret that was sealed before the game.';
      if (!verdict.through) return `${all} ${follow}`;
      return `${all} up to the end of year ${verdict.through} ${follow} Later rolls can be verified when their year ends, and those of the hidden world when the campaign does.`;
    }
    case 'unfinished':
      return 'The dice cannot be verified yet: their secret is revealed when the game ends, or a year of a campaign does.';
    case 'wrongSecret':
      return 'The revealed secret is not the one that was sealed before the game.';
    case 'wrongSalts':
      return 'The salts mixed into the dice are not the ones that the players gave.';
    case 'altered': {
      const { move, roll, expected } = verdict;
      return `Move ${move} has an altered roll: roll ${roll.index} of stream ${roll.stream} shows ${roll.faces.join(' ')}, but the secret gives ${expected.faces.join(' ')} as its roll ${expected.index}.`;
    }
    case 'misshown':
      return `Move ${verdict.move} has an altered roll: it shows ${verdict.faces.join(' ') || 'dice'}, which it did not roll.`;
  }
}
