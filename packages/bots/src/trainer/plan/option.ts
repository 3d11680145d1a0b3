// A planning bot's turn: the option and the Active Monster that save it most turns, and the free actions before them.
import { stepsFrom } from '@monster-trainer/engine/core';
import {
  awaitsTitle,
  type Command,
  citiesOf,
  cityKind,
  type Find,
  isAble,
  isCity,
  type Monster,
  markPrice,
  monsterOf,
  type OptionCommand,
  opponentsOf,
  optionPool,
  sizeOf,
  standingFinds,
  studyCost,
  type Turn,
  topRank,
  trainerOf,
} from '@monster-trainer/engine/trainer';
import { best, bestOf, type Scored } from '../../core/best.ts';
import { battleValue, duelValue, placeValue, woundsAfter } from './battles.ts';
import type { Mind } from './mind.ts';
import { byWorth, LARGEST_SQUAD, worthOfMonster } from './outlook.ts';
import { searchValue, travelValue } from './prospects.ts';
import { buysAny, diceToBuy, spendsCoins } from './raising.ts';
import { isReady, type Leg, lineUp, savedByMarks, savedByRest } from './title.ts';

const mayStillSeek = ({ game, trainer }: Mind, place: number): boolean =>
  isCity(game.map, place) && !trainer.pennants.includes(place) && !awaitsTitle(game, trainer);

const goalsOf = (mind: Mind): number[] =>
  citiesOf(mind.game.map).filter((city) => awaitsTitle(mind.game, mind.trainer) || mayStillSeek(mind, city));

const lacksTitleTeam = ({ game, trainer }: Mind): boolean =>
  game.options.titleMatch && trainer.team.length < (game.titleholder?.team.length ?? 0) && awaitsTitle(game, trainer);

/** What being on a card is worth to the next turn: it is good to be at, or near, a city that has something to win. */
function standingValue(mind: Mind, goals: number[], place: number): number {
  const { game } = mind;
  if (lacksTitleTeam(mind)) return isCity(game.map, place) ? 0 : 1.2;
  const distances = stepsFrom(game.map, place);
  const steps = goals.reduce((least, city) => Math.min(least, distances.get(city) ?? least), Number.POSITIVE_INFINITY);
  return steps === 0 ? 0.45 : 0.3 / steps;
}

function bestPlace(mind: Mind, monster: Monster | undefined, reach: number, legs: Leg[] | null): Scored<number> {
  const { game, trainer } = mind;
  const places = [...stepsFrom(game.map, trainer.place)].flatMap(([place, steps]) => (steps <= reach ? place : []));
  const arrival = legs && isReady(mind, legs) ? 1 : 0;
  const goals = goalsOf(mind);
  return bestOf(
    places,
    (place) =>
      placeValue(mind, monster, place) + standingValue(mind, goals, place) + (isCity(game.map, place) ? arrival : 0),
  );
}

/** The options that stay on the card and fight nobody. */
function quietOptions(mind: Mind, monster: Monster | undefined, legs: Leg[] | null): Scored<OptionCommand>[] {
  const { game, trainer, squad } = mind;
  const { rulings } = game;
  const id = monster?.id ?? null;
  const here = placeValue(mind, monster, trainer.place);
  const inCity = isCity(game.map, trainer.place);
  const healing = rulings.endOfTurnHealing;
  const rested = (member: Monster) =>
    woundsAfter(member, healing) - (inCity ? 0 : woundsAfter(member, healing + trainer.skills.country / 2));
  const mended = squad.reduce((sum, member) => sum + 2 * mind.forHealth(member) * rested(member), 0);
  const inSpa = cityKind(game.map, trainer.place) === 'spa';
  const rest = inSpa ? 0 : legs && inCity ? 0.7 * savedByRest(mind, legs) : mended;
  const options: Scored<OptionCommand>[] = [{ item: { type: 'rest', monster: id }, score: here + rest }];
  if (inCity) {
    const coins = (sizeOf(optionPool('makeMoney', trainer, monster)) / 2) * rulings.coinsPerSuccess;
    const price = cityKind(game.map, trainer.place) === 'market' ? rulings.marketCoinsPerMark : rulings.coinsPerMark;
    const saved = legs
      ? Math.max(...legs.map((leg) => savedByMarks(mind, legs, leg.monster, coins / price)))
      : (coins * mind.perCoin * 1.8) / price;
    options.push({ item: { type: 'makeMoney', monster: id }, score: here + saved });
  }
  if (monster) {
    const marks = rulings.trainingMarks + trainer.skills.training / 2;
    const saved = legs ? savedByMarks(mind, legs, monster, marks) : marks * mind.perMark(monster);
    options.push({ item: { type: 'train', monster: id }, score: here + saved + 0.01 });
  }
  return options;
}

