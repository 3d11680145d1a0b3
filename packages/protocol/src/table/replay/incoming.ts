// Reading a replay while it arrives. The server gives the heading a line, and then each move. A file that is laid out
// in any other way is read once the whole of it is there.
import * as z from 'zod/mini';
import { heading, jsonIn, parseFile } from './file.ts';
import { REPLAY_FORMAT } from './replay.ts';

export interface IncomingReplay {
  ruleset: string;
  version: number;
  /** What the file says of itself, for showing progress. */
  lastMove: number;
  /** For a `ReplayOpener`. It throws if the text stops early, so it ends only at the file's true end. */
  moves: Iterable<unknown> | AsyncIterable<unknown>;
  /** The text so far, in pieces. */
  text: string[];
}

const firstLine = z.extend(heading, {
  format: z.literal(REPLAY_FORMAT),
  ruleset: z.string(),
  lastMove: z.int().check(z.gte(0)),
  moves: z.tuple([]),
});

const CLOSING = ']}';

async function* linesOf(pieces: AsyncIterable<string>, kept: string[]): AsyncGenerator<string, undefined> {
  let begun = '';
  for await (const piece of pieces) {
    kept.push(piece);
    const lines = piece.split('\n');
    lines[0] = begun + lines[0];
    begun = lines.pop() ?? '';
    yield* lines;
  }
  yield begun;
}

/** Resolves as soon as it is known which game the replay is of. */
export async function readReplay(pieces: AsyncIterable<string>): Promise<IncomingReplay> {
  const text: string[] = [];
  const lines = linesOf(pieces, text);
  const nextLine = async () => ((await lines.next()).value ?? '').trimEnd();
  async function remainder(): Promise<string> {
    let rest = '';
    for await (const line of lines) rest += line;
    return rest.trim();
  }

  async function* moves() {
    let count = 0;
    let last = false;
    while (!last) {
      const line = await nextLine();
      const move = jsonIn(line.endsWith(',') ? line.slice(0, -1) : line);
      if (move === undefined) break;
      yield move;
      count++;
      last = !line.endsWith(',');
    }
    if ((await remainder()) !== CLOSING || !last) yield* parseFile(text.join('')).moves.slice(count);
  }

  const opening = await nextLine();
  const { data } = firstLine.safeParse(opening.endsWith('"moves":[') && jsonIn(opening + CLOSING));
  if (data) return { ...data, moves: moves(), text };
  await remainder();
  const whole = parseFile(text.join(''));
  return { ...whole, lastMove: whole.moves.length - 1, text };
}
