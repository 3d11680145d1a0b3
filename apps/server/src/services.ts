import type { Logger } from 'pino';
import type { Catalogue } from './catalogue.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store/store.ts';
import type { Thinker } from './thinking/thinker.ts';

/** What routes and rooms are handed. */
export interface Services {
  settings: Settings;
  catalogue: Catalogue;
  store: Store;
  thinker: Thinker;
  log: Logger;
}
