// The outside of a replay file, which anyone could have edited.
import { FIRST_VERSION } from '@monster-trainer/engine/core';
import * as z from 'zod/mini';
import { LIMITS } from '../limits.ts';
import { REPLAY_FORMAT, REPLAY_KIND } from './replay.ts';

/** Its message is a sentence for whoever chose the file. */
export class BadReplay extends Error {}

export const LATER_RELEASE = 'This replay was made by a later release of Monster Trainer.';

export const heading = z.object({
  kind: z.literal(REPLAY_KIND),
  format: z.int().check(z.gte(1)),
  version: z._default(z.int().check(z.gte(FIRST_VERSION)), FIRST_VERSION),
});

const file = z.extend(heading, { moves: z.array(z.unknown()).check(z.minLength(1)) });

export function checkReplaySize(bytes: number): void {
  if (bytes > LIMITS.replayBytes) throw new BadReplay(`A replay may be at most ${LIMITS.replayBytes / 2 ** 20} MB.`);
}

/** Undefined if the text is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The id of the ruleset that a replay ends in, which says what mirror opens it. A lobby may have begun as another's.
 */
function rulesetIn(moves: unknown[]): string {
  const last = moves.flatMap((move) => Object(move).change).findLast((operation) => operation?.path === '/ruleset');
  if (typeof last?.value !== 'string') throw new BadReplay('This replay is damaged at move 0.');
  return last.value;
}

/** Its moves are not yet checked. */
export function parseFile(text: string) {
  const json = jsonIn(text);
  if (json === undefined)
    throw new BadReplay('This is not a replay: it is not JSON saved as UTF-8, or it has been cut short.');
  const { data } = file.safeParse(json);
  if (!data) throw new BadReplay('This is not a Monster Trainer replay.');
  if (data.format > REPLAY_FORMAT) throw new BadReplay(LATER_RELEASE);
  return { ...data, ruleset: rulesetIn(data.moves) };
}

export const rulesetOfReplay = (text: string): string => parseFile(text).ruleset;
