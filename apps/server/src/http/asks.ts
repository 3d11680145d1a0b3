// Asking a table for one's place back, for somebody whom its lock keeps from joining.
import { askBody } from '@monster-trainer/protocol/table';
import type { RequestHandler } from 'express';
import type { Rooms } from '../rooms/rooms.ts';
import { type Codes, known } from './codes.ts';
import { networkOf } from './network.ts';

export const askRoute =
  (rooms: Rooms, codes: Codes): RequestHandler =>
  async (request, response) => {
    const { token, place } = askBody.parse(request.body);
    const answer = await codes.asCaller(request, token, (code, caller) =>
      rooms.run(code, { is: 'askFor', person: known(caller).person, network: networkOf(request.ip), place }),
    );
    response.json(answer);
  };
