// A Trainer's outlook: the few numbers that their way to Champion depends on, and the turns that it will take.
// Every choice of the Hard bot outside a battle is the one that leaves the fewest turns.
import {
  type Game,
  healed,
  isCity,
  type Monster,
  optionPool,
  type RolledOption,
  type Rulings,
  ranchPrice,
  sizeOf,
  type Trainer,
} from '@monster-trainer/engine/trainer';
import { bestOf } from '../../core/best.ts';
import { FULL_HEALTH, type HuntGains, huntGainsOf } from './hunting.ts';
import { levelOf, raised } from './level.ts';
import { citiesLeft, legTurns, stepsToNearest, turnsOver } from './route.ts';
import { type Timetables, timetablesOf, USUAL_LEG } from './timetable.ts';

export interface Outlook {
  rank: number;
  /** The ace's level when healed and with its marks spent, its full Health, and its wounds as a share of that. */
  level: number;
  health: number;
  wounds: number;
  /** With what the ranch would pay for the rest of the team. */
  coins: number;
  /** The turns of travel to a city whose pennant is lacking. */
  travelTurns: number;
  inWilderness: boolean;
  dice: Record<'makeMoney' | 'travel' | 'hunt' | 'seek' | 'train', number>;
}

/** One seat's planning, for one decision. */
export interface Planner {
  game: Game;
  hunts: boolean;
  timetables: Timetables;
  huntGains: HuntGains;
}

const KEPT = 8;
const tables = new Map<string, Pick<Planner, 'timetables' | 'huntGains'>>();
const rulingKeys = new WeakMap<Rulings, string>();

/** Tables depend on the rulings and the Champion Rank alone, so every game with the same ones shares them. */
export function plannerOf(game: Game, hunts = true): Planner {
  const rulings = rulingKeys.get(game.rulings) ?? JSON.stringify(game.rulings);
  rulingKeys.set(game.rulings, rulings);
  const key = rulings + game.options.champion;
  const shared = tables.get(key) ?? { timetables: timetablesOf(game), huntGains: huntGainsOf(game.rulings) };
  if (tables.size >= KEPT && !tables.has(key)) tables.clear();
  tables.set(key, shared);
  return { game, hunts, timetables: shared.timetables, huntGains: shared.huntGains };
}

/** A Monster is built for the rivals to come, not only for the next one. */
const RANKS_AHEAD = 3;

/** A Monster's level as it stands, wounds and all. */
export const presentLevel = ({ rulings, options }: Game, trainer: Trainer, monster: Monster): number =>
  levelOf(rulings, monster, trainer.skills.training, Math.min(options.champion, trainer.rank + RANKS_AHEAD));

/** Its level when healed and with its marks spent, on taming first if that pays. */
export function promisedLevel(game: Game, trainer: Trainer, monster: Monster): number {
  const { rulings } = game;
  const rested = healed(monster);
  const level = raised(rulings, presentLevel(game, trainer, rested), monster.marks);
  const taming = monster.stats.wildness - Math.floor(trainer.skills.training / 3);
  if (taming <= 0) return level;
  const tame = { ...rested, stats: { ...rested.stats, wildness: monster.stats.wildness - taming } };
  return Math.max(
    level,
    raised(rulings, presentLevel(game, trainer, tame), monster.marks - taming * rulings.tamingCost),
  );
}

/** The Monster that gets the training. One strong Monster beats several fair ones, since only one can battle. */
export const aceOf = (game: Game, trainer: Trainer): Monster =>
  bestOf(trainer.team, (monster) => promisedLevel(game, trainer, monster)).item;

export const diceFor = (option: RolledOption, trainer: Trainer, monster: Monster | undefined): number =>
  sizeOf(optionPool(option, trainer, monster));

const mostDice = (option: RolledOption, trainer: Trainer): number =>
  bestOf(trainer.team, (monster) => diceFor(option, trainer, monster)).score;

export function outlookOf(game: Game, trainer: Trainer): Outlook {
  const { item: ace, score: level } = bestOf(trainer.team, (monster) => promisedLevel(game, trainer, monster));
  const travel = mostDice('travel', trainer);
  return {
    rank: trainer.rank,
    level,
    health: ace.stats.health,
    wounds: 1 - ace.health / ace.stats.health,
    coins: trainer.team.reduce((coins, monster) => coins + (monster === ace ? 0 : ranchPrice(monster)), trainer.coins),
    travelTurns: turnsOver(travel, stepsToNearest(game, trainer.place, citiesLeft(game, trainer.pennants))),
    inWilderness: !isCity(game.map, trainer.place),
    dice: {
      makeMoney: mostDice('makeMoney', trainer),
      travel,
      hunt: diceFor('hunt', trainer, ace),
      seek: diceFor('seek', trainer, ace),
      train: trainer.skills.training,
    },
  };
}

/** A purse buys only a few marks a turn, so each coin is worth less, the more turns of Train it would take to spend. */
const TRAININGS_IN_VIEW = 8;
const MOST_HUNTS = 8;
const RANKS_A_WIN = 1.25;

export function turnsToGo({ game, hunts, timetables, huntGains }: Planner, outlook: Outlook): number {
  const { rulings, options } = game;
  const { rank, wounds, travelTurns, dice } = outlook;
  if (rank >= options.champion) return 0;
  // Marks a turn in a city: by Train alone, or by making the money to buy all that are for sale as well.
  const trained = rulings.trainingMarks + dice.train / 2;
  const earnings = ((dice.makeMoney / 2) * rulings.coinsPerSuccess) / rulings.coinsPerMark;
  const rate = Math.max(trained, (trained + rulings.marksForSale) / (1 + rulings.marksForSale / earnings));
  const purse = TRAININGS_IN_VIEW * (rulings.marksForSale - (rate - trained));
  const bought =
    purse * (1 - Math.exp(-outlook.coins / rulings.coinsPerMark / TRAININGS_IN_VIEW / rulings.marksForSale));
  let level = raised(rulings, outlook.level, bought);
  const healing = (travelTurns * rulings.endOfTurnHealing) / outlook.health;
  let least = travelTurns + timetables(dice.seek, rate, rank, level, wounds - healing);
  const detour = outlook.inWilderness ? travelTurns : 1 + Math.max(1, travelTurns - 1);
  let hunter = raised(rulings, outlook.level, -wounds * FULL_HEALTH);
  level += hunter - outlook.level;
  for (let count = 1; hunts && count <= MOST_HUNTS; count++) {
    const marks = huntGains(hunter, dice.hunt, dice.train);
    if (marks < rate && count > 1) break;
    hunter = raised(rulings, hunter, marks);
    level = raised(rulings, level, marks);
    least = Math.min(least, detour + count + timetables(dice.seek, rate, rank, level, 0));
  }
  return least + Math.max(0, (options.champion - rank) / RANKS_A_WIN - 1) * (legTurns(dice.travel) - USUAL_LEG);
}

export const turnsFor = (planner: Planner, trainer: Trainer): number =>
  turnsToGo(planner, outlookOf(planner.game, trainer));

/** After a turn in which the ace did not battle. */
export const afterTurn = ({ rulings }: Game, outlook: Outlook): Outlook => ({
  ...outlook,
  wounds: Math.max(0, outlook.wounds - rulings.endOfTurnHealing / outlook.health),
});
