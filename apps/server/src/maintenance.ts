// What the server does for games that are asleep: meeting their deadlines, and deleting abandoned lobbies.
import { sweepAlerts } from './alerts/retention.ts';
import { OutageLogger } from './log.ts';
import { sweepProfiles } from './profiles/sweep.ts';
import { HeldElsewhere, type Rooms } from './rooms/rooms.ts';
import type { Services } from './services.ts';
import { isUnreadable } from './store/saves.ts';

const DAY_MS = 24 * 3600 * 1000;
const DEADLINE_CHECK_MS = 1000;
const SWEEP_MS = 3600 * 1000;
/** A game that cannot be read is left alone this long, so that it cannot keep the server busy. */
const REST_MS = 60_000;

/** How long a lobby is kept after its last change: with no person in a seat, and with somebody who never came back. */
export const LOBBY_DAYS = { empty: 7, seated: 90 };
/** How long an alert that has been sent is remembered. */
const ALERT_DAYS = 30;

export class Maintenance {
  readonly #timers: NodeJS.Timeout[];
  readonly #restUntil = new Map<string, number>();

  constructor(
    private readonly services: Services,
    private readonly rooms: Rooms,
  ) {
    const outageLog = new OutageLogger(services.log, 'Upkeep failed', 'Upkeep works again');
    // One at a time, or they would pile up behind a database that is slow to fail.
    const logged = (job: () => Promise<unknown>) => {
      let running = false;
      return async () => {
        if (running) return;
        running = true;
        await job().then(outageLog.worked, outageLog.failed);
        running = false;
      };
    };
    const sweep = logged(() => this.sweep(Date.now()));
    const wakeDue = logged(() => this.wakeDue(Date.now()));
    this.#timers = [setInterval(wakeDue, DEADLINE_CHECK_MS), setInterval(sweep, SWEEP_MS)];
    sweep();
  }

  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
  }

  /** A woken room sends its own deadline, lets its bots finish, and then sleeps again. */
  async wakeDue(now: number): Promise<void> {
    const faults: unknown[] = [];
    for (const code of await this.services.store.due(now)) {
      if (now < (this.#restUntil.get(code) ?? 0)) continue;
      this.#restUntil.delete(code);
      await this.rooms.wake(code).catch((err) => {
        if (err instanceof HeldElsewhere || this.rooms.stopping) return;
        if (!isUnreadable(err)) return void faults.push(err);
        this.#restUntil.set(code, now + REST_MS);
        this.services.log.error({ err, game: code }, 'A deadline was missed');
      });
    }
    if (faults.length > 0) throw faults[0];
  }

  async sweep(now: number): Promise<void> {
    const deleted = await this.services.store.deleteLobbies(now - LOBBY_DAYS.empty * DAY_MS, (lobby) => {
      const abandoned = lobby.players.every(({ bot }) => bot) || lobby.updatedAt < now - LOBBY_DAYS.seated * DAY_MS;
      return abandoned && !this.rooms.isAwake(lobby.code);
    });
    if (deleted.length > 0) this.services.log.info({ deleted }, 'Abandoned lobbies were deleted');
    await sweepAlerts(this.services.store.db, now - ALERT_DAYS * DAY_MS);
    await sweepProfiles(this.services.store.db, now);
  }
}
