// Putting the server together, and taking it down.
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { cannotListen } from './addresses.ts';
import { AlertDispatcher } from './alerts/dispatcher.ts';
import type { BotRunner } from './bots/runner.ts';
import { BotThreads } from './bots/threads.ts';
import { createApp } from './http/app.ts';
import { ClientAddresses } from './http/client-addresses.ts';
import { Connections } from './http/connections.ts';
import { RequestTracker } from './http/monitoring.ts';
import { builtApp, type WebApp } from './http/pages.ts';
import { logFor } from './log.ts';
import { Maintenance } from './maintenance.ts';
import { Metrics } from './metrics.ts';
import { ReadingProcess } from './reading/process.ts';
import { Reader } from './reading/reader.ts';
import { readInPlace } from './reading/reads.ts';
import { type GameRegistry, loadRegistry } from './registry.ts';
import { SharedRedis } from './rooms/redis.ts';
import { Rooms } from './rooms/rooms.ts';
import type { Services, SiteAddress } from './services.ts';
import { type Settings, StartError } from './settings.ts';
import { followTunnel } from './share/cluster-address.ts';
import { Formats } from './store/format.ts';
import { OpenStore } from './store/open.ts';
import type { TableUpgrade } from './store/table-upgrades.ts';

/** Bodies are small, so a request that takes longer than this to arrive is only holding a connection. */
const REQUEST_TIMEOUT_MS = 30_000;

export interface Running extends Services {
  port: number;
  rooms: Rooms;
  dispatcher: AlertDispatcher;
  maintenance: Maintenance;
  stop(): Promise<void>;
}

export interface ServerParts {
  address?: SiteAddress;
  registry?: GameRegistry;
  botRunner?: BotRunner;
  tableUpgrades?: TableUpgrade[];
  web?(http: HttpServer): WebApp | Promise<WebApp>;
}

export async function startServer(settings: Settings, parts: ServerParts = {}): Promise<Running> {
  const { REDIS_URL, DATABASE_URL } = settings;
  if (REDIS_URL && !DATABASE_URL)
    throw new StartError(
      'REDIS_URL: set DATABASE_URL too. The processes of a cluster share their games in PostgreSQL.',
    );
  const registry = parts.registry ?? (await loadRegistry());
  const log = logFor(settings);
  const connections = new Connections(settings, new ClientAddresses(settings.TRUST_PROXY, log));
  const metrics = new Metrics();
  const redis = REDIS_URL ? await SharedRedis.open(REDIS_URL, log) : undefined;
  const formats = new Formats(registry, parts.tableUpgrades);
  const store = await OpenStore.of(settings, log, metrics, formats).catch((error: unknown) => {
    redis?.close();
    throw error;
  });
  const shipped = !parts.registry && !parts.tableUpgrades;
  const services = {
    settings,
    address: parts.address ?? { url: settings.PUBLIC_URL, temporary: false },
    store,
    registry,
    reader: new Reader(shipped ? new ReadingProcess(settings, metrics.readingCpu) : readInPlace({ store, registry })),
    botRunner: parts.botRunner ?? new BotThreads(),
    connections,
    log,
    metrics,
  };
  const http = createServer({ requestTimeout: REQUEST_TIMEOUT_MS });
  const rooms = new Rooms(http, services, redis);
  const requests = new RequestTracker(services);
  const dispatcher = new AlertDispatcher(services);
  const takeDown = async () => {
    await Promise.all([rooms.close(), dispatcher.stop(), services.botRunner.stop()]);
    await requests.drain();
    connections.dropOthers();
    await services.reader.stop();
    redis?.close();
    await store.close();
  };
  try {
    connections.guard(http, createApp(services, rooms, dispatcher, requests, await (parts.web?.(http) ?? builtApp())));
    await rooms.listen().catch((error: NodeJS.ErrnoException) => {
      throw cannotListen(error, settings);
    });
  } catch (error) {
    await takeDown();
    throw error;
  }
  const maintenance = new Maintenance(services, rooms);
  const stopFollowing = redis && followTunnel(store.db, services.address);
  const { port } = http.address() as AddressInfo;
  log.info({ port, database: DATABASE_URL ? 'postgres' : 'sqlite', cluster: Boolean(redis) }, 'The server started');
  return {
    ...services,
    rooms,
    dispatcher,
    maintenance,
    port,
    stop() {
      log.info(rooms.counts, 'The server is stopping');
      maintenance.stop();
      stopFollowing?.();
      return takeDown();
    },
  };
}