function venturesOf(mind: Mind, monster: Monster, finds: Find[]): Scored<OptionCommand>[] {
  const { game, trainer, style } = mind;
  const { id } = monster;
  const { raised } = mind.member(monster);
  const options: Scored<OptionCommand>[] = [
    { item: { type: 'travel', monster: id }, score: travelValue(mind, raised, finds) },
  ];
  if (mayStillSeek(mind, trainer.place))
    options.push({ item: { type: 'seek', monster: id }, score: searchValue(mind, 'seek', raised) });
  if (style.hunts && !isCity(game.map, trainer.place)) {
    options.push({ item: { type: 'hunt', monster: id }, score: searchValue(mind, 'hunt', raised) });
  }
  for (const { seat: target, shut } of style.keen ? opponentsOf(game, trainer.seat) : []) {
    if (!shut)
      options.push({
        item: { type: 'duel', monster: id, target },
        score: duelValue(mind, raised, trainerOf(game, target)),
      });
  }
  return options;
}

function bestOption(mind: Mind, active: Monster | undefined, legs: Leg[] | null): OptionCommand {
  const { game, style, trainer, squad } = mind;
  if (legs && isCity(game.map, trainer.place) && isReady(mind, legs)) {
    const leg = legs.find(({ monster }) => !active || monster.id === active.id);
    if (leg) return { type: 'title', monster: leg.monster.id, foe: leg.foe.id };
  }
  const fighters = style.keen ? byWorth(game.rulings, trainer.team).slice(0, LARGEST_SQUAD) : squad;
  const raising = [...new Set([...fighters, ...(legs ?? []).map(({ monster }) => monster)])].filter(isAble);
  const candidates = active ? [active] : raising.length > 0 ? raising : trainer.team.filter(isAble).slice(0, 1);
  const [first] = candidates;
  const usualSteps = game.rulings.leastSteps + Math.floor(trainer.skills.country / 2);
  const moving = bestPlace(mind, first, usualSteps, legs).score - standingValue(mind, goalsOf(mind), trainer.place);
  const finds = standingFinds(game, trainer.seat);
  const options = [
    ...(first ? candidates : [undefined]).flatMap((monster) => quietOptions(mind, monster, legs)),
    ...candidates.flatMap((monster) => venturesOf(mind, monster, finds)),
    { item: { type: 'travel', monster: first?.id ?? null }, score: moving } as const,
  ];
  return bestOf(options, ({ score }) => score).item.item;
}

/** A caught Monster that is too far down the team ever to fight. */
function spare({ game, style, trainer, squad }: Mind, active: Monster | undefined): Monster | undefined {
  // Normal also stands in for people, who are fond of their Monsters, so it waits until the rules make it choose.
  if (!style.keen || trainer.legs.length > 0 || trainer.team.length <= LARGEST_SQUAD + 1) return undefined;
  const others = trainer.team.filter(
    (monster) => monster.base !== null && monster !== active && !squad.includes(monster),
  );
  return best(others, (monster) => -worthOfMonster(game.rulings, monster))?.item;
}

/** The sizes up to which a skill is worth the coins, at the full price and in an academy. */
const WORTH_STUDYING = { country: [5, 7], training: [3, 5] } as const;

