// The routes that load a content pack into a lobby and take it out. The body is the file, so the token is a header.
import { randomUUID } from 'node:crypto';
import { token } from '@monster-trainer/protocol/table';
import express, { type Request, type Response, Router } from 'express';
import type { HostedGame } from '../manifest.ts';
import type { Reader } from '../reading/reader.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Services } from '../services.ts';
import { gameOf } from '../store/saves.ts';
import type { LoadedPack } from '../table/table.ts';
import { type Codes, known, letIn } from './codes.ts';
import { networkOf } from './network.ts';
import { RateLimit } from './rate-limit.ts';
import { requesterOf, tableForAccess } from './reads.ts';
import { HttpRefusal } from './refusal.ts';

export const PACKS_PER_MINUTE = 20;

const badPack = (problems: string[]) => new HttpRefusal('badPack', undefined, problems);

/** A browser sends none, and is known by its cookie. */
function tokenIn(request: Request): string | undefined {
  const header = request.get('authorization') ?? '';
  // Any other scheme is for a proxy that asks for a password.
  if (!/^Bearer\b/i.test(header)) return undefined;
  const { data } = token.safeParse(header.slice('Bearer '.length));
  if (!data) throw new HttpRefusal('badRequest', 'Authorization: expected Bearer and a token');
  return data;
}

function bodyOf(request: Request, response: Response, limit: number): Promise<Uint8Array> {
  return new Promise((resolve, reject) =>
    express.raw({ type: () => true, limit })(request, response, (error?: { status?: number }) => {
      if (error?.status === 413) reject(badPack([`A pack may be at most ${limit / 1024} KB.`]));
      else if (error) reject(error);
      else resolve(request.body ?? new Uint8Array());
    }),
  );
}

async function packIn(reader: Reader, request: Request, response: Response, game: HostedGame): Promise<LoadedPack> {
  if (!game.packs) throw badPack(['This game takes no content packs.']);
  const bytes = await bodyOf(request, response, game.packs.bytes);
  const read = await reader.read({ is: 'pack', ruleset: game.ruleset.id, bytes }, requesterOf(request));
  if ('problems' in read) throw badPack(read.problems);
  return read;
}

export function packs(services: Services, codes: Codes, rooms: Rooms): Router {
  const { registry, reader } = services;
  const packsSent = new RateLimit(PACKS_PER_MINUTE, 60, 'tooManyRequests');

  async function setPack(request: Request, response: Response): Promise<void> {
    const { table, person } = await codes.asCaller(request, tokenIn(request), async (code, caller) => ({
      table: letIn(await tableForAccess(services, rooms, request, code), known(caller)),
      person: known(caller).person,
    }));
    // Before the body is read, so that only the host can make the server parse a pack.
    if (table.host !== person) throw new HttpRefusal('hostOnly');
    if (table.phase !== 'lobby') throw new HttpRefusal('lobbyOnly');
    await packsSent.spend(request);
    const pack = request.method === 'PUT' ? await packIn(reader, request, response, gameOf(registry, table)) : null;
    const { code, ruleset } = table;
    const sender = { by: person, network: networkOf(request.ip), request: randomUUID() };
    response.json(await rooms.run(code, { is: 'setPack', ruleset, pack, ...sender }));
  }

  return Router().put('/games/:code/pack', setPack).delete('/games/:code/pack', setPack);
}
