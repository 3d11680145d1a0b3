// A block: a run of a game's moves, compressed together. Moves repeat each other far more than they repeat themselves.
import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, constants } from 'node:zlib';
import type { Migration } from 'kysely';
import { bufferOf } from './buffer.ts';
import { rowChecksum } from './checksums.ts';
import type { MoveRow } from './move-row.ts';

export interface BlockSchema {
  /** It stands for the rows of `moves` from `first` to `last`, each of which keeps its own checksum. */
  blocks: { code: string; first: number; last: number; checksum: number; packed: Uint8Array | ArrayBuffer };
}

export const BLOCKS_MIGRATION: Migration = {
  async up(db) {
    // Every move is still a row, by which its request is found until it is packed and filed again.
    await db.deleteFrom('requests').execute();
    await db.schema
      .createTable('blocks')
      .addColumn('code', 'text', (column) => column.notNull())
      .addColumn('first', 'integer', (column) => column.notNull())
      .addColumn('last', 'integer', (column) => column.notNull())
      .addColumn('checksum', 'bigint', (column) => column.notNull())
      .addColumn('packed', 'bytea', (column) => column.notNull())
      .addPrimaryKeyConstraint('blocks_key', ['code', 'last'])
      .execute();
  },
};

/** Of 11. It is a tenth smaller than 4 gives, for half as much time again. */
const QUALITY = 5;

/** A block begins with a line of these. The rows' bodies follow, and `length` is that of one in bytes. */
type Entry = [number: number, format: number, checksum: number | null, request: string, length: number];

type Block = BlockSchema['blocks'];

const checksumOf = ({ code, first, last, packed }: Omit<Block, 'checksum'>): number =>
  rowChecksum([code, first, last], new Uint8Array(packed));

/** Whether it is as it was stored. This unpacks nothing. */
export const isSound = (block: Block): boolean => block.checksum === checksumOf(block);

/** The rows go in as they are, so one that is damaged comes out damaged. */
export async function pack(key: Pick<Block, 'code' | 'first' | 'last'>, rows: MoveRow[]): Promise<Block> {
  const bodies = rows.map(({ body }) => bufferOf(body));
  const entries = rows.map(
    ({ number, format, checksum, request }, at): Entry => [
      number,
      format,
      checksum,
      bufferOf(request).toString(),
      bodies[at]?.length ?? 0,
    ],
  );
  const whole = Buffer.concat([Buffer.from(`${JSON.stringify(entries)}\n`), ...bodies]);
  const params = { [constants.BROTLI_PARAM_QUALITY]: QUALITY, [constants.BROTLI_PARAM_SIZE_HINT]: whole.length };
  const block = { ...key, packed: await promisify(brotliCompress)(whole, { params, chunkSize: 2 ** 16 }) };
  return { ...block, checksum: checksumOf(block) };
}

export function unpack(block: Block): MoveRow[] {
  const { code, first, packed } = block;
  if (!isSound(block)) throw new Error(`The block from move ${first} has changed since it was stored`);
  const whole = brotliDecompressSync(packed, { chunkSize: 2 ** 19 });
  let end = whole.indexOf('\n') + 1;
  const entries: Entry[] = JSON.parse(whole.toString('utf8', 0, end));
  return entries.map(([number, format, checksum, request, length]) => {
    end += length;
    return { code, number, format, checksum, request, body: whole.subarray(end - length, end) };
  });
}
