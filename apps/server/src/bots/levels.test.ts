import { afterEach, expect, test, vi } from 'vitest';
import { TestSite } from '../../testing/site.ts';
import { BotThreads } from './threads.ts';

let site: TestSite;
afterEach(() => site.close());

const levels = ({ snapshot }) => Object.values(snapshot.table.seats).map(({ level }) => level);

test('every level of both games, and a stand-in, plays from a real thread', async () => {
  const threads = new BotThreads();
  site = await new TestSite({}, { botRunner: threads }).start();
  const complaints = vi.spyOn(site.running.log, 'error');
  for (const [host] of [await site.lobby(['Ada']), await site.campaignLobby(['Ada'])]) {
    for (const level of ['easy', 'normal', 'hard']) await host.send({ type: 'addBot', level });
    await host.send({ type: 'start' });
    await host.send({ type: 'cover', seat: 's1', on: true });
    await host.until(({ table }) => Object.values(table.seats).every(({ decision }) => decision >= 3));
    await host.send({ type: 'pause', on: true });
  }
  expect(threads.started).toBeGreaterThan(0);
  expect(complaints).not.toHaveBeenCalled();
});

test('levels outlast a restart, and a level that there is not is refused', async () => {
  site = await new TestSite().start();
  const [host] = await site.lobby(['Ada']);
  await host.send({ type: 'addBot', level: 'easy' });
  await host.send({ type: 'addBot' });
  await host.send({ type: 'setBotLevel', seat: 's2', level: 'hard' });
  const { refusal } = await host.send({ type: 'addBot', level: 'brutal' });
  expect(refusal).toEqual({ code: 'badRequest', reason: expect.stringMatching(/level.*easy.*normal.*hard/) });
  await site.stop();
  await site.start();
  expect(levels(await site.connect(host.code))).toEqual([undefined, 'hard', 'normal']);
});
