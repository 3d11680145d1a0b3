// A folder in which the stand-in is the only cloudflared.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const STAND_IN = fileURLToPath(new URL('./cloudflared-stand-in.js', import.meta.url));

/** Returns the settings under which a server finds it, and no other program. */
export function installStandIn(folder: string): { PATH: string; STAND_IN_RUNS: string } {
  const script = `#!/bin/sh\nexec "${process.execPath}" "${STAND_IN}" "$@"\n`;
  writeFileSync(join(folder, 'cloudflared'), script, { mode: 0o755 });
  return { PATH: folder, STAND_IN_RUNS: join(folder, 'runs') };
}
