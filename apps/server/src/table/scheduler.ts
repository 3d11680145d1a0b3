// Everything that happens at a table with nobody asking: bots' moves, timeouts, countdowns, deadlines and an absent
// host.

import type { SeatId } from '@monster-trainer/engine/core';
import { isActive, type Person } from '@monster-trainer/protocol/table';
import type { Logger } from 'pino';
import type { BotRunner } from '../bots/runner.ts';
import { nextReturn } from './away.ts';
import { BotPlay } from './bot-play.ts';
import { type DueWork, deadlineOf, isDormant, unwatchedDueWork, watchedDueWork } from './by-post.ts';
import type { ServerCommand } from './commands.ts';
import { HOST_SEEN_EVERY_MS, heirOf, hostAwayMs } from './hosting.ts';
import type { LiveTable } from './live.ts';
import { awaitsNewRules } from './new-rules.ts';
import { isByPost, owing, seatsInPlay } from './table.ts';

/** The pause before trying again what the store would not take. */
const RETRY_MS = 1000;
/** And what a limit on storage refused, which will not be lifted soon. */
const QUOTA_RETRY_MS = 60_000;
/** setTimeout fires at once when asked for more than about 24 days. */
const LONGEST_WAIT_MS = 24 * 3600 * 1000;

interface Due {
  wait: number;
  /** Null only to look at the table again. */
  makeCommand: ((stillDue: () => boolean) => Promise<ServerCommand | null> | ServerCommand) | null;
}

export class Scheduler {
  /** By reason. An entry stays while its command is being submitted, so that it is not sent twice. */
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #bots: BotPlay;
  #stopped = false;

  constructor(
    private readonly live: LiveTable,
    private readonly people: () => Record<Person, string>,
    private readonly hostGraceMs: number,
    botRunner: BotRunner,
    private readonly log: Logger,
    /** Told whether there is work that a sleep would interrupt. */
    private readonly busy: (busy: boolean) => void = () => {},
  ) {
    this.#bots = new BotPlay(live, botRunner.admit(), log);
  }

  /** Brings the timers into line with the table. Call it after every move, arrival and departure. */
  update(): void {
    const due = this.#stopped ? new Map<string, Due>() : this.#due();
    for (const [reason, timer] of this.#timers) {
      if (due.has(reason)) continue;
      clearTimeout(timer);
      this.#timers.delete(reason);
    }
    for (const [reason, item] of due) {
      if (!this.#timers.has(reason)) this.#after(reason, item.wait, () => this.#send(reason, item));
    }
    this.busy([...due.values()].some(({ wait, makeCommand }) => makeCommand && wait <= 1));
  }

  stop(): void {
    this.#stopped = true;
    this.update();
  }

  #after(reason: string, wait: number, act: () => void): void {
    this.#timers.set(reason, setTimeout(act, Math.max(0, Math.min(wait, LONGEST_WAIT_MS))));
  }

