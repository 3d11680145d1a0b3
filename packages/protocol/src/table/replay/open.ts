// Opening a replay: checking each move, and working out the table that it led to.

import { latestVersion, type Shapes, upgradeBetween } from '@monster-trainer/engine/core';
import * as z from 'zod/mini';
import type { RoomMirror } from '../schema/room.ts';
import { NOBODY_PRESENT, type TableView } from '../table.ts';
import { isPostStream } from '../threads.ts';
import { BadReplay, LATER_RELEASE, parseFile } from './file.ts';
import { patched } from './patch.ts';
import type { ReplayFrame, ReplayMove } from './replay.ts';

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
  // `patched` checks each operation.
  change: z.array(z.unknown()),
});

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

const OTHER_GAME = 'This is the replay of another game.';

/** Opens a replay a move at a time. No rule is run, so a replay outlives any change to them. */
export class ReplayOpener<G extends Shapes> {
  /** The table after each move so far, in the game's latest version. */
  readonly frames: ReplayFrame<G>[] = [];
  readonly #mirror: RoomMirror<G>;
  readonly #upgrade: (frame: ReplayFrame<G>) => ReplayFrame<G>;
  /** Each change applies to the table as the file has it, and not to the upgraded one. */
  #written: object = {};
  #before: Partial<TableView<G>> = {};
  /** While its lobby was set to another game, a table is shown with the options that it came to have. */
  readonly #foreign: ReplayFrame<G>[] = [];

  constructor({ ruleset, version }: { ruleset: string; version: number }, mirror: RoomMirror<G>) {
    if (ruleset !== mirror.ruleset) throw new BadReplay(OTHER_GAME);
    this.#mirror = mirror;
    this.#upgrade = frameUpgrader(mirror, version);
  }

  add(raw: unknown): void {
    const frame = this.#frameOf(raw);
    const { ruleset, options } = frame.table;
    if (ruleset !== this.#mirror.ruleset) this.#foreign.push(frame);
    else
      for (const earlier of this.#foreign.splice(0))
        this.frames.push({ ...earlier, table: { ...earlier.table, ruleset, options } });
    if (this.#foreign.length === 0) this.frames.push(frame);
  }

  /** Call it after the last move. */
  finish(): ReplayFrame<G>[] {
    if (this.#foreign.length > 0) throw new BadReplay(OTHER_GAME);
    return this.frames;
  }

  #frameOf(raw: unknown): ReplayFrame<G> {
    const [mirror, before] = [this.#mirror, this.#before];
    const number = this.frames.length + this.#foreign.length;
    try {
      const parsed = move.parse(raw) as ReplayMove<G>;
      const stored = patched<TableView<G>>(this.#written, parsed.change);
      const frame = this.#upgrade({ ...parsed, table: stored });
      const { table } = frame;
      const foreign = table.ruleset !== mirror.ruleset;
      // Another game's options are never shown, so they need no check.
      const checked = foreign ? { options: table.options } : before.ruleset === table.ruleset ? before : {};
      if (
        table.move !== number ||
        (foreign && table.game) ||
        !mirror.fits({ table, presence: NOBODY_PRESENT }, { table: checked, presence: NOBODY_PRESENT })
      )
        throw new Error('Misshapen');
      [this.#written, this.#before] = [stored, table];
      return frame;
    } catch (cause) {
      throw new BadReplay(`This replay is damaged at move ${number}.`, { cause });
    }
  }
}

/** Each move with the table that it led to, in the game's latest version. */
export function openReplay<G extends Shapes>(text: string, mirror: RoomMirror<G>): ReplayFrame<G>[] {
  const file = parseFile(text);
  const opener = new ReplayOpener(file, mirror);
  for (const raw of file.moves) opener.add(raw);
  return opener.finish();
}
