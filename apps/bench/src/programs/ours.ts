// The real server.
import { startServer } from '../../../server/src/server.ts';
import { readSettings } from '../../../server/src/settings.ts';
import { answer } from '../child.ts';

/** Every client comes from one address here, and moves faster than a person can. All other settings are as shipped. */
const LIMITS = {
  MESSAGES_PER_SECOND: '1000000',
  REQUESTS_PER_MINUTE: '1000000',
  SPECTATORS_PER_ADDRESS: '1000',
  STORED_MB_PER_DAY: '1000000',
};

await answer(async ({ dataDir }: { dataDir: string }) => {
  const { port } = await startServer(readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir, ...LIMITS }));
  return { port };
});
