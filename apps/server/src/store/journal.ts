// The journal: the events that have a chapter, kept apart so that reading a chapter never replays a move.
import { type Audience, FIRST_VERSION, REFEREE, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import type { JournalEntry, JournalPage, JournalQuery } from '@monster-trainer/protocol/table';
import { isIntact, rowChecksum } from './checksums.ts';
import { bytes, type Database, type Schema, textOf } from './database.ts';
import type { Formats } from './format.ts';
import { readable } from './readable.ts';
import type { Commit } from './records.ts';
import { DamagedGame } from './saves.ts';

/** A page runs on past this many entries only to finish a move. */
export const JOURNAL_PAGE = 500;
/** PostgreSQL refuses to compare an integer column with more. */
const MOST_INTEGER = 2 ** 31 - 1;

const audienceOf = (to: Audience): string => (to === 'all' ? to : ` ${to.join(' ')} `);

type Row = Schema['journal'];

const keyOf = (row: Omit<Row, 'event' | 'checksum'>) => [
  row.code,
  row.move,
  row.position,
  row.chapter,
  row.at,
  row.audience,
  row.format,
  // Rows from before there were versions have the first, and were summed without it.
  ...(row.version === FIRST_VERSION ? [] : [row.version]),
];

export function journalRowsOf({ table, move }: Pick<Commit, 'table' | 'move'>, formats: Formats): Row[] {
  const common = {
    code: table.code,
    move: move.number,
    format: formats.latest,
    version: formats.versionOf(table.ruleset),
  };
  return move.events.flatMap(({ to, event: told, chapter }, position) => {
    if (chapter === undefined) return [];
    const row = { ...common, position, chapter, at: move.at, audience: audienceOf(to) };
    const event = JSON.stringify(told);
    return { ...row, event, checksum: rowChecksum(keyOf(row), event) };
  });
}

/** The first and last moves that a query can reach, found by the index of chapters so that no others are read. */
async function movesOf(db: Database, code: string, query: JournalQuery) {
  const from = Math.min(query.from ?? 0, MOST_INTEGER);
  const to = Math.min(query.to ?? MOST_INTEGER, MOST_INTEGER);
  const start = Math.min((query.after ?? -1) + 1, MOST_INTEGER);
  const chapters = db
    .selectFrom('journal')
    .select('move')
    .where('code', '=', code)
    .where('chapter', '>=', from)
    .where('chapter', '<=', to)
    .limit(1);
  const first = await chapters.orderBy('chapter').orderBy('move').executeTakeFirst();
  const last = await chapters.orderBy('chapter', 'desc').orderBy('move', 'desc').executeTakeFirst();
  return first && last && { from, to, first: Math.max(first.move, start), last: last.move };
}

async function rulesetOf(db: Database, code: string): Promise<string> {
  const games = await db.selectFrom('games').select(bytes('summary')).where('code', '=', code).execute();
  const [ruleset] = readable(games, ({ summary }): unknown => JSON.parse(textOf(summary)).ruleset);
  if (typeof ruleset !== 'string') throw new DamagedGame(`The summary of game ${code} is damaged`);
  return ruleset;
}

export async function readJournal(
  db: Database,
  formats: Formats,
  code: string,
  viewer: SeatId | null,
  query: JournalQuery,
): Promise<JournalPage<Shapes>> {
  const span = await movesOf(db, code, query);
  if (!span) return { entries: [], more: false };
  const heard = (first: number, last: number) =>
    db
      .selectFrom('journal')
      .where('code', '=', code)
      .where('move', '>=', first)
      .where('move', '<=', last)
      .where('chapter', '>=', span.from)
      .where('chapter', '<=', span.to)
      .$if(viewer !== REFEREE, (all) =>
        all.where(({ eb, or }) =>
          or([eb('audience', '=', 'all'), ...(viewer ? [eb('audience', 'like', `% ${viewer} %`)] : [])]),
        ),
      )
      .orderBy('move')
      .orderBy('position');
  const cut = await heard(span.first, span.last)
    .select('move')
    .limit(1)
    .offset(JOURNAL_PAGE - 1)
    .executeTakeFirst();
  const rows = await heard(span.first, cut?.move ?? span.last)
    .select(['move', 'position', 'at', 'chapter', 'format', 'version', 'checksum', bytes('audience'), bytes('event')])
    .execute();
  const next =
    cut &&
    (await heard(cut.move + 1, span.last)
      .select('move')
      .limit(1)
      .executeTakeFirst());
  // A row that has changed may be for other eyes than it now says.
  const sound = readable(rows, (stored) => {
    const row = { ...stored, code, audience: textOf(stored.audience), event: textOf(stored.event) };
    if (!isIntact(row.checksum, keyOf(row), row.event)) throw new Error('The entry has changed');
    return row;
  });
  const ruleset = await rulesetOf(db, code);
  // Outside `readable`, so that a later release's entry is refused instead of being left out.
  const upgradable = sound.map((row) => {
    formats.check(row.format);
    return { ...row, upgrade: formats.eventUpgrade(ruleset, row.version) };
  });
  const entries = readable(upgradable, ({ move, at, chapter, audience, event, upgrade }): JournalEntry<Shapes>[] =>
    upgrade(JSON.parse(event)).map((latest) => ({ move, at, chapter, own: audience !== 'all', event: latest })),
  );
  return { entries: entries.flat(), more: next !== undefined };
}
