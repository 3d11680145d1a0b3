// What an operator relies on, where a game is held by another process than the one that is asked.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { promisify } from 'node:util';
import { afterAll, expect, inject, test } from 'vitest';
import { Cluster } from '../../testing/cluster/cluster.ts';
import { eventually } from '../../testing/eventually.ts';

const CAP = 10;
const cluster = await Cluster.open({ CONNECTIONS: `${CAP}` });
afterAll(() => cluster.close());

test('a seat is reissued from PostgreSQL through the other process, and its socket there outlasts a flood', async () => {
  const { code } = await cluster.lobbyOn('game1');
  const env = { DATABASE_URL: cluster.databaseUrl };
  const { stdout } = await promisify(execFile)(process.execPath, [inject('server'), 'reissue', code, 'Ada'], { env });
  const url = cluster.urlOf('game2');
  const ada = await cluster.connect(code, url, /#seat=(\w+)/.exec(stdout)[1]);
  expect(ada.snapshot.seat).toBe('s1');

  const upsets = [];
  ada.on('status', (status) => upsets.push(status));
  const flood = [];
  while (flood.length < 2 * CAP) {
    flood.push(
      connect(Number(new URL(url).port), '127.0.0.1')
        .on('error', () => {})
        .resume(),
    );
    await once(flood.at(-1), 'connect');
  }
  await eventually(() => expect(flood.filter(({ destroyed }) => !destroyed)).toHaveLength(CAP - 1));
  expect([(await ada.send({ type: 'addBot' })).ok, upsets]).toEqual([true, []]);
  for (const socket of flood) socket.destroy();
});
