// Moving a place to the operator's token for it, ahead of any route that is sent one. From then on it is a token like
// any other, so pages and programs need know nothing of this.
import type { Shapes } from '@monster-trainer/engine/core';
import { type Answer, holderOf, tokenBody } from '@monster-trainer/protocol/table';
import type { Request, RequestHandler } from 'express';
import { codeIn } from '../http/codes.ts';
import { tableForAccess } from '../http/reads.ts';
import { HttpRefusal } from '../http/refusal.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { personOf } from '../secrets.ts';
import type { Services } from '../services.ts';
import { mayBeReissued, placeSignedBy } from './token.ts';

async function redeem(services: Services, rooms: Rooms, request: Request, token: string): Promise<void> {
  const code = codeIn(request);
  const table = await tableForAccess(services, rooms, request, code);
  const place = placeSignedBy(table, token);
  if (!place) return;
  const to = personOf(token);
  // The place may have gone back to its old holder since, and a tab that rejoins must not take it again.
  const once = `reissue ${to}`;
  if ((await services.store.moveMadeBy(code, once)) !== null) return;
  const call = { is: 'reassign', place, from: holderOf(table, place), to, request: once } as const;
  const answer = (await rooms.run(code, call)) as Answer<Shapes>;
  // Otherwise its bearer would be told that a good link holds no seat.
  if (!answer.ok && answer.refusal.code !== 'badTicket') throw new HttpRefusal('unavailable');
}

export const redeemReissues =
  (services: Services, rooms: Rooms): RequestHandler =>
  async (request, _response, next) => {
    const token = tokenBody.safeParse(request.body).data?.token;
    if (token && mayBeReissued(token, Date.now()))
      await redeem(services, rooms, request, token).catch((error: unknown) => {
        // The route says so, and counts the guess.
        if (!(error instanceof HttpRefusal && error.code === 'noSuchGame')) throw error;
      });
    next();
  };
