// Reading a stretch of a game's moves, whether they are still rows of their own or have been packed into blocks.
import { isSound, unpack } from './blocks.ts';
import { bytes, type Database } from './database.ts';
import { isSoundRow, type MoveRow } from './move-row.ts';
import { readable } from './readable.ts';

export async function looseRows(db: Database, code: string, from: number, to: number): Promise<MoveRow[]> {
  const rows = await db
    .selectFrom('moves')
    .select(['number', 'format', 'checksum', bytes('request'), bytes('body')])
    .where('code', '=', code)
    .where('number', '>=', from)
    .where('number', '<=', to)
    .orderBy('number')
    .execute();
  return rows.map((row) => ({ ...row, code }));
}

/** The blocks hold the moves up to `last`, and may reach beyond the stretch at either end. */
async function storedBetween(db: Database, code: string, from: number, to: number) {
  // The oldest rows may be packed at any moment, so blocks are read second, and a row is then in one or the other.
  const loose = await looseRows(db, code, from, to);
  const last = (loose[0]?.number ?? to + 1) - 1;
  if (last < from) return { blocks: [], last, loose };
  const ofGame = db.selectFrom('blocks').where('code', '=', code);
  const lastBlock = ofGame.select(({ fn }) => fn.min('last').as('last')).where('last', '>=', last);
  const blocks = await ofGame
    .select(['first', 'last', 'checksum', 'packed'])
    .where('last', '>=', from)
    .where(({ eb, fn, val }) => eb('last', '<=', fn.coalesce(lastBlock, val(last))))
    .orderBy('last')
    .execute();
  return { blocks: blocks.map((block) => ({ ...block, code })), last, loose };
}

/** In order. Those of a block that cannot be read are missing. */
export async function readMoveRows(db: Database, code: string, from: number, to: number): Promise<MoveRow[]> {
  const { blocks, last, loose } = await storedBetween(db, code, from, to);
  const packed = readable(blocks, unpack).flat();
  return [...packed.filter(({ number }) => number >= from && number <= last), ...loose];
}

/** The first of these moves that is missing, or whose row or block fails its checksum. It unpacks and parses nothing. */
export async function firstUnsound(db: Database, code: string, from: number, to: number): Promise<number | null> {
  const { blocks, last, loose } = await storedBetween(db, code, from, to);
  let next = from;
  for (const block of blocks) if (block.first <= next && isSound(block)) next = Math.min(block.last, last) + 1;
  for (const row of loose) if (row.number === next && isSoundRow(row)) next++;
  return next > to ? null : next;
}
