// Putting the server together, and taking it down.
import { mkdirSync } from 'node:fs';
import { createServer, type Server as HttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pino } from 'pino';
import { CATALOGUE, type Catalogue } from './catalogue.ts';
import { createApp } from './http/app.ts';
import { builtApp, type WebApp } from './http/pages.ts';
import { Rooms } from './rooms/rooms.ts';
import type { Services } from './services.ts';
import { type Settings, StartError } from './settings.ts';
import { DATABASE_FILE, openSqlite } from './store/database.ts';
import { Store } from './store/store.ts';
import { startUpkeep } from './upkeep.ts';

export interface Running extends Services {
  port: number;
  rooms: Rooms;
  stop(): Promise<void>;
}

export interface Parts {
  catalogue?: Catalogue;
  web?(http: HttpServer): WebApp | Promise<WebApp>;
}

async function openStore({ DATA_DIR }: Settings): Promise<Store> {
  try {
    mkdirSync(DATA_DIR, { recursive: true });
    return new Store(await openSqlite(join(DATA_DIR, DATABASE_FILE)));
  } catch (error) {
    throw new StartError(`DATA_DIR=${DATA_DIR}: the games cannot be kept there (${error})`);
  }
}

export async function startServer(settings: Settings, parts: Parts = {}): Promise<Running> {
  const store = await openStore(settings);
  const services = {
    settings,
    store,
    catalogue: parts.catalogue ?? CATALOGUE,
    log: pino({ level: settings.LOG_LEVEL }),
  };
  const http = createServer();
  const rooms = new Rooms(http, services);
  http.on('request', createApp(services, rooms, await (parts.web?.(http) ?? builtApp())));
  await rooms.server.listen(settings.PORT, settings.HOST).catch((error: NodeJS.ErrnoException) => {
    const why = error.code === 'EADDRINUSE' ? 'another program is using it; set PORT to a free one' : error.message;
    throw new StartError(`Cannot listen on port ${settings.PORT}: ${why}`);
  });
  const stopUpkeep = startUpkeep(services, rooms);
  return {
    ...services,
    rooms,
    port: (http.address() as AddressInfo).port,
    async stop() {
      stopUpkeep();
      await rooms.close();
      http.closeAllConnections();
      await store.db.destroy();
    },
  };
}
