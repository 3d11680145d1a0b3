// Choosing the turn's option, and where to move: whichever leaves the fewest turns to Champion.
import { placesOf, stepsBetween } from '@monster-trainer/engine/core';
import {
  type Command,
  isAble,
  isCity,
  leftFindFor,
  type Monster,
  type OptionCommand,
  type RolledOption,
  SKILLS,
  studyCost,
  type Trainer,
} from '@monster-trainer/engine/trainer';
import { best, bestOf } from '../../core/best.ts';
import { type Contender, contenderOf, guessAtFind, turnsAfterRival } from './battles.ts';
import { leastOfFinds } from './best-find.ts';
import { turnsAfterDuelling } from './duels.ts';
import { huntGain } from './hunting.ts';
import { raised, woundedBy } from './level.ts';
import {
  aceOf,
  afterTurn,
  diceFor,
  type Outlook,
  outlookOf,
  type Planner,
  presentLevel,
  turnsToGo,
} from './outlook.ts';
import { citiesLeft, detours, stepsToNearest, turnsOver } from './route.ts';
import { challengesOf } from './timetable.ts';

/** An option, and the turns that would be left after it. */
type Way = [OptionCommand, number];

/** The able Monster that adds most dice to an option. */
const helperFor = (option: RolledOption, trainer: Trainer): Monster | undefined =>
  best(trainer.team.filter(isAble), (monster) => diceFor(option, trainer, monster))?.item;

/** What is there without a roll: walking away, or the find that was left on the card. */
function withoutFinds(contender: Contender): number {
  const left = leftFindFor(contender.planner.game, contender.trainer);
  return left ? Math.min(contender.walking, guessAtFind(contender, left)) : contender.walking;
}

function turnsAfterSeeking(contender: Contender): number {
  const { planner, trainer, monster } = contender;
  const { rulings, options } = planner.game;
  const level = presentLevel(planner.game, trainer, monster);
  const battles = challengesOf(rulings, options.champion, trainer.rank, level, 0).map(({ gap, chance }) =>
    chance < 0.05 ? contender.losing : turnsAfterRival(contender, gap, chance),
  );
  return leastOfFinds(diceFor('seek', trainer, monster), rulings.mostFinds, battles, withoutFinds(contender));
}

function turnsAfterHunting(contender: Contender): number {
  const { planner, outlook, walking } = contender;
  const { rulings } = planner.game;
  const { level, wounds, health, dice } = outlook;
  const marks = huntGain(rulings, level, woundedBy(wounds, health), dice.hunt, dice.train);
  const fresh = turnsToGo(planner, { ...outlook, level: raised(rulings, level, marks) });
  // A left find is one more to choose from, so the lesser of the two prospects still adds a little.
  const left = withoutFinds(contender);
  return Math.min(fresh, left) - 0.3 * Math.max(0, walking - Math.max(fresh, left));
}

function battles(planner: Planner, trainer: Trainer, outlook: Outlook): Way[] {
  const { game } = planner;
  const ace = aceOf(game, trainer);
  const able = trainer.team.filter(isAble);
  const fittest = best(able, (monster) => presentLevel(game, trainer, monster))?.item;
  return able
    .filter((monster) => monster === ace || monster === fittest)
    .flatMap(({ id: monster }) => {
      const contender = contenderOf(planner, trainer, monster);
      const ways: Way[] = [];
      if (outlook.travelTurns === 0) ways.push([{ type: 'seek', monster }, turnsAfterSeeking(contender)]);
      if (outlook.inWilderness && planner.hunts && contender.isAce) {
        ways.push([{ type: 'hunt', monster }, turnsAfterHunting(contender)]);
      }
      const duelling = turnsAfterDuelling(contender);
      return duelling === undefined ? ways : [...ways, [{ type: 'duel', monster }, duelling] satisfies Way];
    });
}

