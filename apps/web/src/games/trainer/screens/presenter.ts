// A game being shown, whether it comes from a room, a replay or the lesson: its playback, and the log that follows it.
import type { Counter, SeatId } from '@monster-trainer/engine/core';
import type { Battle, Event, Game, MonsterTrainer } from '@monster-trainer/engine/trainer';
import { type Moved, type Notice, nameAt, type Seat } from '@monster-trainer/protocol/table';
import { computed, signal } from '@preact/signals';
import { wordNotice } from '../../../table/words/notices.ts';
import { named } from '../../../ui/text.ts';
import { TrainerPlayback } from '../stage/playback.ts';
import { wordEvent } from '../words/events.ts';

export type Players = Record<SeatId, { counter: Counter } & Pick<Seat, 'name' | 'face' | 'formerNames'>>;

export interface LogLine {
  id: number;
  move: number;
  text: string;
  seat: SeatId | null;
  /** The seats that it happened to. */
  parties: SeatId[];
  /** An `aside` follows from a move, and must not push the move itself out of the recap. */
  kind: 'plain' | 'aside' | 'blow' | 'round' | 'news' | 'notice';
}

const LOG_LINES = 150;
const OWN_LINES = 30;
/** The notices that tell a player when a bot has been acting for them. */
const BOT_NOTICES: Notice['type'][] = ['timedOut', 'covered', 'returned'];
const KINDS: Partial<Record<Event['type'], LogLine['kind']>> = {
  roundBegan: 'round',
  revealed: 'blow',
  earnedMarks: 'aside',
  teamGrew: 'aside',
  recovered: 'aside',
  practised: 'aside',
  rankRose: 'news',
  legEnded: 'news',
  legendAppeared: 'news',
  joinedTeam: 'news',
  offeredTrade: 'news',
  gameEnded: 'news',
};

/** What a seat is called now, or was called at a `move`. */
export function nameIn(players: Players, seat: SeatId, move = Number.POSITIVE_INFINITY): string {
  const player = players[seat];
  return named(player ? nameAt(player, move) : 'Somebody');
}

/** A notice that a bot decided follows what it decided, so that it stays in view. */
const inOrder = (a: LogLine, b: LogLine): number =>
  a.move - b.move || Number(a.kind === 'notice') - Number(b.kind === 'notice');

export class GamePresenter {
  readonly players = signal<Players>({});
  readonly log = signal<LogLine[]>([]);
  readonly playback = new TrainerPlayback((event, move) => this.#append(this.#eventLines(event, move)));
  /** Kept apart, since a busy table soon pushes them out of the log, and for every seat, since one can change hands. */
  readonly #bySeat = signal<Record<SeatId, LogLine[]>>({});
  /** The lines about the viewer's own seat. */
  readonly own = computed(() => {
    const me = this.playback.me.value;
    return (me !== null && this.#bySeat.value[me]) || [];
  });
  #game: Game | null = null;
  #lines = 0;
  /** Each seat's latest battle as it began, since a blow has neither its defender nor its Monsters' descriptors. */
  #battles = new Map<SeatId, Battle>();

  /** Shows a game at once, with a log of the moves that led to it. */
  jump(game: Game | null, players: Players, history: Moved<MonsterTrainer>[]): void {
    this.playback.jump(game);
    this.#game = game;
    this.players.value = players;
    this.#battles.clear();
    this.log.value = [];
    this.#bySeat.value = {};
    this.#append(
      history.flatMap(({ move, notices, events }) => [
        ...notices.map((notice) => this.#noticeLine(notice, move)),
        ...events.flatMap((event) => this.#eventLines(event, move)),
      ]),
    );
    for (const battle of Object.values(game?.battles ?? {})) this.#battles.set(battle.seat, battle);
  }

  play({ move, notices, events }: Moved<MonsterTrainer>, game: Game | null, players: Players): void {
    this.#game = game;
    this.players.value = players;
    this.#append(notices.map((notice) => this.#noticeLine(notice, move)));
    if (game) this.playback.play({ number: move, events, game });
  }

  #noticeLine(notice: Notice, move: number): LogLine {
    const parties = Object.entries(this.players.peek()).flatMap(([seat, player]) =>
      BOT_NOTICES.includes(notice.type) && 'name' in notice && notice.name === nameAt(player, move) ? [seat] : [],
    );
    return {
      id: this.#lines++,
      move,
      text: wordNotice(notice),
      seat: null,
      parties,
      kind: 'notice',
    };
  }

  #eventLines(event: Event, move: number): LogLine[] {
    const nameOf = (seat: SeatId) => nameIn(this.players.peek(), seat, move);
    if (event.type === 'battleBegan') this.#battles.set(event.seat, event.battle);
    const battle = 'seat' in event ? this.#battles.get(event.seat) : undefined;
    const text = this.#game && wordEvent(event, { map: this.#game.map, trainers: this.#game.trainers, battle, nameOf });
    if (!text) return [];
    const seat = this.#actorIn(event);
    return [
      {
        id: this.#lines++,
        move,
        text,
        seat,
        parties: this.#partiesTo(event),
        kind: KINDS[event.type] ?? ('side' in event ? 'blow' : 'plain'),
      },
    ];
  }

  #actorIn(event: Event): SeatId | null {
    if (!('seat' in event)) return null;
    return ('side' in event && event.side === 'away' && this.#battles.get(event.seat)?.away.seat) || event.seat;
  }

  #partiesTo(event: Event): SeatId[] {
    if (event.type === 'lastRoundCalled') return Object.keys(this.players.peek());
    if (!('seat' in event)) return [];
    if ('loser' in event) return [event.seat, event.loser];
    if ('target' in event) return [event.seat, event.target];
    const fought = 'side' in event || ['battleBegan', 'revealed', 'battleEnded'].includes(event.type);
    const defender = fought && this.#battles.get(event.seat)?.away.seat;
    return defender ? [event.seat, defender] : [event.seat];
  }

  #append(lines: LogLine[]): void {
    if (lines.length === 0) return;
    this.log.value = [...this.log.peek(), ...lines].slice(-LOG_LINES);
    const bySeat = { ...this.#bySeat.peek() };
    for (const seat of new Set(lines.flatMap(({ parties }) => parties))) {
      const added = lines.filter(({ parties }) => parties.includes(seat));
      bySeat[seat] = [...(bySeat[seat] ?? []), ...added].sort(inOrder).slice(-OWN_LINES);
    }
    this.#bySeat.value = bySeat;
  }
}
