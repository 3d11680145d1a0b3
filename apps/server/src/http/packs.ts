// The routes that load a content pack into a lobby and take it out.
import { randomUUID } from 'node:crypto';
import { type Request, type Response, Router } from 'express';
import type { HostedGame } from '../manifest.ts';
import { addPicture, dropPictures, picturesAt } from '../pictures/store.ts';
import type { PackWithPictures } from '../reading/reads.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Services } from '../services.ts';
import { gameOf } from '../store/saves.ts';
import { type Codes, known, letIn } from './codes.ts';
import { networkOf } from './network.ts';
import { RateLimit } from './rate-limit.ts';
import { requesterOf, tableForAccess } from './reads.ts';
import { HttpRefusal } from './refusal.ts';
import { tokenIn, type Uploads } from './uploads.ts';

export const PACKS_PER_MINUTE = 20;

const badPack = (problems: string[]) => new HttpRefusal('badPack', undefined, problems);

export function packs(services: Services, codes: Codes, rooms: Rooms, uploads: Uploads): Router {
  const { registry, reader, store } = services;
  const packsSent = new RateLimit(PACKS_PER_MINUTE, 60, 'tooManyRequests');

  async function packIn(request: Request, response: Response, game: HostedGame): Promise<PackWithPictures> {
    if (!game.packs) throw badPack(['This game takes no content packs.']);
    const { bytes: most } = game.packs;
    const limit = { bytes: most, refusal: badPack([`A pack may be at most ${most / 2 ** 20} MB.`]) };
    const read = await uploads.read(request, response, limit, (bytes) =>
      reader.read({ is: 'pack', ruleset: game.ruleset.id, bytes }, requesterOf(request)),
    );
    if ('problems' in read) throw badPack(read.problems);
    return read;
  }

  async function setPack(request: Request, response: Response): Promise<void> {
    const { table, person } = await codes.asCaller(request, tokenIn(request), async (code, caller) => ({
      table: letIn(await tableForAccess(services, rooms, request, code), known(caller)),
      person: known(caller).person,
    }));
    // Before the body is read, so that only the host can make the server parse a pack.
    if (table.host !== person) throw new HttpRefusal('hostOnly');
    if (table.phase !== 'lobby') throw new HttpRefusal('lobbyOnly');
    await packsSent.spend(request);
    const read = request.method === 'PUT' ? await packIn(request, response, gameOf(registry, table)) : null;
    const { pack = null, pictures = [] } = read ?? {};
    const { code, ruleset } = table;
    // First, so that no game can start without them.
    for (const picture of pictures) {
      const charge = await uploads.allowance(request, code, person);
      await addPicture(store.db, code, picture, Date.now());
      charge(picture.bytes.length);
    }
    const sender = { by: person, network: networkOf(request.ip), request: randomUUID() };
    const answer = await rooms.run(code, { is: 'setPack', ruleset, pack, ...sender });
    const replaced = (await picturesAt(store.db, code))
      .map(({ id }) => id)
      .filter((id) => !pictures.some((kept) => kept.id === id));
    await dropPictures(store.db, code, replaced);
    response.json(answer);
  }

  return Router().put('/games/:code/pack', setPack).delete('/games/:code/pack', setPack);
}
