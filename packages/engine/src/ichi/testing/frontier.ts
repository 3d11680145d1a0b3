// The one builder for tests of Ichi Plains: a small campaign in a known position, played on scripted dice.

import { type Dice, HIDDEN_STREAM, TABLE_STREAM } from '../../core/dice.ts';
import { copyOf } from '../../core/draft.ts';
import { seededDice } from '../../core/random.ts';
import { type Act, hears, type SeatId, type SystemCommand, type Told, type World } from '../../core/ruleset.ts';
import { frozen } from '../../testing/random-play.ts';
import { advance } from '../advance.ts';
import { apply } from '../apply.ts';
import type { Battle } from '../battle/battle.ts';
import { battleOf, type Campaign, type Knowledge, type Trainer } from '../campaign.ts';
import { choices, playerViewOf } from '../choices.ts';
import type { Choice, Command, Refusal } from '../commands.ts';
import { entryOf, type Stats } from '../content/almanac.ts';
import type { Event, EventOf } from '../events.ts';
import { ASK_ALWAYS } from '../expedition/routine.ts';
import { type Legamon, maxHp, poolOf } from '../legamon.ts';
import type { Order } from '../month/commands.ts';
import { newTrainer } from '../month/create.ts';
import { Move } from '../move.ts';
import { DEFAULT_OPTIONS, type Options } from '../options.ts';
import { RULINGS, type Rulings } from '../rulings.ts';
import { newCampaign } from '../setup/deal.ts';
import type { IchiPlains } from '../shapes.ts';
import { viewOf } from '../view.ts';
import type { PlayerView } from '../view-types.ts';
import { waitingOn } from '../waiting.ts';
import { SMALL_ALMANAC, SMALL_LORE } from './frontier-content.ts';
import { DUSTWELL, SMALL_REGION, SMALL_WILDS } from './frontier-region.ts';

export * from './frontier-content.ts';
export * from './frontier-region.ts';

/** One roll: its faces, or the face of its one die. */
export type Faces = number | number[];

type LegamonSketch = Partial<Omit<Legamon, 'stats' | 'losses'>> & { stats?: Partial<Stats>; losses?: Partial<Stats> };

/** A well Pup of level 1 that knows Tackle, with 2 dice in each pool and so 15 hp. */
export function legamon(sketch: LegamonSketch = {}): Legamon {
  const { species = 'pup' } = sketch;
  const kind = SMALL_ALMANAC.species[species] ?? entryOf(SMALL_ALMANAC.species, 'pup');
  const pools = {
    stats: { ...kind.stats, ...sketch.stats },
    losses: { hd: 0, stamina: 0, fd: 0, ...sketch.losses },
  };
  return {
    ...{ id: 'pet', species, name: kind.name, level: 1, xp: 0, bond: 2, moves: [kind.move], held: null },
    ...{ hp: maxHp(pools), stamina: poolOf(pools, 'stamina'), focus: poolOf(pools, 'fd'), bracelet: false },
    ...{ statuses: [], faints: 0, forgotten: [], struggling: false, winded: false },
    ...sketch,
    ...pools,
  };
}

export class Frontier {
  /** What the last accepted act told, and to whom. */
  tellings: Told<Event>[] = [];
  now = 0;
  private spare = seededDice(0);
  private strict = true;

  constructor(public game: Campaign) {}

  /** From here on, seeded dice roll whatever a script leaves out. */
  loose(seed = 0): this {
    this.spare = seededDice(seed);
    this.strict = false;
    return this;
  }

  /** The script feeds every roll in order, and must be used up. After it, only the table and the hidden world may roll. */
  private scripted<Result>(script: Faces[], run: (world: World) => Result): Result {
    const left = script.map((faces) => [faces].flat());
    const roll: Dice['roll'] = (stream, count, sides) => {
      const next = left.shift();
      if (next?.length === count && next.every((face) => face >= 1 && face <= sides)) return next;
      if (next) throw new Error(`[${next}] does not fit ${count}d${sides}`);
      if (!this.strict || stream === TABLE_STREAM || stream === HIDDEN_STREAM)
        return this.spare.roll(stream, count, sides);
      throw new Error(`The script has run out before ${count}d${sides}`);
    };
    const result = run({ dice: { roll }, now: this.now });
    if (left.length > 0) throw new Error(`The script has ${JSON.stringify(left)} left over`);
    return result;
  }

  act(act: Act<IchiPlains>, ...script: Faces[]): this {
    this.scripted(script, (world) => {
      const applied = apply(frozen(this.game), act, world);
      if (!applied.ok) throw new Error(`${JSON.stringify(act)} was refused: ${applied.refusal.code}`);
      this.game = applied.state;
      this.tellings = applied.events;
    });
    return this;
  }

