import { suggest } from '@monster-trainer/bots/ichi';
import { createGame, newToken } from '@monster-trainer/client';
import { joinCampaign } from '@monster-trainer/client/ichi';
import { expect, onTestFinished, test } from 'vitest';
import { insist } from '../../testing/campaign.ts';
import { Cluster } from '../../testing/cluster/cluster.ts';

test('an undo, an absence, standing orders and a set hour go on in the other process after a kill', async () => {
  const cluster = await Cluster.open();
  onTestFinished(() => cluster.close());
  const token = newToken();
  const options = { deadlineHour: { zone: 'tokyo', hour: 9 } };
  const settings = { botSpeed: 'instant' };
  const { code } = await createGame(cluster.url, { token, ruleset: 'ichi-plains', options, settings });
  await cluster.joinOptions(code, cluster.urlOf('game1'));
  const [ada, bo] = [token, newToken()].map((token) => joinCampaign(cluster.url, code, { token }));
  onTestFinished(() => [ada, bo].map((player) => player.leave()));
  await ada.sit('Ada');
  await bo.sit('Bo');
  await insist(ada, { type: 'start' });
  for (const player of [ada, bo]) await player.play(suggest((await player.until(({ view }) => view)).view));
  await bo.play({ type: 'setStanding', months: [{ major: null, minor: { type: 'job' } }], budget: 0 });
  await insist(bo, { type: 'away', until: Date.now() + 3_600_000 });
  const { trainer } = ada.snapshot.view.secret;
  await ada.play({ type: 'buy', thing: 'kebble', count: 1 });

  await cluster.processes.game1.kill('SIGKILL');
  expect(await ada.undo()).toMatchObject({ ok: true });
  expect(ada.snapshot.view.secret.trainer).toEqual(trainer);
  await ada.play({ type: 'endMonth' });
  const { view } = await bo.until(({ table }) => table.game.month === 2);
  expect(view.secret.trainer.standing.begun).toMatchObject([{ month: 1 }]);
  expect(new Date(view.open.closesAt).toISOString()).toContain('T00:00:00');
});
