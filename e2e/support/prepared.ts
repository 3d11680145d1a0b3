// The real server, on which a campaign starts from whatever state is in the file that `PREPARED` names.
import { readFileSync } from 'node:fs';
import { serveAltered } from './altered.ts';

await serveAltered({ setup: () => ({ state: JSON.parse(readFileSync(process.env.PREPARED, 'utf8')), events: [] }) });
