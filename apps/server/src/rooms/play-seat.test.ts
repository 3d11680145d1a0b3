// The client package's `playSeat`, against a real server.
import { suggest } from '@monster-trainer/bots';
import { suggest as suggestInCampaign } from '@monster-trainer/bots/ichi';
import { playSeat } from '@monster-trainer/client';
import { choices } from '@monster-trainer/engine/ichi';
import { monsterTrainer } from '@monster-trainer/engine/trainer';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { TestSite } from '../../testing/site.ts';

let site: TestSite;
beforeEach(async () => {
  site = await new TestSite().start();
});
afterEach(() => site.close());

test('a program plays on through a pause and a restart that both come while it thinks', async () => {
  const [host, program] = await site.game(['Ada', 'Robo']);
  await host.send({ type: 'handOver', seat: 's1', to: null });
  const mishaps = [
    async () => {
      await host.send({ type: 'pause', on: true });
      setTimeout(() => host.send({ type: 'pause', on: false }), 100);
    },
    () => site.stop().then(() => site.start()),
  ];
  const { table } = await playSeat(program, monsterTrainer, async ({ open, seat }) => {
    await mishaps.shift()?.();
    return suggest(open, seat, Math.random);
  });
  expect([table.phase, mishaps]).toEqual(['over', []]);
});

test('a command against the rules is an error that names it, and is not tried again', async () => {
  const [program] = await site.game(['Robo']);
  await expect(playSeat(program, monsterTrainer, () => ({ type: 'attack' }))).rejects.toThrow(
    '{"type":"attack"} was refused: {"code":"notNow"}',
  );
});

test('a program plays a campaign too, until its connection ends', async () => {
  const [program] = await site.campaign(['Robo']);
  program.until(({ table }) => table.game.month === 3).then(() => program.leave());
  await expect(playSeat(program, { choices }, (view) => suggestInCampaign(view))).rejects.toThrow('ended: left');
  expect(program.snapshot.table.game.month).toBe(3);
});