function errands(planner: Planner, trainer: Trainer, outlook: Outlook): Way[] {
  const { game } = planner;
  const { rulings } = game;
  const ace = aceOf(game, trainer);
  const later = afterTurn(game, outlook);
  const after = (change: Partial<Outlook>) => turnsToGo(planner, { ...later, ...change });
  const by = (option: RolledOption) => helperFor(option, trainer)?.id ?? null;
  const ways: Way[] = [];
  if (isAble(ace)) {
    const bought = Math.min(rulings.marksForSale, Math.floor(trainer.coins / rulings.coinsPerMark));
    const level = raised(rulings, later.level, rulings.trainingMarks + later.dice.train / 2 + bought);
    ways.push([
      { type: 'train', monster: ace.id },
      after({ level, coins: later.coins - bought * rulings.coinsPerMark }),
    ]);
  }
  if (later.travelTurns > 0) {
    const onward = after({ travelTurns: later.travelTurns - 1, inWilderness: false });
    const toHunt = after({ travelTurns: Math.max(1, later.travelTurns - 1), inWilderness: true });
    ways.push([{ type: 'travel', monster: by('travel') }, Math.min(onward, toHunt)]);
  } else if (planner.hunts)
    ways.push([{ type: 'travel', monster: by('travel') }, after({ travelTurns: 1, inWilderness: true })]);
  const healing = later.inWilderness ? Math.max(rulings.leastRest, trainer.skills.country / 2) / later.health : 1;
  ways.push([{ type: 'rest', monster: by('rest') }, after({ wounds: Math.max(0, later.wounds - healing) })]);
  if (later.inWilderness) return ways;
  const earnings = (diceFor('makeMoney', trainer, helperFor('makeMoney', trainer)) / 2) * rulings.coinsPerSuccess;
  ways.push([{ type: 'makeMoney', monster: by('makeMoney') }, after({ coins: later.coins + earnings })]);
  for (const skill of SKILLS) {
    const coins = trainer.coins - studyCost(rulings, trainer, skill);
    if (coins < 0 || trainer.skills[skill] >= rulings.topSkill) continue;
    const learned = { ...trainer, coins, skills: { ...trainer.skills, [skill]: trainer.skills[skill] + 1 } };
    ways.push([
      { type: 'study', monster: by('rest'), skill },
      turnsToGo(planner, afterTurn(game, outlookOf(game, learned))),
    ]);
  }
  return ways;
}

/** Every option that is worth weighing, with the turns that it would leave. */
export function waysOf(planner: Planner, trainer: Trainer): Way[] {
  const outlook = outlookOf(planner.game, trainer);
  const ways = battles(planner, trainer, outlook);
  // In the last round only a Rank can help.
  const forRank = planner.game.round === planner.game.lastRound ? ways.filter(([{ type }]) => type !== 'hunt') : [];
  return forRank.length > 0 ? forRank : [...ways, ...errands(planner, trainer, outlook)];
}

export const choosingOption = (planner: Planner, trainer: Trainer): Command =>
  bestOf(waysOf(planner, trainer), ([, turns]) => -turns).item[0];

/** A tour is a guess at the cities that will be won in turn, so it counts for less than the turns that are certain. */
const TOUR = 0.7;

/** The best card within `reach` steps. */
export function destination(planner: Planner, trainer: Trainer, reach: number): number {
  const { game } = planner;
  const { map, options } = game;
  const outlook = outlookOf(game, trainer);
  const ace = aceOf(game, trainer);
  const left = citiesLeft(game, trainer.pennants);
  const detour = detours(game, outlook.dice.travel, left, options.champion - trainer.rank);
  const known = new Map<number, number>();
  const places = placesOf(map).filter((place) => stepsBetween(map, trainer.place, place) <= reach);
  return bestOf(places, (place) => {
    const steps = stepsToNearest(game, place, left);
    const inWilderness = !isCity(map, place);
    const key = inWilderness ? -steps : steps;
    const travelTurns = turnsOver(outlook.dice.travel, steps);
    let turns = known.get(key) ?? turnsToGo(planner, { ...afterTurn(game, outlook), travelTurns, inWilderness });
    known.set(key, turns);
    if (steps === 0 && isAble(ace) && leftFindFor(game, { ...trainer, place })) {
      turns = Math.min(turns, 1 + withoutFinds(contenderOf(planner, { ...trainer, place }, ace.id)));
    }
    return -turns - TOUR * detour(place);
  }).item;
}
