// The real server.

import { join } from 'node:path';
import { startServer } from '../../../server/src/server.ts';
import { readSettings } from '../../../server/src/settings.ts';
import { DATABASE_FILE } from '../../../server/src/store/database.ts';
import { answer } from '../child.ts';
import { METRICS_TOKEN } from '../hosts/metrics.ts';
import { slowDown } from '../slow-disk.ts';

/** Every client comes from one address here, and moves faster than a person can. All other settings are as shipped. */
const LIMITS = {
  GAMES_PER_HOUR: '1000000',
  MESSAGES_PER_SECOND: '1000000',
  REQUESTS_PER_MINUTE: '1000000',
  SPECTATORS_PER_ADDRESS: '1000',
  STORED_MB_PER_DAY: '1000000',
};

let addedMs = 0;

await answer(
  async ({ dataDir }: { dataDir: string }) => {
    slowDown(join(dataDir, DATABASE_FILE), () => addedMs);
    const { port } = await startServer(
      readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir, METRICS_TOKEN, ...LIMITS }),
    );
    return { port };
  },
  ({ flushMs }: { flushMs: number }) => {
    addedMs = flushMs;
    return {};
  },
);
