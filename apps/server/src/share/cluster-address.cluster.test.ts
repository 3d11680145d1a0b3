// One process of a cluster has `--share`, with a stand-in for cloudflared. The chat service is a stand-in too.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { changeGroupChat } from '@monster-trainer/client/core';
import { afterAll, expect, test } from 'vitest';
import { installStandIn } from '../../testing/cloudflared.ts';
import { Cluster } from '../../testing/cluster/cluster.ts';
import { eventually } from '../../testing/eventually.ts';
import { MockService } from '../../testing/mock-service.ts';

const service = await new MockService().start();
const cluster = await Cluster.open({ ALERT_HOSTS: `none, ${service.origin}` });
const folder = mkdtempSync(join(tmpdir(), 'monster-trainer-'));
afterAll(async () => {
  await cluster.close();
  service.close();
  rmSync(folder, { recursive: true });
});

const siteAtOther = async () => (await fetch(`${cluster.urlOf('game2')}api/site`)).json();

test('the others link to the tunnel’s address, until its process has been gone a while', async () => {
  const publicUrl = 'https://stand-in-1.trycloudflare.com/';
  await cluster.processes.game1.kill('SIGTERM');
  await cluster.start('game1', installStandIn(folder), ['--share']);
  await eventually(async () => expect(await siteAtOther()).toMatchObject({ publicUrl, temporary: true }));
  const { code, token } = await cluster.lobbyOn('game2');
  await changeGroupChat(cluster.urlOf('game2'), { code }, { token, webhook: `${service.origin}/hook` });
  expect(service.messages).toEqual([expect.stringContaining(`${publicUrl}g/${code}`)]);

  await cluster.processes.game1.kill('SIGKILL');
  const value = JSON.stringify({ url: publicUrl, at: Date.now() - 60_000 });
  await cluster.store.db.updateTable('site').set({ value }).where('name', '=', 'tunnel').execute();
  await eventually(async () => expect(await siteAtOther()).toMatchObject({ publicUrl: null, temporary: false }));
});
