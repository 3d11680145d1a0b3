import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { playOn, TestSite } from '../../server/testing/site.ts';

const BOT = fileURLToPath(new URL('./bot.ts', import.meta.url));

let site: TestSite;
beforeAll(async () => {
  site = await new TestSite().start();
});
afterAll(() => site.close());

function run(...words) {
  const running = promisify(execFile)(process.execPath, ['--import', 'tsx', BOT, ...words]);
  onTestFinished(() => running.child.kill());
  return running;
}

test('the example joins a lobby by its link, plays a whole game, names the Champion and exits', async () => {
  const [host] = await site.lobby(['Ada']);
  const bot = run(`${site.url}g/${host.code}`, 'Robo');
  await Promise.race([bot, host.until(({ table }) => table.seats.s2?.name === 'Robo')]);
  await host.send({ type: 'start' });
  const [{ stdout }] = await Promise.all([bot, playOn(host)]);
  const { game, seats } = host.snapshot.table;
  expect(stdout).toContain(`Champion: ${seats[game.winners[0]].name}`);
  expect(seats.s2.lastMove).toBeGreaterThan(0);
  expect(game.trainers.s2.turnRound).toBeGreaterThanOrEqual(game.round - 1);
});

test('the example says why it has no seat, and exits', async () => {
  const [host] = await site.lobby(['Daredevil']);
  await expect(run(`${site.url}g/${host.code}`)).rejects.toThrow('No seat for Daredevil: nameTaken');
});

test('the docs show the example as it is', () => {
  expect(readFileSync(new URL('../../../docs/own-bot.md', import.meta.url), 'utf8')).toContain(
    readFileSync(BOT, 'utf8'),
  );
});
