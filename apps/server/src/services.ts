import type { Logger } from 'pino';
import type { Catalogue } from './catalogue.ts';
import type { Connections } from './http/connections.ts';
import type { Metrics } from './metrics.ts';
import type { Reader } from './reading/reader.ts';
import type { Settings } from './settings.ts';
import type { OpenStore } from './store/open.ts';
import type { Thinker } from './thinking/thinker.ts';

/** What routes and rooms are handed. */
export interface Services {
  settings: Settings;
  catalogue: Catalogue;
  store: OpenStore;
  thinker: Thinker;
  reader: Reader;
  connections: Connections;
  log: Logger;
  metrics: Metrics;
}
