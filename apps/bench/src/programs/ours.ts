// The real server.
import { startServer } from '../../../server/src/server.ts';
import { readSettings } from '../../../server/src/settings.ts';
import { answer } from '../child.ts';

/** Every client comes from one address here. All other settings are as shipped. */
const PER_ADDRESS = { REQUESTS_PER_MINUTE: '1000000', SPECTATORS_PER_ADDRESS: '1000' };

await answer(async ({ dataDir }: { dataDir: string }) => {
  const { port } = await startServer(readSettings({ HOST: '127.0.0.1', PORT: '0', DATA_DIR: dataDir, ...PER_ADDRESS }));
  return { port };
});
