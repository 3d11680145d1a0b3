// What a planning bot makes of its position: what marks, coins, a Rank or a catch would save it, in turns.
import { type Game, improved, type Monster, type Stats, type Trainer, tamed } from '@monster-trainer/engine/trainer';
import { marksPerTurn, squadSize, turnsToGo, worthOfMonster } from './outlook.ts';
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
  readonly #known = new Map<string, number>();

  constructor(
    readonly game: Game,
    readonly style: Style,
    readonly trainer: Trainer,
  ) {
    const worth = (monster: Monster) => worthOfMonster(game.rulings, monster);
    this.worths = trainer.team.map(worth);
    this.turns = turnsToGo(game, style, trainer.rank, this.worths);
    this.squad = trainer.team.toSorted((a, b) => worth(b) - worth(a)).slice(0, squadSize(game, style));
  }

  #saved(key: string, rank: number, worths: () => number[]): number {
    const saved = this.#known.get(key) ?? this.turns - turnsToGo(this.game, this.style, rank, worths());
    this.#known.set(key, saved);
    return saved;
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
    const grown = () =>
      this.worths.map((worth, index) => worth + (this.trainer.team[index]?.id === id ? MARK_STEP : 0));
    return Math.min(this.#saved(id, this.trainer.rank, grown) / MARK_STEP, 1.5 / marksPerTurn(this.style));
  }

  get perCoin(): number {
    return Math.max(...this.squad.map((monster) => this.perMark(monster))) / (this.game.rulings.coinsPerMark - 0.2);
  }

  /** With the marks that they give the whole team. */
  forRanks(ranks: number): number {
    const marks = ranks * this.game.rulings.rankMarks;
    return ranks === 0
      ? 0
      : this.#saved(`+${ranks}`, this.trainer.rank + ranks, () => this.worths.map((worth) => worth + marks));
  }

  /** Never less than the ranch would pay. */
  forCatch(wild: Monster): number {
    const worth = 2 * Math.round(worthOfMonster(this.game.rulings, tamed(this.game, this.trainer, wild)) / 2);
    const kept = this.#saved(`=${worth}`, this.trainer.rank, () => [...this.worths, worth]);
    const needed = this.trainer.team.length < squadSize(this.game, this.style) && this.game.options.titleMatch;
    return Math.max(kept, needed ? 0.2 : 0, (wild.base ?? 0) * this.perCoin);
  }

  /** For having a Monster whole rather than fainted. With nobody to take its place, that is nearly a turn of Rest. */
  forHealth(monster: Monster): number {
    if (!this.squad.some(({ id }) => id === monster.id)) return 0.05;
    return this.squad.length === 1 ? 0.8 : 0.45;
  }
}
