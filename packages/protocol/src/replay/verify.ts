// Verifying the dice: every roll of a finished game, worked out again from the revealed secret.
import { commitmentOf, committedDice, type LoggedRoll, type Ruleset, type Shapes } from '@monster-trainer/engine/core';
import type { Frame } from './replay.ts';

export type DiceVerdict =
  | { is: 'fair'; rolls: number; dice: number }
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
    for (const { faces } of events.flatMap((event) => rules.rollsIn(event))) {
      if (faces.length === 0) continue;
      next = rolls.findIndex((roll, at) => at >= next && roll.sides === 6 && same(roll.faces, faces)) + 1;
      if (next === 0) return [...faces];
    }
    return null;
  } catch {
    // An event too mangled to show any dice at all.
    return [];
  }
}

/** `promised` is the hash that this browser saw before it gave its salt. Without it, the file's own is used. */
export function verifyDice<G extends Shapes>(
  frames: Frame<G>[],
  rules: Pick<Ruleset<G>, 'rollsIn'>,
  promised?: string,
): DiceVerdict {
  const { secret, salts = [] } = frames.at(-1)?.table ?? {};
  if (!secret) return { is: 'unfinished' };
  const hash = commitmentOf(secret);
  if ((promised ?? hash) !== hash || frames.some(({ table }) => table.commitment !== hash))
    return { is: 'wrongSecret' };
  if (!hasPlayersSalts(frames, salts)) return { is: 'wrongSalts' };
  const dice = committedDice({ secret, salts });
  for (const [move, frame] of frames.entries()) {
    for (const roll of frame.rolls) {
      const index = dice.counters[roll.stream] ?? 0;
      const faces = dice.roll(roll.stream, roll.faces.length, roll.sides);
      if (index !== roll.index || !same(faces, roll.faces))
        return { is: 'altered', move, roll, expected: { index, faces } };
    }
    const faces = misshown(frame, rules);
    if (faces) return { is: 'misshown', move, faces };
  }
  return { is: 'fair', rolls: dice.log.length, dice: dice.log.reduce((sum, { faces }) => sum + faces.length, 0) };
}

export function wordVerdict(verdict: DiceVerdict): string {
  switch (verdict.is) {
    case 'fair':
      return `All ${verdict.rolls} rolls (${verdict.dice} dice) follow from the secret that was sealed before the game.`;
    case 'unfinished':
      return 'The dice cannot be verified yet: their secret is revealed when the game ends.';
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