/** A weak skill is worth mending while most of the race is ahead. */
function studying({ game, trainer, style }: Mind): Command | undefined {
  const city = cityKind(game.map, trainer.place);
  if (!style.keen || !city || topRank(game) - trainer.rank < 3) return undefined;
  const skill = (['country', 'training'] as const).find(
    (name) =>
      trainer.skills[name] < WORTH_STUDYING[name][city === 'academy' ? 1 : 0] &&
      studyCost(game, trainer, name) <= trainer.coins,
  );
  return skill && { type: 'study', skill };
}

/** Fewer marks than this are not worth a press of their own. */
const LEAST_PURCHASE = 5;

/** Coins go to the Monster that marks would help most. */
function shopping(mind: Mind, legs: Leg[] | null): Command | undefined {
  const { game, style, trainer, squad } = mind;
  const marks = Math.floor(trainer.coins / (markPrice(game, trainer) ?? Number.POSITIVE_INFINITY));
  if (marks < LEAST_PURCHASE || !spendsCoins(game, style, trainer)) return undefined;
  const monster = legs
    ? bestOf(legs, (leg) => savedByMarks(mind, legs, leg.monster, marks)).item.monster
    : bestOf(squad, (member) => mind.perMark(member)).item;
  const dice = diceToBuy(game, style, trainer, monster, true);
  return buysAny(dice) ? { type: 'spendMarks', monster: monster.id, dice } : undefined;
}

const FIGHTS: readonly OptionCommand['type'][] = ['travel', 'hunt', 'seek', 'duel', 'title'];

/** Marks are kept until the Monster is about to fight, when most is known of its foe. */
function spending(mind: Mind, option: OptionCommand): Command | undefined {
  const { game, style, trainer } = mind;
  if (option.monster === null || !FIGHTS.includes(option.type)) return undefined;
  const monster = monsterOf(trainer, option.monster);
  const coins = spendsCoins(game, style, trainer) && mind.squad.includes(monster);
  const foe = option.type === 'title' ? game.titleholder?.team.find(({ id }) => id === option.foe) : undefined;
  const dice = coins || foe ? diceToBuy(game, style, trainer, monster, coins, foe) : mind.member(monster).dice;
  return buysAny(dice) ? { type: 'spendMarks', monster: monster.id, dice } : undefined;
}

/** Each free action uses up marks, coins or a Monster, so the option does come. With `active`, no other is made Active. */
export function openingOf(mind: Mind, active: Monster | undefined): Command {
  const sold = spare(mind, active);
  if (sold) return { type: 'ranch', monster: sold.id };
  const lesson = studying(mind);
  if (lesson) return lesson;
  const legs = awaitsTitle(mind.game, mind.trainer) ? lineUp(mind) : null;
  const bought = shopping(mind, legs);
  if (bought) return bought;
  const option = bestOption(mind, active, legs);
  return spending(mind, option) ?? option;
}

/** After the roll of a journey, a Hunt or a Seek. */
export function goingOn(mind: Mind, turn: Turn): Command {
  const { trainer } = mind;
  const monster = trainer.team.find(({ id }) => id === turn.active);
  const battle = monster && best(turn.finds, (find) => battleValue(mind, monster, find, find.place));
  if (turn.step !== 'move') {
    const worthIt = battle && battle.score > placeValue(mind, monster, trainer.place) - 0.1;
    return worthIt ? { type: 'battle', find: battle.item.monster.id } : { type: 'walkAway' };
  }
  const place = bestPlace(mind, monster, turn.steps, awaitsTitle(mind.game, trainer) ? lineUp(mind) : null);
  // A battle ends on a card too. For a Trainer who must hunt, that is worth as much as walking there would be.
  const afterwards = battle && lacksTitleTeam(mind) ? standingValue(mind, [], battle.item.place) : 0;
  return battle && battle.score + Math.max(0.25, afterwards) > place.score
    ? { type: 'battle', find: battle.item.monster.id }
    : { type: 'move', to: place.item };
}
