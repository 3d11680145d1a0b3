// The one builder for tests of Monster Trainer: a small game in a known position, played on scripted dice.
import { type Dice, TABLE_STREAM } from '../../core/dice.ts';
import type { Card } from '../../core/map.ts';
import { seededDice } from '../../core/random.ts';
import type { Act, Applied, SeatId } from '../../core/ruleset.ts';
import type { Command, Refusal } from '../commands.ts';
import type { Event } from '../events.ts';
import { type Find, type Game, type Rival, type State, type Trainer, type Turn, trainerOf, turnOf } from '../game.ts';
import { type Monster, type Stats, UNTRIED } from '../monster.ts';
import { Move } from '../move.ts';
import { type Options, PRESETS } from '../options.ts';
import { advance } from '../pace.ts';
import { type MonsterTrainer, monsterTrainer } from '../ruleset.ts';

/** One roll: its faces, or how many successes a pool of any size shows. */
export type Scripted = number | number[];

/** The table's own stream is seeded, and is no part of the script. The others throw when the script runs out or does not fit the roll. `finish` throws if any of it is left over. */
export function scriptedDice(script: Scripted[]): Dice & { finish(): void } {
  const left = [...script];
  const table = seededDice(0);
  return {
    roll(stream, count, sides) {
      if (stream === TABLE_STREAM) return table.roll(stream, count, sides);
      const next = left.shift();
      if (next === undefined) throw new Error(`The script has run out before ${count}d${sides}`);
      if (typeof next === 'number' && sides === 6 && next <= count) {
        return Array.from({ length: count }, (_, die) => (die < next ? 4 : 3));
      }
      if (Array.isArray(next) && next.length === count && next.every((face) => face <= sides)) return next;
      throw new Error(`${JSON.stringify(next)} does not fit ${count}d${sides}`);
    },
    finish() {
      if (left.length > 0) throw new Error(`The script has ${JSON.stringify(left)} left over`);
    },
  };
}

type MonsterSketch = Partial<Omit<Monster, 'stats'>> & { stats?: Partial<Stats> };

/** Tame, and with no Special that matters in battle, so that a test scripts only the rolls it is about. */
export function monster(sketch: MonsterSketch = {}): Monster {
  const stats = { attacking: 6, defending: 5, dashing: 4, health: 8, wildness: 0, special: 2, ...sketch.stats };
  const plain = { id: 'pet', name: 'Pet', type: 'flying', special: 'riding', look: 0, base: null, lore: null } as const;
  return { ...plain, health: stats.health, ...UNTRIED, ...sketch, stats };
}

/** A wild Monster, or a rival's. It is slow, and fierce, so a tell's die shows Attack on 1, Guard on 4 and Outflank on 5. */
export const find = (sketch: MonsterSketch = {}, rival?: Partial<Rival>): Find => ({
  monster: monster({ id: 'foe', name: 'Foe', base: 3, ...sketch, stats: { dashing: 1, ...sketch.stats } }),
  rival: rival ? { name: 'Rival', look: 0, rank: 2, training: 5, ...rival } : null,
  place: 0,
  until: null,
});

/** The faces that give the tells of a fierce Monster. */
export const TELL = { attack: [1], guard: [4], outflank: [5], specialAttack: [6] };
/** The face on which a rival keeps to their tell, however famous the Monster. */
export const TRUE_TELL = [6];

const MONSTER_DICE = [[1, 1, 1, 1, 1, 1], [1], [1], [1]];
/** The rolls that make a wild Monster with every other die showing 1. */
export const wildDice = (base = 1): Scripted[] => [[base], ...MONSTER_DICE];
/** The rolls that make a rival with every other die showing 1. */
export const rivalDice = (above = 1): Scripted[] => [[above], [1], ...MONSTER_DICE, [1]];

/** The map is 4×4 and all spades, so that its three cities are academies, which change no turn. */
export const CITIES = [0, 3, 15];
export const WILDERNESS = 5;

export class ScriptedGame {
  game: State;
  /** What the last accepted act told. */
  events: Event[] = [];

  constructor(game: Game) {
    this.game = game;
  }