  play(seat: SeatId, command: Command, ...script: Faces[]): this {
    return this.act({ by: 'seat', seat, command }, ...script);
  }

  order(command: Order, ...script: Faces[]): this {
    return this.act({ by: 'referee', command }, ...script);
  }

  system(command: SystemCommand, ...script: Faces[]): this {
    return this.act({ by: 'system', command }, ...script);
  }

  /** Changes the campaign as a rule would, on the first seat's dice. Nothing follows by itself until `advance`. */
  do(change: (move: Move) => unknown, ...script: Faces[]): this {
    this.scripted(script, (world) => {
      const move = new Move(frozen(this.game), world, this.game.seats[0]);
      change(move);
      this.game = move.finish();
      this.tellings = move.events;
    });
    return this;
  }

  advance(...script: Faces[]): this {
    return this.do(advance, ...script);
  }

  /** Everyone who is waited on ends their month. */
  endMonth(): this {
    for (const seat of this.waiting) this.play(seat, { type: 'endMonth' });
    return this;
  }

  /** Why a seat's command, or any act, is refused. */
  refusal(who: SeatId | Act<IchiPlains>, command: Command): Refusal['code'] | null {
    const act = typeof who === 'string' ? ({ by: 'seat', seat: who, command } as const) : who;
    const applied = apply(this.game, act, { dice: seededDice(0), now: this.now });
    return applied.ok ? null : applied.refusal.code;
  }

  get events(): Event[] {
    return this.tellings.map(({ event }) => event);
  }

  told<Type extends Event['type']>(type: Type): EventOf<Type> | undefined {
    return this.allTold(type)[0];
  }

  allTold<Type extends Event['type']>(type: Type): EventOf<Type>[] {
    return this.events.filter((event): event is EventOf<Type> & Event => event.type === type);
  }

  /** The types of the last act's events that a seat, or a spectator, heard. */
  heardBy(viewer: SeatId | null): Event['type'][] {
    return this.tellings.filter(({ to }) => hears(to, viewer)).map(({ event }) => event.type);
  }

  trainer(seat: SeatId = 'ann'): Trainer {
    return entryOf(this.game.trainers, seat);
  }

  battle(seat: SeatId = 'ann'): Battle | undefined {
    return battleOf(this.game.battles, seat);
  }

  playerView(seat: SeatId = 'ann'): PlayerView {
    const playerView = playerViewOf(viewOf(this.game, seat));
    if (!playerView) throw new Error(`${seat} has no trainer`);
    return playerView;
  }

  choices(seat: SeatId = 'ann'): Choice[] {
    return choices(viewOf(this.game, seat));
  }

  get waiting(): SeatId[] {
    return waitingOn(this.game);
  }
}

type TrainerSketch = Partial<Omit<Trainer, 'knows'>> & { knows?: Partial<Knowledge> };
type Changes = Partial<Omit<Campaign, 'options' | 'rulings'>> & {
  options?: Partial<Options>;
  rulings?: Partial<Rulings>;
};

/**
 * A campaign in its first month, with an empty notice board. Each trainer is a Tinker in Dustwell with no routine,
 * 1,000c and one Pup, whose id is `pet` for the first seat and `<seat>-pet` for the others. A null sketch is a seat with no character.
 */
export function frontier(sketches: Record<SeatId, TrainerSketch | null>, changes: Changes = {}): Frontier {
  const { options, rulings, ...change } = changes;
  const trainers = Object.entries(sketches).flatMap(([seat, sketch], index) => {
    if (!sketch) return [];
    const plain = newTrainer(seat, 'tinker', DUSTWELL);
    const team = sketch.team ?? [legamon({ id: index === 0 ? 'pet' : `${seat}-pet` })];
    const legamonicon = [...new Set(team.map(({ species }) => species))];
    return [
      [
        seat,
        {
          ...plain,
          routine: ASK_ALWAYS,
          money: 1000,
          team,
          legamonicon,
          ...sketch,
          knows: { ...plain.knows, ...sketch.knows },
        },
      ],
    ];
  });
  const game = newCampaign({
    ...{ almanac: SMALL_ALMANAC, lore: SMALL_LORE, pack: null, region: SMALL_REGION, wilds: SMALL_WILDS },
    options: { ...DEFAULT_OPTIONS, ...options },
    rulings: { ...RULINGS, ...rulings },
    seats: Object.keys(sketches),
  });
  return new Frontier(copyOf({ ...game, trainers: Object.fromEntries(trainers), ...change }));
}
