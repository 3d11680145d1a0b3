// A TestTable woken as a room wakes it, for tests on fake timers.
import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { vi } from 'vitest';
import type { BotRunner } from '../src/bots/runner.ts';
import type { HostedGame } from '../src/manifest.ts';
import { openSqlite } from '../src/store/database.ts';
import { Formats } from '../src/store/format.ts';
import { creationOf } from '../src/store/records.ts';
import { Store } from '../src/store/store.ts';
import { LiveTable } from '../src/table/live.ts';
import { Quota } from '../src/table/quota.ts';
import { Scheduler } from '../src/table/scheduler.ts';
import { runBotsInPlace } from './in-place.ts';
import { TEST_REGISTRY } from './registry.ts';
import type { TestTable } from './table.ts';

export const GRACE_MS = 60_000;
export const PATIENCE_MS = 60_000;

/** All that a table tells the time by. */
export const useFakeClocks = () =>
  void vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
  });

const log = pino({ level: 'silent' });

type Parts = Partial<Omit<HostedGame, 'bots'>> & { bots?: Partial<HostedGame['bots']>; botRunner?: BotRunner };

export async function awake(t: TestTable, { bots, botRunner, ...parts }: Parts = {}) {
  const game = { ...t.game, ...parts, bots: { ...t.game.bots, ...bots } };
  const store = new Store(await openSqlite(':memory:'), new Formats(TEST_REGISTRY));
  const { table } = t;
  await store.commit([creationOf({ ...table, move: 0 }, Date.now(), t.game.ruleset)]);
  const loaded = await store.load(table.code);
  if (!loaded) throw new Error('The table was not stored');
  const people = () => t.people;
  const refresh = () => {
    live.keepTime();
    scheduler.update();
  };
  const listener = { people, addresses: () => [], refresh, show: refresh, outOfStep() {} };
  const uptime = { lost: 0, isCurrent: async () => true };
  const services = {
    store,
    registry: TEST_REGISTRY,
    uptime,
    quota: new Quota(Number.MAX_SAFE_INTEGER),
    patienceMs: PATIENCE_MS,
  };
  const live: LiveTable = new LiveTable(loaded, game, services, listener, log);
  let busy = false;
  const thinking = botRunner ?? runBotsInPlace(new Map([[table.ruleset, game]]));
  const scheduler = new Scheduler(live, people, GRACE_MS, thinking, log, (now) => {
    busy = now;
  });
  refresh();
  /** Lets time pass after any coming and going, and returns the table once the queue has emptied. */
  const after = async (ms: number) => {
    refresh();
    await vi.advanceTimersByTimeAsync(ms);
    await setImmediate();
    await live.submit({ by: 'Nobody', command: { type: 'readmit' } });
    return live.table;
  };
  /** The same, but goes on a millisecond at a time until the room could sleep. */
  const settledAfter = async (ms: number) => {
    await after(ms);
    while (busy) await after(1);
    return live.table;
  };
  /** Somebody does something on their page. */
  const stir = (person: string) => {
    live.attendance.noteActivity(person, live.table);
    refresh();
  };
  return { after, settledAfter, stir, store, live, uptime };
}