  async #send(reason: string, due: Due): Promise<void> {
    const lookAgain = () => {
      this.#timers.delete(reason);
      this.update();
    };
    if (!due.makeCommand || due.wait > LONGEST_WAIT_MS) return lookAgain();
    const timer = this.#timers.get(reason);
    const stillDue = () => this.#timers.get(reason) === timer;
    const { move } = this.live.table;
    let retryMs = RETRY_MS;
    try {
      const command = await due.makeCommand(stillDue);
      if (!stillDue()) return;
      const answer = command && (await this.live.submit({ by: null, command }));
      if (answer?.ok === false && ['storedTooMuch', 'gameTooLarge'].includes(answer.refusal.code))
        retryMs = QUOTA_RETRY_MS;
      else if (command?.type === 'botPlays' && answer?.ok === false) {
        if (answer.refusal.code === 'serverFault') this.#bots.faulted.add(command.seat);
        // Another seat moved while the bot was deciding, so its choice may no longer be legal.
        else if (this.live.table.move !== move && stillDue()) return lookAgain();
      }
    } catch (err) {
      this.log.error({ err, reason }, 'A prompt failed');
    }
    // A reason that still stands was not dealt with: look at it afresh shortly.
    if (stillDue()) this.#after(reason, retryMs, lookAgain);
  }

  #dueWork(): DueWork {
    const { table, game } = this.live;
    const dueWork = Object.keys(this.people()).length > 0 ? watchedDueWork : unwatchedDueWork;
    return dueWork(table, game.ruleset, (deadline) => deadline <= Date.now());
  }

  #due(): Map<string, Due> {
    const { table, game, stopwatch } = this.live;
    const people = Object.keys(this.people());
    const { bots, deadline } = this.#dueWork();
    const due = new Map<string, Due>([...this.#attendance(), ...this.#volunteers(), ...this.#countdowns()]);
    const botMove = (seat: SeatId) => {
      const decision = table.seats[seat]?.decision ?? 0;
      return { decision, makeCommand: (stillDue: () => boolean) => this.#bots.move(seat, decision, stillDue) };
    };
    const { lost } = this.live.services.uptime;
    if (table.lost !== lost && game.ruleset.postpone && deadlineOf(table, game.ruleset) !== null) {
      // Nothing else runs until the deadlines have been put off for the outage.
      return new Map([[`outage ${lost}`, { wait: 0, makeCommand: () => ({ type: 'caughtUp' }) }]]);
    }
    if (awaitsNewRules(table) && people.length > 0)
      due.set('new rules', { wait: 0, makeCommand: () => ({ type: 'caughtUp' }) });
    const back = nextReturn(table);
    if (back !== null)
      due.set(`return ${back}`, { wait: back - Date.now() + 1, makeCommand: () => ({ type: 'caughtUp' }) });
    if (deadline !== null) {
      // In an unattended game the deadline may start the bots' turn instead, so what is due is worked out again first.
      const ahead = game.ruleset.unattended === true && deadline > Date.now();
      due.set(`deadline ${deadline} ${ahead}`, {
        wait: deadline - Date.now() + 1,
        makeCommand: ahead ? null : () => ({ type: 'deadline' }),
      });
    }
    for (const seat of bots) {
      const { decision, makeCommand } = botMove(seat);
      due.set(`bot ${seat} ${decision}`, { wait: this.#bots.pause(seat, people), makeCommand });
    }
    for (const seat of people.length > 0 ? owing(table, game.ruleset) : []) {
      const left = table.clocks[seat];
      if (left === undefined || bots.includes(seat)) continue;
      const { makeCommand } = botMove(seat);
      due.set(`clock ${seat} ${stopwatch.endOf(left)} ${table.move}`, {
        wait: left - stopwatch.elapsed + 1,
        makeCommand,
      });
    }
    return due;
  }

  *#countdowns(): Generator<[string, Due]> {
    const { table, stopwatch } = this.live;
    for (const [place, { left }] of Object.entries(table.countdowns)) {
      if (Object.keys(this.people()).length === 0) return;
      const makeCommand = (): ServerCommand => ({ type: 'countdownEnded', place });
      yield [`countdown ${place} ${stopwatch.endOf(left)}`, { wait: left - stopwatch.elapsed + 1, makeCommand }];
    }
  }

  /** Bots that owe nothing may still answer an offer. */
  *#volunteers(): Generator<[string, Due]> {
    const { table, game } = this.live;
    const people = Object.keys(this.people());
    if (table.phase !== 'playing' || table.paused || (people.length === 0 && !game.ruleset.unattended)) return;
    const owed = owing(table, game.ruleset);
    for (const { id, person, covered, decision } of seatsInPlay(table)) {
      const makeCommand = (!person || covered) && !owed.includes(id) && this.#bots.volunteered(id, decision);
      if (makeCommand) yield [`volunteer ${id} ${decision}`, { wait: this.#bots.pause(id, people), makeCommand }];
    }
  }

  /** What follows from who is present: the end of dormancy, and a host who is seen or missed. */
  *#attendance(): Generator<[string, Due]> {
    const { table, game } = this.live;
    const people = this.people();
    if (table.phase === 'over' || Object.keys(people).length === 0) return;
    const visited = (): ServerCommand => ({ type: 'visited' });
    if (isDormant(table)) yield ['dormant', { wait: 0, makeCommand: visited }];
    const present = { people, idle: this.live.attendance.idle };
    const unseenFor = (table.hostSeenAt ?? Date.now()) + HOST_SEEN_EVERY_MS - Date.now();
    if (isActive(present, table.host)) {
      if (game.ruleset.unattended) yield [`seen ${table.hostSeenAt}`, { wait: unseenFor + 1, makeCommand: visited }];
    } else if (heirOf(table, present)) {
      const makeCommand = (): ServerCommand => ({ type: 'hostAway' });
      if (isByPost(table, game.ruleset)) {
        const wait = hostAwayMs(table);
        yield [`host ${table.host} ${wait}`, { wait: unseenFor + wait, makeCommand }];
      }
      // A pause or a lobby is freed only by a countdown, which somebody has to want.
      else if (table.phase === 'playing' && !table.paused && !(table.host in people))
        yield [`host ${table.host}`, { wait: this.hostGraceMs, makeCommand }];
    }
  }
}
