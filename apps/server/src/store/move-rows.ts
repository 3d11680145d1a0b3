// Reading a stretch of a game's moves, whether they are still rows of their own or have been packed into blocks.
import { unpack } from './blocks.ts';
import { bytes, type Database } from './database.ts';
import type { MoveRow } from './move-row.ts';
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

/** In order. Those of a block that cannot be read are missing. */
export async function readMoveRows(db: Database, code: string, from: number, to: number): Promise<MoveRow[]> {
  // The oldest rows may be packed at any moment, so blocks are read second, and a row is then in one or the other.
  const loose = await looseRows(db, code, from, to);
  const last = (loose[0]?.number ?? to + 1) - 1;
  if (last < from) return loose;
  const ofGame = db.selectFrom('blocks').where('code', '=', code);
  const lastBlock = ofGame.select(({ fn }) => fn.min('last').as('last')).where('last', '>=', last);
  const blocks = await ofGame
    .select(['first', 'last', 'checksum', 'packed'])
    .where('last', '>=', from)
    .where(({ eb, fn, val }) => eb('last', '<=', fn.coalesce(lastBlock, val(last))))
    .orderBy('last')
    .execute();
  const packed = readable(blocks, (block) => unpack({ ...block, code })).flat();
  return [...packed.filter(({ number }) => number >= from && number <= last), ...loose];
}
