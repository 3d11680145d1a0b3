// Uploading and fetching pictures.
import { PICTURE_ID } from '@monster-trainer/engine/core';
import { PICTURE_LIMITS } from '@monster-trainer/protocol/table';
import { type Request, type Response, Router } from 'express';
import { type Codes, known, letIn } from '../http/codes.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { requesterOf, tableForAccess } from '../http/reads.ts';
import { HttpRefusal } from '../http/refusal.ts';
import { tokenIn, type Uploads } from '../http/uploads.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Services } from '../services.ts';
import type { CleanPicture } from './clean.ts';
import { addPicture, dropPictures, findPicture, fitTogether, picturesAt } from './store.ts';

/** Enough for a referee to bring in a pack with all its pictures. */
export const PICTURES_PER_MINUTE = 120;
/** A picture that nothing names may be in a draft, so it is kept this long even when room is short. */
export const DRAFT_MS = 24 * 3600 * 1000;

const TOO_LARGE = `This picture is over ${PICTURE_LIMITS.fileBytes / 2 ** 20} MB.`;
const NO_ROOM = `This table has room for ${PICTURE_LIMITS.perTable} pictures, of ${PICTURE_LIMITS.tableBytes / 2 ** 20} MB in all. One that is no longer used gives up its room after a day.`;

async function keep({ store }: Services, code: string, picture: CleanPicture, now: number): Promise<void> {
  const hasRoom = (held: { id: string; size: number }[]) =>
    fitTogether([...held.flatMap(({ id, size }) => (id === picture.id ? [] : size)), picture.bytes.length]);
  const held = await picturesAt(store.db, code);
  if (!hasRoom(held)) {
    const { state, pack } = (await store.load(code))?.table ?? {};
    const named = JSON.stringify([state, pack]);
    const unused = held.flatMap(({ id, added_at }) => (added_at < now - DRAFT_MS && !named.includes(id) ? id : []));
    await dropPictures(store.db, code, unused);
  }
  await store.db.transaction().execute(async (db) => {
    if (!hasRoom(await picturesAt(db, code))) throw new HttpRefusal('badPicture', NO_ROOM);
    await addPicture(db, code, picture, now);
  });
}

export function pictureRoutes(services: Services, codes: Codes, rooms: Rooms, uploads: Uploads): Router {
  const picturesSent = new RateLimit(PICTURES_PER_MINUTE, 60, 'tooManyRequests');

  async function pictureIn(request: Request, response: Response): Promise<CleanPicture> {
    await picturesSent.spend(request);
    const limit = { bytes: PICTURE_LIMITS.fileBytes, refusal: new HttpRefusal('badPicture', TOO_LARGE) };
    const read = await uploads.read(request, response, limit, (bytes) =>
      services.reader.read({ is: 'picture', bytes }, requesterOf(request)),
    );
    if ('cause' in read) throw new HttpRefusal('badPicture', `This picture ${read.cause}.`);
    return read;
  }

  async function upload(request: Request, response: Response): Promise<void> {
    const { table, person } = await codes.asCaller(request, tokenIn(request), async (code, caller) => ({
      table: letIn(await tableForAccess(services, rooms, request, code), known(caller)),
      person: known(caller).person,
    }));
    if (table.referee !== person || table.phase !== 'playing') throw new HttpRefusal('refereeOnly');
    const charge = await uploads.allowance(request, table.code, person);
    const picture = await pictureIn(request, response);
    await keep(services, table.code, picture, Date.now());
    charge(picture.bytes.length);
    response.status(201).json({ id: picture.id });
  }

  return (
    Router()
      .post('/games/:code/pictures', upload)
      // For the pack editor, which has no table. Nothing is kept.
      .post('/pictures', async (request, response) => {
        response.type('webp').send(Buffer.from((await pictureIn(request, response)).bytes));
      })
      .get('/pictures/:id', async (request, response) => {
        const { id } = request.params;
        const picture = PICTURE_ID.test(id) ? await findPicture(services.store.db, id) : null;
        if (!picture) throw new HttpRefusal('notFound');
        response.type('webp').set('Cache-Control', 'private, max-age=31536000, immutable').send(picture);
      })
  );
}
