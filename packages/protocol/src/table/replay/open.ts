// Opening a replay, which may be a file that anyone could have edited.

import { FIRST_VERSION, latestVersion, type Shapes, upgradeBetween } from '@monster-trainer/engine/core';
import * as z from 'zod/mini';
import { LIMITS } from '../limits.ts';
import type { RoomMirror } from '../schema/room.ts';
import { NOBODY_PRESENT, type TableView } from '../table.ts';
import { isPostStream } from '../threads.ts';
import { patched } from './patch.ts';
import { REPLAY_FORMAT, REPLAY_KIND, type ReplayFrame, type ReplayMove } from './replay.ts';

/** Its message is a sentence for whoever chose the file. */
export class BadReplay extends Error {}

const LATER_RELEASE = 'This replay was made by a later release of Monster Trainer.';

const path = z.string().check(z.startsWith('/'));
const typed = z.array(z.looseObject({ type: z.string() }));

const roll = z.object({
  stream: z.string(),
  index: z.int(),
  sides: z.int().check(z.gte(1), z.lte(2 ** 32)),
  faces: z.array(z.int()),
});

const move = z.object({
  at: z.number(),
  notices: typed,
  events: typed,
  rolls: z.array(roll),
  postRolls: z.optional(z.array(roll.check(z.refine(({ stream }) => isPostStream(stream))))),
  withheld: z.optional(z.literal(true)),
  change: z.array(
    z.union([
      z.object({ op: z.enum(['add', 'replace']), path, value: z.unknown() }),
      z.object({ op: z.literal('remove'), path }),
    ]),
  ),
});

const file = z.object({
  kind: z.literal(REPLAY_KIND),
  format: z.int().check(z.gte(1)),
  version: z.optional(z.int().check(z.gte(FIRST_VERSION))),
  moves: z.array(z.unknown()).check(z.minLength(1)),
});

export function checkReplaySize(bytes: number): void {
  if (bytes > LIMITS.replayBytes) throw new BadReplay(`A replay may be at most ${LIMITS.replayBytes / 2 ** 20} MB.`);
}

function parseFile(text: string): z.infer<typeof file> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new BadReplay('This is not a replay: it is not JSON saved as UTF-8, or it has been cut short.');
  }
  const { data } = file.safeParse(json);
  if (!data) throw new BadReplay('This is not a Monster Trainer replay.');
  if (data.format > REPLAY_FORMAT) throw new BadReplay(LATER_RELEASE);
  return data;
}

/**
 * The id of the ruleset that a replay ends in, which says what mirror opens it. A lobby may have begun as another's.
 */
function rulesetIn(moves: unknown[]): string {
  const named = z.object({ path: z.literal('/ruleset'), value: z.string() });
  const changes = z.object({ change: z.array(z.unknown()) });
  const last = moves
    .flatMap((raw) => changes.safeParse(raw).data?.change ?? [])
    .findLast((change) => Reflect.get(Object(change), 'path') === '/ruleset');
  const { data } = named.safeParse(last);
  if (!data) throw new BadReplay('This replay is damaged at move 0.');
  return data.value;
}

export const rulesetOfReplay = (text: string): string => rulesetIn(parseFile(text).moves);

/** Remembers its last answer, so that a part which a move left alone is still the same object once it is upgraded. */
function rememberLast(upgrade: (older: object) => object): (older: object) => object {
  let last: { older: object; newer: object } | undefined;
  return (older) => {
    if (last?.older !== older) last = { older, newer: upgrade(older) };
    return last.newer;
  };
}

/** Brings a frame from the file's version of the game to the latest. */
function frameUpgrader<G extends Shapes>({ ruleset, upgrades }: RoomMirror<G>, version: number) {
  if (version > latestVersion(upgrades)) throw new BadReplay(LATER_RELEASE);
  const upgrade = upgradeBetween(upgrades, version);
  const [options, open] = [rememberLast(upgrade.options), rememberLast(upgrade.open)];
  return (frame: ReplayFrame<G>): ReplayFrame<G> => {
    const { table, events } = frame;
    if (table.ruleset !== ruleset) return frame;
    const game = table.game && open(table.game);
    return {
      ...frame,
      events: events.flatMap(upgrade.event),
      table: {
        ...table,
        options: options(table.options),
        game,
        ...(game && upgrade.changesRules && { formerRules: true }),
      },
    };
  };
}

/** The table after each move, in the game's latest version. No rule is run, so a replay outlives any change to them. */
export function openReplay<G extends Shapes>(text: string, mirror: RoomMirror<G>): ReplayFrame<G>[] {
  const { moves, version = FIRST_VERSION } = parseFile(text);
  if (rulesetIn(moves) !== mirror.ruleset) throw new BadReplay('This is the replay of another game.');
  const upgradeFrame = frameUpgrader(mirror, version);
  // Each change applies to the table as the file has it, and not to the upgraded one.
  let written: object = {};
  let before: Partial<TableView<G>> = {};
  const frames = moves.map((raw, number) => {
    try {
      const parsed = move.parse(raw) as ReplayMove<G>;
      const stored = patched<TableView<G>>(written, parsed.change);
      const frame = upgradeFrame({ ...parsed, table: stored });
      const { table } = frame;
      const foreign = table.ruleset !== mirror.ruleset;
      // Another game's options are never shown, so they need no check.
      const checked = {
        table: { ...(before.ruleset === table.ruleset && before), ...(foreign && { options: table.options }) },
      };
      if (
        table.move !== number ||
        (foreign && table.game) ||
        !mirror.fits({ table, presence: NOBODY_PRESENT }, checked)
      )
        throw new Error('Misshapen');
      [written, before] = [stored, table];
      return frame;
    } catch (cause) {
      throw new BadReplay(`This replay is damaged at move ${number}.`, { cause });
    }
  });
  return inOneGame(frames, mirror.ruleset);
}

/** While its lobby was set to another game, a table is shown with the options that it came to have. */
function inOneGame<G extends Shapes>(frames: ReplayFrame<G>[], ruleset: string): ReplayFrame<G>[] {
  const options = frames.find(({ table }) => table.ruleset === ruleset)?.table.options;
  if (!options) throw new BadReplay('This replay is damaged at move 0.');
  return frames.map((frame) =>
    frame.table.ruleset === ruleset ? frame : { ...frame, table: { ...frame.table, ruleset, options } },
  );
}
