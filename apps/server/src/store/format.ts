// Bringing what is stored up to date. The table's own shape has a format, and each game in it has a version.
import { FIRST_VERSION, latestVersion, type UpgradeChain, upgradeBetween } from '@monster-trainer/engine/core';
import { type GameRegistry, loadRegistry } from '../registry.ts';
import type { Table } from '../table/table.ts';
import type { StoredMove } from './records.ts';
import { TABLE_UPGRADES, type TableUpgrade } from './table-upgrades.ts';

/** By ruleset. A game that is not listed is at its first version. */
export type Versions = Record<string, number>;

/** The shape in which a snapshot or a move was written. */
export interface WrittenAs {
  format: number;
  versions: Versions;
}

/** What is stored is sound, but a later release wrote it. */
export class LaterRelease extends Error {}

type GameParts = Pick<Table, 'options' | 'pack'>;

const versionIn = (versions: Versions, ruleset: string): number => versions[ruleset] ?? FIRST_VERSION;

function sameVersions(one: Versions, other: Versions): boolean {
  for (const ruleset in one) if (one[ruleset] !== other[ruleset]) return false;
  for (const ruleset in other) if (!(ruleset in one)) return false;
  return true;
}

export class Formats {
  readonly latest: number;

  constructor(
    private readonly registry: GameRegistry,
    private readonly tableUpgrades: TableUpgrade[] = TABLE_UPGRADES,
  ) {
    this.latest = tableUpgrades.length + 1;
  }

  /** Those of the games that games.ts lists. */
  static async shipped(): Promise<Formats> {
    return new Formats(await loadRegistry());
  }

  /** The version in which this release writes a game. */
  versionOf(ruleset: string): number {
    return latestVersion(this.#chainOf(ruleset));
  }

  /** The same for each game that a table holds: its own, and any whose options its lobby has shelved. */
  versionsOf({ ruleset, shelved }: Table): Versions {
    const versions = { [ruleset]: this.versionOf(ruleset) };
    for (const id in shelved) versions[id] = this.versionOf(id);
    return versions;
  }

  /** Upgrades a table to the shape `to`, or else to the latest. */
  table(stored: Table, from: WrittenAs, to?: WrittenAs): Table {
    const steps = this.#tableSteps(from.format, to?.format);
    const table = steps.reduce(
      (older, step) => step.table?.(step.pure ? older : structuredClone(older)) ?? older,
      stored,
    );
    // Nearly every table is at these versions already, and then it keeps its identity.
    if (sameVersions(from.versions, to?.versions ?? this.versionsOf(table))) return table;
    const upgradeOf = (ruleset: string) => {
      const version = versionIn(from.versions, ruleset);
      // A move lists no version for a game whose shelved options it drops.
      return this.#gameUpgrade(ruleset, version, to && (to.versions[ruleset] ?? version));
    };
    const upgradeParts = <Parts extends GameParts>(ruleset: string, parts: Parts): Parts => {
      const upgrade = upgradeOf(ruleset);
      const pack = parts.pack && { ...parts.pack, content: upgrade.pack(parts.pack.content) };
      return { ...parts, options: upgrade.options(parts.options), pack };
    };
    const shelved = Object.entries(table.shelved).map(([id, parts]) => [id, upgradeParts(id, parts)] as const);
    const upgrade = upgradeOf(table.ruleset);
    // What would take a move back fits only the state that it was made for.
    const { undo: _, ...current } = table;
    return {
      ...upgradeParts(table.ruleset, current),
      state: table.state && upgrade.state(table.state),
      ...(table.state && upgrade.changesRules && { formerRules: true }),
      shelved: Object.fromEntries(shelved),
    };
  }

  /** Upgrades the notices and events of a move in a game of `ruleset`. Its change stays as it was written. */
  move(move: StoredMove, from: WrittenAs, ruleset: string): StoredMove {
    const steps = this.#tableSteps(from.format);
    const upgrade = this.eventUpgrade(ruleset, versionIn(from.versions, ruleset));
    return {
      ...move,
      notices: steps.reduce((older, step) => step.notices?.(structuredClone(older)) ?? older, move.notices),
      events: move.events.flatMap((told) => upgrade(told.event).map((event) => ({ ...told, event }))),
    };
  }

  eventUpgrade(ruleset: string, version: number) {
    return this.#gameUpgrade(ruleset, version).event;
  }

  check(format: number): void {
    if (!Number.isInteger(format) || format < 1) throw new Error(`There is no format ${format}`);
    if (format > this.latest) throw new LaterRelease(`This release reads formats up to ${this.latest}, not ${format}`);
  }

  #chainOf(ruleset: string): UpgradeChain {
    const game = this.registry.get(ruleset);
    return game?.upgrades ?? game?.mirror.upgrades ?? [];
  }

  #gameUpgrade(ruleset: string, from: number, to = this.versionOf(ruleset)) {
    const [latest, needed] = [this.versionOf(ruleset), Math.max(from, to)];
    if (needed > latest) throw new LaterRelease(`This release reads ${ruleset} up to version ${latest}, not ${needed}`);
    return upgradeBetween(this.#chainOf(ruleset), from, to);
  }

  #tableSteps(from: number, to = this.latest): TableUpgrade[] {
    this.check(from);
    this.check(to);
    if (to < from) throw new Error(`Format ${to} cannot follow format ${from}`);
    return this.tableUpgrades.slice(from - 1, to - 1);
  }
}
