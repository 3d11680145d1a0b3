// What an operator sees of a process over HTTP: its health, its readiness, its metrics and its requests.
import { createHash, timingSafeEqual } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { type Request, type RequestHandler, Router } from 'express';
import type { Rooms } from '../rooms/rooms.ts';
import type { Services } from '../services.ts';
import { HttpRefusal } from './refusal.ts';

/** How long a server that is stopping waits for the requests that it has begun. */
const DRAIN_MS = 3000;
const DRAIN_CHECK_MS = 10;

const digestOf = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Coming from loopback proves nothing, since a tunnel's visitors do too. */
function mayScrape(request: Request, token: string | undefined): boolean {
  if (!token) return false;
  const given = /^Bearer +(.*)$/i.exec(request.get('authorization') ?? '')?.[1] ?? '';
  return timingSafeEqual(digestOf(given), digestOf(token));
}

export function monitoring({ settings, store, metrics, connections }: Services, rooms: Rooms): Router {
  const check = async () => ({ database: await store.isUp(), ...(rooms.redis && { redis: rooms.redis.isUp }) });
  return Router()
    .get('/healthz', (_request, response) => void response.json({ ok: true }))
    .get('/readyz', async (_request, response) => {
      const up = await check();
      const ok = !rooms.stopping && Object.values(up).every(Boolean);
      response.set('Cache-Control', 'no-store');
      response.status(ok ? 200 : 503).json({ ok, ...up });
    })
    .get('/metrics', async (request, response) => {
      if (!mayScrape(request, settings.METRICS_TOKEN)) throw new HttpRefusal('notFound');
      for (const [service, up] of Object.entries(await check())) metrics.up.set({ service }, Number(up));
      metrics.games.set(rooms.counts.games);
      metrics.sockets.set(rooms.counts.sockets);
      metrics.connections.set(connections.count);
      const { type, text } = await metrics.exposition();
      response.set({ 'Cache-Control': 'no-store', 'Content-Type': type }).send(text);
    });
}

/** Times and logs each request under its route, never its address, which may hold a game's code. */
export class RequestTracker {
  #open = 0;

  constructor(private readonly services: Services) {}

  readonly watch: RequestHandler = (request, response, next) => {
    const { metrics, log } = this.services;
    const { method } = request;
    const api = /^\/api\//i.test(request.path) ? '/api' : '';
    const began = performance.now();
    this.#open++;
    response.once('close', () => {
      this.#open--;
      const ms = performance.now() - began;
      const path: string | string[] | undefined = request.route?.path;
      const route = Array.isArray(path) ? 'page' : path ? api + path : 'other';
      const status = response.headersSent ? response.statusCode : 0;
      metrics.requests.observe({ method, route, status }, ms / 1000);
      log.debug({ method, route, status, ms: Math.round(ms) }, 'A request ended');
    });
    next();
  };

  async drain(): Promise<void> {
    const until = performance.now() + DRAIN_MS;
    while (this.#open > 0 && performance.now() < until) await setTimeout(DRAIN_CHECK_MS);
  }
}
