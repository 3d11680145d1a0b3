// What is counted of the race: each player's presses, catches and winners, and who led at halfway.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Battle, type Build, type Command, type Event, winnerOf } from '@monster-trainer/engine/trainer';

export interface Runner {
  build: Build;
  sent: Partial<Record<Command['type'], number>>;
  /** How often it made a different Monster Active, which takes a press but no command. */
  switches: number;
  turns: number;
  captures: number;
  /** The ids of the Monsters that won it a battle. */
  winners: string[];
  /** Its Rank as each round began. */
  ranks: number[];
}

export class RaceWatch {
  readonly runners = new Map<SeatId, Runner>();
  readonly #ranks = new Map<SeatId, number>();
  readonly #active = new Map<SeatId, string | null>();
  readonly #battles = new Map<SeatId, Battle>();

  /** `isOption` says whether the command begins a turn. */
  see(seat: SeatId, command: Command, isOption: boolean): void {
    if (command.type === 'build') {
      this.runners.set(seat, { build: command, sent: {}, switches: 0, turns: 0, captures: 0, winners: [], ranks: [] });
    }
    const runner = this.runners.get(seat);
    if (!runner) return;
    runner.sent[command.type] = (runner.sent[command.type] ?? 0) + 1;
    if (!isOption || !('monster' in command)) return;
    runner.turns++;
    if ((this.#active.get(seat) ?? command.monster) !== command.monster) runner.switches++;
    this.#active.set(seat, command.monster);
  }

  hear(event: Event): void {
    if (event.type === 'roundBegan') {
      for (const [seat, { ranks }] of this.runners) ranks.push(this.#ranks.get(seat) ?? 1);
    }
    const runner = 'seat' in event ? this.runners.get(event.seat) : undefined;
    if (!runner) return;
    if (event.type === 'rankRose') this.#ranks.set(event.seat, event.rank);
    if (event.type === 'joinedTeam') runner.captures++;
    if (event.type === 'duelLapsed') runner.turns--;
    if (event.type === 'battleBegan') this.#battles.set(event.seat, event.battle);
    const battle = event.type === 'battleEnded' && this.#battles.get(event.seat);
    const side = battle && winnerOf(battle, event.result);
    if (!battle || !side) return;
    const { seat, monster } = battle[side];
    const winners = seat === null ? undefined : this.runners.get(seat)?.winners;
    if (winners && !winners.includes(monster.id)) winners.push(monster.id);
  }
}

/** The share of the win that went to whoever had the highest Rank after half the rounds. Those who were level share the lead. */
export function halfwayLeaderWon(runners: (Runner & { won: number })[]): number {
  const halfway = Math.floor((runners[0]?.ranks.length ?? 0) / 2);
  const top = Math.max(...runners.map(({ ranks }) => ranks[halfway] ?? 0));
  const leaders = runners.filter(({ ranks }) => (ranks[halfway] ?? 0) === top);
  return leaders.reduce((sum, { won }) => sum + won, 0) / leaders.length;
}
