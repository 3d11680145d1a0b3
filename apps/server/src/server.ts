// Putting the server together, and taking it down.
import { mkdirSync } from 'node:fs';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pino } from 'pino';
import { cannotListen } from './addresses.ts';
import { Courier } from './alerts/courier.ts';
import { CATALOGUE, type Catalogue } from './catalogue.ts';
import { createApp } from './http/app.ts';
import { builtApp, type WebApp } from './http/pages.ts';
import { Rooms } from './rooms/rooms.ts';
import type { Services } from './services.ts';
import { type Settings, StartError } from './settings.ts';
import { closeSqlite, DATABASE_FILE, openSqlite } from './store/database.ts';
import { FolderBusy, useFolder } from './store/folder.ts';
import type { Upgrade } from './store/format.ts';
import { Store } from './store/store.ts';
import type { Thinker } from './thinking/thinker.ts';
import { Threads } from './thinking/threads.ts';
import { Upkeep } from './upkeep.ts';

/** Bodies are small, so a request that takes longer than this to arrive is only holding a connection. */
const REQUEST_TIMEOUT_MS = 30_000;

export interface Running extends Services {
  port: number;
  rooms: Rooms;
  courier: Courier;
  upkeep: Upkeep;
  stop(): Promise<void>;
}

export interface Parts {
  catalogue?: Catalogue;
  thinker?: Thinker;
  upgrades?: Upgrade[];
  web?(http: HttpServer): WebApp | Promise<WebApp>;
}

async function openStore({ DATA_DIR }: Settings, { upgrades }: Parts) {
  let letGo: (() => void) | undefined;
  try {
    mkdirSync(DATA_DIR, { recursive: true });
    letGo = useFolder(DATA_DIR);
    const db = await openSqlite(join(DATA_DIR, DATABASE_FILE));
    return { store: new Store(db, upgrades), close: () => closeSqlite(db).finally(letGo) };
  } catch (error) {
    letGo?.();
    const why = error instanceof FolderBusy ? 'a restore is under way' : error instanceof Error ? error.message : error;
    throw new StartError(`DATA_DIR=${DATA_DIR}: the games cannot be kept there (${why})`);
  }
}

export async function startServer(settings: Settings, parts: Parts = {}): Promise<Running> {
  const { store, close } = await openStore(settings, parts);
  const services = {
    settings,
    store,
    catalogue: parts.catalogue ?? CATALOGUE,
    thinker: parts.thinker ?? new Threads(),
    log: pino({ level: settings.LOG_LEVEL }),
  };
  const http = createServer({ requestTimeout: REQUEST_TIMEOUT_MS });
  const rooms = new Rooms(http, services);
  const courier = new Courier(services);
  const takeDown = async () => {
    await Promise.all([rooms.close(), courier.stop(), services.thinker.stop()]);
    http.closeAllConnections();
    await close();
  };
  try {
    http.on('request', createApp(services, rooms, courier, await (parts.web?.(http) ?? builtApp())));
    await rooms.server.listen(settings.PORT, settings.HOST).catch((error: NodeJS.ErrnoException) => {
      throw cannotListen(error, settings);
    });
  } catch (error) {
    await takeDown();
    throw error;
  }
  const upkeep = new Upkeep(services, rooms);
  return {
    ...services,
    rooms,
    courier,
    upkeep,
    port: (http.address() as AddressInfo).port,
    stop() {
      upkeep.stop();
      return takeDown();
    },
  };
}
