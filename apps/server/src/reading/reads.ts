// The reads that are too heavy for the thread that moves are made on. What each takes and gives is plain data.

import { gzipSync } from 'node:zlib';
import type { SeatId } from '@monster-trainer/engine/core';
import type { JournalQuery } from '@monster-trainer/protocol/table';
import { PICTURE_LIMITS } from '@monster-trainer/protocol/table';
import { HttpRefusal } from '../http/refusal.ts';
import { type CleanPicture, cleanPicture } from '../pictures/clean.ts';
import { fitTogether } from '../pictures/store.ts';
import { replayText, type Sources } from '../replay/export.ts';
import { gameOf } from '../store/saves.ts';
import { type Summary, summaryOf } from '../table/summary.ts';
import type { LoadedPack, Table } from '../table/table.ts';
import { gzipPieces } from './gzip-pieces.ts';

export interface PackWithPictures {
  pack: LoadedPack;
  pictures: CleanPicture[];
}

/** Replays and journals are given as gzipped JSON, which is a tenth of the size to hold while it is downloaded. */
export interface Reads {
  /** It is sent in pieces, as it is made. */
  replay: { takes: { code: string; viewer: SeatId | null; table?: Table }; gives: undefined };
  journal: { takes: { code: string; viewer: SeatId | null; query: JournalQuery }; gives: Uint8Array };
  /** A table without its game's state and its pack, which are nearly all of its size. */
  table: { takes: { code: string }; gives: Table };
  /** As this release would store it. */
  summary: { takes: { code: string }; gives: Summary };
  pack: { takes: { ruleset: string; bytes: Uint8Array }; gives: PackWithPictures | { problems: string[] } };
  picture: { takes: { bytes: Uint8Array }; gives: CleanPicture | { cause: string } };
}

export type ReadKind = keyof Reads;
export type Read<K extends ReadKind = ReadKind> = { [Each in K]: { is: Each } & Reads[Each]['takes'] }[K];
export type ReadResult<K extends ReadKind = ReadKind> = Reads[K]['gives'];

/** Takes the next piece of an answer that comes in pieces. */
export type SendPiece = (piece: Uint8Array) => void;

/** Where reads are done. */
export interface ReadExecutor {
  perform<K extends ReadKind>(read: Read<K>, signal: AbortSignal, send?: SendPiece): Promise<ReadResult<K>>;
  /** Call it once every read has been aborted. */
  stop(): Promise<void>;
}

interface Asker {
  isCancelled(): boolean;
  send: SendPiece;
}

const calledOff = () => new Error('The read was called off');

const READS: {
  [K in ReadKind]: (read: Read<K>, sources: Sources, asker: Asker) => Promise<ReadResult<K>>;
} = {
  async replay({ code, viewer, table }, sources, { isCancelled, send }) {
    for await (const piece of gzipPieces(replayText(sources, code, viewer, table))) {
      if (isCancelled()) throw calledOff();
      send(piece);
    }
  },

  journal: async ({ code, viewer, query }, { store }) =>
    gzipSync(JSON.stringify(await store.journal(code, viewer, query))),

  async table({ code }, { store }) {
    const loaded = await store.load(code);
    if (!loaded) throw new HttpRefusal('noSuchGame');
    return { ...loaded.table, state: null, pack: null };
  },

  async summary({ code }, { store, registry }) {
    const loaded = await store.load(code);
    if (!loaded) throw new HttpRefusal('noSuchGame');
    return summaryOf(loaded.table, gameOf(registry, loaded.table).ruleset);
  },

  async pack({ ruleset, bytes }, { registry }, { isCancelled }) {
    const packs = registry.get(ruleset)?.packs;
    if (!packs) throw new Error(`${ruleset} takes no packs`);
    const read = packs.readPack(bytes);
    if ('problems' in read) return read;
    const pictures: CleanPicture[] = [];
    for (const { line, bytes: file } of read.pictures) {
      if (isCancelled()) throw calledOff();
      const picture = await cleanPicture(file);
      if ('cause' in picture) return { problems: [`Line ${line}: this picture ${picture.cause}.`] };
      pictures.push(picture);
    }
    if (fitTogether(pictures.map((picture) => picture.bytes.length))) return { pack: read.pack, pictures };
    return { problems: [`The pictures come to more than ${PICTURE_LIMITS.tableBytes / 2 ** 20} MB.`] };
  },

  picture: ({ bytes }) => cleanPicture(bytes),
};

export async function perform<K extends ReadKind>(read: Read<K>, sources: Sources, asker: Asker) {
  if (asker.isCancelled()) throw calledOff();
  return READS[read.is](read, sources, asker);
}

/** For a server that was given games or formats of its own, which another process would not know. */
export const readInPlace = (sources: Sources): ReadExecutor => ({
  perform: (read, signal, send = () => {}) => perform(read, sources, { isCancelled: () => signal.aborted, send }),
  stop: async () => {},
});
