// Requests whose body is a file: who sends one, whether they may store more, and how many are held in memory at once.
import { type Person, token } from '@monster-trainer/protocol/table';
import express, { type Request, type Response } from 'express';
import { Lane, type LaneLimits } from '../reading/lane.ts';
import type { Quota } from '../table/quota.ts';
import { networkOf } from './network.ts';
import { requesterOf } from './reads.ts';
import { HttpRefusal } from './refusal.ts';

/** One that waits has not been read from its socket yet. */
const AT_ONCE: LaneLimits = { running: { each: 1, all: 8 }, held: { each: 16, all: 128 } };

/** The body is the file, so the token is a header. A browser sends none, and is known by its cookie. */
export function tokenIn(request: Request): string | undefined {
  const header = request.get('authorization') ?? '';
  // Any other scheme is for a proxy that asks for a password.
  if (!/^Bearer\b/i.test(header)) return undefined;
  const { data } = token.safeParse(header.slice('Bearer '.length));
  if (!data) throw new HttpRefusal('badRequest', 'Authorization: expected Bearer and a token');
  return data;
}

interface Limit {
  bytes: number;
  refusal: HttpRefusal;
}

function bodyOf(request: Request, response: Response, { bytes, refusal }: Limit): Promise<Uint8Array> {
  return new Promise((resolve, reject) =>
    express.raw({ type: () => true, limit: bytes })(request, response, (error?: { status?: number }) => {
      if (error) reject(error.status === 413 ? refusal : error);
      else resolve(request.body ?? new Uint8Array());
    }),
  );
}

export class Uploads {
  readonly #lane = new Lane(AT_ONCE);

  constructor(private readonly quota: Quota) {}

  read<T>(request: Request, response: Response, limit: Limit, use: (file: Uint8Array) => Promise<T>): Promise<T> {
    const { network, signal } = requesterOf(request);
    if (signal.aborted) throw new HttpRefusal('unavailable');
    return this.#lane.enter(network, signal, async () => use(await bodyOf(request, response, limit)));
  }

  /** Throws if this person or their network has stored their fill today. Returns how to charge them. */
  async allowance(request: Request, code: string, person: Person): Promise<(bytes: number) => void> {
    const payer = await this.quota.payerFor(code, person, [networkOf(request.ip)]);
    if (!payer)
      throw new HttpRefusal('tooManyRequests', 'You have stored as much as one day allows. Try again tomorrow.');
    return (bytes) => this.quota.charge(code, payer, bytes);
  }
}
