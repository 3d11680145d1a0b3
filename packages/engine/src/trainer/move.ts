// A move in progress: the game as it now stands, and what has been told so far.
import type { Roller } from '../core/dice.ts';
import type { SeatId } from '../core/ruleset.ts';
import type { Choice, Command } from './commands.ts';
import type { Event } from './events.ts';
import { type Game, type Trainer, type Turn, type TurnStep, trainerOf, turnOf } from './game.ts';
import type { Monster } from './monster.ts';
import { type Pool, type Roll, sizeOf } from './pool.ts';

/** One command's rule. `resolve` is reached only by a command that `offer` left open. */
export interface Rule<C extends Command> {
  offer(game: Game, seat: SeatId): Choice<C>[];
  resolve(move: Move, seat: SeatId, command: C): void;
}

export function without<T>(record: Record<string, T>, key: string | number): Record<string, T> {
  const { [key]: _, ...rest } = record;
  return rest;
}

/** `game` is a shallow copy: its fields may be replaced, but nothing inside them is ever changed in place. */
export class Move {
  readonly game: Game;
  readonly events: Event[] = [];
  readonly roller: Roller;

  constructor(game: Game, roller: Roller) {
    this.game = { ...game };
    this.roller = roller;
  }

  tell(event: Event): void {
    this.events.push(event);
  }

  roll(seat: SeatId | null, pool: Pool): Roll {
    return { seat, pool, faces: this.roller(sizeOf(pool), 6) };
  }

  trainer(seat: SeatId): Trainer {
    return trainerOf(this.game, seat);
  }

  turn(seat: SeatId): Turn {
    return turnOf(this.game, seat);
  }

  changeTrainer(seat: SeatId, change: Partial<Trainer>): void {
    this.game.trainers = { ...this.game.trainers, [seat]: { ...this.trainer(seat), ...change } };
  }

  addCoins(seat: SeatId, coins: number): void {
    this.changeTrainer(seat, { coins: this.trainer(seat).coins + coins });
  }

  changeTeam(seat: SeatId, change: (monster: Monster) => Monster): void {
    this.changeTrainer(seat, { team: this.trainer(seat).team.map(change) });
  }

  changeMonster(seat: SeatId, id: string | null, change: (monster: Monster) => Partial<Monster>): void {
    this.changeTeam(seat, (monster) => (monster.id === id ? { ...monster, ...change(monster) } : monster));
  }

  addMarks(seat: SeatId, id: string | null, marks: number): void {
    this.changeMonster(seat, id, (monster) => ({ marks: monster.marks + marks }));
  }

  /** Moves a seat's turn on to a step, keeping what the turn has gathered unless `change` replaces it. */
  goTo(seat: SeatId, step: TurnStep, change: Partial<Pick<Turn, 'active' | 'finds' | 'battled'>> = {}): void {
    const { active = null, finds = [], battled = [] } = this.game.turns[seat] ?? {};
    this.game.turns = { ...this.game.turns, [seat]: { ...step, active, finds, battled, ...change } };
  }
}
