// The session at a table of Monster Trainer.
import { type Events, joinTable } from '@monster-trainer/client';
import { type Command, MAX_TRAINERS, type MonsterTrainer } from '@monster-trainer/engine/trainer';
import { type Moved, seatById } from '@monster-trainer/protocol/table';
import { Session, type TableAddress, type TableSnapshot } from '../../table/session.ts';
import type { PlayerSeat } from './screens/player-seat.ts';
import { GamePresenter } from './screens/presenter.ts';
import { wordRefusal } from './words/offers/refusals.ts';
import { wordOptions } from './words/options.ts';

/** These name their Monster or their offer, so they mean the same whichever decision is owed when their turn to be sent comes. */
const QUEUED: Command['type'][] = ['spendMarks', 'rename', 'ranch', 'offerTrade', 'answerTrade'];

export class TrainerSession extends Session<MonsterTrainer> {
  readonly maxSeats = MAX_TRAINERS;
  readonly presenter = new GamePresenter();
  readonly playback = this.presenter.playback;
  readonly wordOptions = wordOptions;
  protected readonly wordRefusal = wordRefusal;
  #lastSent: Promise<boolean> = Promise.resolve(true);

  constructor(address: TableAddress) {
    super(joinTable, address);
  }

  protected showJoined({ table, seat }: TableSnapshot<MonsterTrainer>, history: Moved<MonsterTrainer>[]): void {
    this.playback.me.value = seat;
    this.presenter.jump(table.game, table.seats, history);
  }

  protected showMoved({ snapshot: { table, seat }, ...moved }: Events<MonsterTrainer>['moved']): void {
    this.playback.me.value = seat;
    this.presenter.play(moved, table.game, table.seats);
  }

  mySeatIn(snapshot: TableSnapshot<MonsterTrainer>): PlayerSeat | null {
    const { table, seat } = snapshot;
    const held = seatById(table, seat);
    if (!table.game || !seat || !held || held.resigned) return null;
    const endsAt = snapshot.presence.timers[seat];
    return {
      game: table.game,
      seat,
      sealed: snapshot.view?.secret ?? null,
      decision: held.decision,
      held: table.paused || held.covered,
      sending: this.sending.value,
      lastMove: held.lastMove,
      timer: endsAt === undefined ? undefined : { endsAt, now: this.serverNow },
      play: (command) => this.#send(command, snapshot),
    };
  }

  #send(command: Command, snapshot: TableSnapshot<MonsterTrainer>): Promise<boolean> {
    const queued = QUEUED.includes(command.type);
    const send = () => this.play(command, (queued && this.snapshot.peek()) || snapshot);
    if (!this.sending.peek()) this.#lastSent = send();
    else if (!queued) return Promise.resolve(false);
    else this.#lastSent = this.#lastSent.then(send);
    return this.#lastSent;
  }
}
