import type { Logger } from 'pino';
import type { BotRunner } from './bots/runner.ts';
import type { Connections } from './http/connections.ts';
import type { Metrics } from './metrics.ts';
import type { Reader } from './reading/reader.ts';
import type { GameRegistry } from './registry.ts';
import type { Settings } from './settings.ts';
import type { OpenStore } from './store/open.ts';

/** Where others reach the site. A temporary address changes whenever its tunnel starts, and is undefined in between. */
export interface SiteAddress {
  url: string | undefined;
  temporary: boolean;
}

/** What routes and rooms are handed. */
export interface Services {
  settings: Settings;
  address: SiteAddress;
  registry: GameRegistry;
  store: OpenStore;
  botRunner: BotRunner;
  reader: Reader;
  connections: Connections;
  log: Logger;
  metrics: Metrics;
}