  private attempt(act: Act<MonsterTrainer>, script: Scripted[]): Applied<MonsterTrainer> {
    const dice = scriptedDice(script);
    const applied = monsterTrainer.apply(this.game, act, { dice, now: 0 });
    if (applied.ok) dice.finish();
    return applied;
  }

  act(act: Act<MonsterTrainer>, ...script: Scripted[]): this {
    const applied = this.attempt(act, script);
    if (!applied.ok) throw new Error(`${JSON.stringify(act)} was refused: ${applied.refusal.code}`);
    this.game = applied.state;
    this.events = applied.events.map(({ event }) => event);
    return this;
  }

  play(seat: SeatId, command: Command, ...script: Scripted[]): this {
    return this.act({ by: 'seat', seat, command }, ...script);
  }

  /** Why a seat's command, or any act, is refused. */
  refusal(who: SeatId | Act<MonsterTrainer>, command: Command): Refusal['code'] | null {
    const applied = this.attempt(typeof who === 'string' ? { by: 'seat', seat: who, command } : who, []);
    return applied.ok ? null : applied.refusal.code;
  }

  /** Puts finds before a seat, as if it had just rolled them. */
  offer(seat: SeatId, ...finds: Find[]): this {
    const active = this.trainer(seat).team[0]?.id ?? null;
    const { place } = this.trainer(seat);
    const here = finds.map((found) => ({ ...found, place }));
    const turn: Turn = { ...turnOf(this.game, seat), step: 'finds', active, finds: here };
    this.game = { ...this.game, turns: { ...this.game.turns, [seat]: turn } };
    return this;
  }

  /** Begins a battle with a find, which shows the tell of a face. */
  meet(found: Find, tell = TELL.attack, seat: SeatId = 'ann'): this {
    return this.offer(seat, found).play(seat, { type: 'battle', find: found.monster.id }, tell);
  }

  trainer(seat: SeatId = 'ann'): Trainer {
    return trainerOf(this.game, seat);
  }

  told(type: Event['type']): Event | undefined {
    return this.events.find((event) => event.type === type);
  }

  get waiting(): SeatId[] {
    return monsterTrainer.waitingOn(this.game);
  }
}

/** A game at the start of its first round, with the Trainers in the order given and nobody else on the map. */
export function scene(
  sketches: Record<SeatId, Partial<Trainer>>,
  { options, ...change }: Partial<Omit<Game, 'options'>> & { options?: Partial<Options> } = {},
): ScriptedGame {
  const chosen: Options = { ...PRESETS.classic, width: 4, height: 4, pace: 'inTurn', turnOrder: 'seated', ...options };
  const { state } = monsterTrainer.setup(chosen, Object.keys(sketches), { dice: seededDice(0), now: 0 });
  const cards = Array.from(
    { length: 16 },
    (_, at): Card => ({ suit: 'spades', value: CITIES.includes(at) ? 12 : 2, deck: 0 }),
  );
  const trainers = Object.entries(sketches).map(([seat, sketch]): [SeatId, Trainer] => [
    seat,
    {
      seat,
      skills: { urban: 5, country: 3, training: 7 },
      lore: { urban: '', country: '', training: '', about: '' },
      rank: 1,
      coins: 3,
      place: 0,
      team: [monster()],
      pennants: [],
      legs: [],
      turnRound: 0,
      defendedRound: 0,
      met: 1,
      offered: 0,
      ...sketch,
    },
  ]);
  const map = { width: 4, height: 4, cards: { ...cards } };
  const move = new Move(
    { ...state, map, sighted: {}, rivals: {}, trainers: Object.fromEntries(trainers) },
    seededDice(0),
  );
  advance(move);
  return new ScriptedGame({ ...move.finish(), sighted: {}, rivals: {}, ...change });
}

/** Knocks out the foe of a battle that has just begun, which must have 1 Health. `after` is the dice that follow. */
export function finish(table: ScriptedGame, seat: SeatId, ...after: Scripted[]): ScriptedGame {
  const bluff = table.game.battles[seat]?.kind === 'wild' ? [] : [TRUE_TELL];
  return table.play(seat, { type: 'attack' }, ...bluff, 1, 0, ...after);
}
