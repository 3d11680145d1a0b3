import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, Nginx } from '../../testing/cluster/programs.ts';
import { eventually } from '../../testing/eventually.ts';

test('the shipped proxy logs that a request failed, and not the game that it was for', async () => {
  const nginx = await Nginx.open({ game1: await freePort(), game2: await freePort() });
  onTestFinished(() => nginx.close());
  for (const path of ['g/KMR47X', 'api/games/KMR47X/join']) expect((await fetch(nginx.url + path)).status).toBe(502);
  const log = () => readFileSync(join(nginx.folder, 'log'), 'utf8');
  await eventually(() => expect(log().match(/GET 502/g)).toHaveLength(2));
  expect(log()).not.toContain('KMR47X');
});
