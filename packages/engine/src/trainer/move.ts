// A move in progress: the game as it now stands, and what has been told so far.
import { type Dice, type Roller, streamOf } from '../core/dice.ts';
import type { Resolver } from '../core/dispatch.ts';
import { Draft } from '../core/draft.ts';
import type { SeatId, Told } from '../core/ruleset.ts';
import type { Choice, Command, Refusal } from './commands.ts';
import type { Event } from './events.ts';
import { type Game, type State, type Trainer, type Turn, type TurnStep, trainerOf, turnOf } from './game.ts';
import { type Changing, changedMonster, type Monster } from './monster.ts';
import { type Pool, type Roll, sizeOf } from './pool.ts';

export interface Rule<C extends Command> extends Resolver<Game, Move, C, Refusal> {
  offer(game: Game, seat: SeatId): Choice<C>[];
}

/** Its rules `set` whole entries and never `edit` one, since the deep copy would take longer than the rest of a move. */
export class Move extends Draft<State> {
  readonly events: Told<Event>[] = [];

  constructor(
    before: State,
    private readonly dice: Dice,
  ) {
    super(before);
  }

  /** A turn rolls on its own seat's stream, whoever's command sets it going, so the order of arrival changes no die. */
  roller(stream: string): Roller {
    return streamOf(this.dice, stream);
  }

  tell(event: Event): void {
    this.events.push({ to: 'all', event });
  }

  /** Rolls for `seat`, in the turn of `turn`. */
  roll(turn: SeatId, pool: Pool, seat: SeatId | null = turn): Roll {
    return { seat, pool, faces: this.roller(turn)(sizeOf(pool), 6) };
  }

  trainer(seat: SeatId): Trainer {
    return trainerOf(this.game, seat);
  }

  turn(seat: SeatId): Turn {
    return turnOf(this.game, seat);
  }

  /** Spelled out, as `changedMonster` is. */
  changeTrainer(seat: SeatId, change: Partial<Omit<Trainer, 'seat' | 'lore'>>): void {
    const was = this.trainer(seat);
    this.set('trainers', seat, {
      seat,
      skills: change.skills ?? was.skills,
      lore: was.lore,
      rank: change.rank ?? was.rank,
      coins: change.coins ?? was.coins,
      place: change.place ?? was.place,
      team: change.team ?? was.team,
      pennants: change.pennants ?? was.pennants,
      legs: change.legs ?? was.legs,
      turnRound: change.turnRound ?? was.turnRound,
      defendedRound: change.defendedRound ?? was.defendedRound,
      met: change.met ?? was.met,
      offered: change.offered ?? was.offered,
    });
  }

  addCoins(seat: SeatId, coins: number): void {
    this.changeTrainer(seat, { coins: this.trainer(seat).coins + coins });
  }

  changeTeam(seat: SeatId, change: (monster: Monster) => Monster): void {
    this.changeTrainer(seat, { team: this.trainer(seat).team.map(change) });
  }

  changeMonster(seat: SeatId, id: string | null, change: (monster: Monster) => Partial<Changing>): void {
    this.changeTeam(seat, (monster) => (monster.id === id ? changedMonster(monster, change(monster)) : monster));
  }

  addMarks(seat: SeatId, id: string | null, marks: number): void {
    this.changeMonster(seat, id, (monster) => ({ marks: monster.marks + marks }));
  }

  /** Moves a seat's turn on to a step, keeping what the turn has gathered unless `change` replaces it. */
  goTo(seat: SeatId, step: TurnStep, change: Partial<Omit<Turn, 'step'>> = {}): void {
    const { active = null, finds = [], spurned = false } = this.game.turns[seat] ?? {};
    this.set('turns', seat, Object.assign({}, step, { active, finds, spurned }, change));
  }
}
