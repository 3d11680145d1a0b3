// What a planning bot makes of its position: what marks, coins, a Rank or a catch would save it, in turns.
import { type Game, improved, type Monster, type Stats, type Trainer, tamed } from '@monster-trainer/engine/trainer';
import { byWorth, LARGEST_SQUAD, leastSquad, marksPerTurn, outlookOf, worthOfMonster } from './outlook.ts';
import { diceToBuy } from './raising.ts';
import type { Style } from './style.ts';

/** A team-mate, as it would be with its marks spent. */
export interface Member {
  monster: Monster;
  dice: Stats;
  raised: Monster;
}

/** The marks over which their value is measured. */
const MARK_STEP = 6;
/** A Monster's plan stands for as long as the Monster does. */
const members = new WeakMap<Monster, { style: Style; member: Member }>();

export class Mind {
  readonly worths: number[];
  readonly turns: number;
  /** The Monsters worth raising, best first. */
  readonly squad: Monster[];
  /** What a mark saves on each Monster, by its id, and what a coin does. */
  readonly #perMark = new Map<string, number>();
  #perCoin: number | undefined;
  readonly #forRanks: number[] = [0];
  readonly #forCatch = new Map<number, number>();

  constructor(
    readonly game: Game,
    readonly style: Style,
    readonly trainer: Trainer,
  ) {
    this.worths = trainer.team.map((monster) => worthOfMonster(game.rulings, monster));
    const { turns, size } = outlookOf(game, style, trainer.rank, this.worths);
    this.turns = turns;
    this.squad = byWorth(game.rulings, trainer.team).slice(0, size);
  }

  #saved(worths: number[], ranks = 0): number {
    return this.turns - outlookOf(this.game, this.style, this.trainer.rank + ranks, worths).turns;
  }

  member(monster: Monster): Member {
    const known = members.get(monster);
    if (known?.style === this.style) return known.member;
    const dice = diceToBuy(this.game, this.style, this.trainer, monster, false);
    const member = { monster, dice, raised: improved(monster, dice) };
    members.set(monster, { style: this.style, member });
    return member;
  }

  perMark({ id }: Monster): number {
    const known = this.#perMark.get(id);
    if (known !== undefined) return known;
    const grown = this.worths.map((worth, index) => worth + (this.trainer.team[index]?.id === id ? MARK_STEP : 0));
    const saved = Math.min(this.#saved(grown) / MARK_STEP, 1.5 / marksPerTurn(this.style));
    this.#perMark.set(id, saved);
    return saved;
  }

  get perStarterMark(): number {
    const starter = this.trainer.team.find(({ base }) => base === null);
    return starter ? this.perMark(starter) : 0;
  }

  get perCoin(): number {
    this.#perCoin ??=
      Math.max(...this.squad.map((monster) => this.perMark(monster))) / (this.game.rulings.coinsPerMark - 0.2);
    return this.#perCoin;
  }

  /** With the marks that they give the whole team. */
  forRanks(ranks: number): number {
    this.#forRanks[ranks] ??= this.#saved(
      this.worths.map((worth) => worth + ranks * this.game.rulings.rankMarks),
      ranks,
    );
    return this.#forRanks[ranks];
  }

  /** Never less than the ranch would pay. */
  forCatch(wild: Monster): number {
    const { game, trainer, squad } = this;
    const worth = 3 * Math.round(worthOfMonster(game.rulings, tamed(game, trainer, wild)) / 3);
    const short = squad.length < leastSquad(game);
    const sold = (wild.base ?? 0) * this.perCoin;
    if (this.worths.filter((other) => other >= worth).length >= LARGEST_SQUAD) return sold;
    const kept = this.#forCatch.get(worth) ?? this.#saved([...this.worths, worth]);
    this.#forCatch.set(worth, kept);
    return Math.max(kept, short ? 0.2 : 0, sold);
  }

  /** For having a Monster whole rather than fainted. With nobody to take its place, that is nearly a turn of Rest. */
  forHealth(monster: Monster): number {
    if (!this.squad.some(({ id }) => id === monster.id)) return 0.05;
    return this.squad.length === 1 ? 0.8 : 0.45;
  }
}
