// What a decision asks, and why the suggested answer is a good one.
import {
  battleOf,
  type Command,
  challengerOf,
  chanceToObey,
  isCity,
  isLastCapture,
  monsterOf,
  trainerOf,
  turnOf,
} from '@monster-trainer/engine/trainer';
import { placeName } from '../../../../art/card/places.ts';
import type { Chapter } from '../rulebook.ts';
import { count, named, percent, STAT_USES, TERMS } from '../terms.ts';
import type { Deciding, Offer } from './offer.ts';

export interface Prompt {
  title: string;
  note?: string;
  chapter: Chapter;
}

export function promptFor({ game, seat, nameOf }: Deciding): Prompt {
  if (!game.trainers[seat])
    return {
      title: 'Make your Trainer and starter',
      note: 'Take a random pair, already placed on the map, or design your own.',
      chapter: 'trainers',
    };
  const battle = battleOf(game, seat);
  if (battle && isLastCapture(battle)) return { title: 'One last chance to catch it', chapter: 'battle' };
  if (battle) {
    const name = named(battle[battle.next].monster.name);
    const obeys = chanceToObey(battle, battle.next);
    const note = obeys < 1 ? `It obeys ${percent(obeys)} of the time, as counted below.` : undefined;
    return { title: `What will ${name} do?`, note, chapter: 'battle' };
  }
  const challenger = challengerOf(game, seat);
  if (challenger) {
    const { name } = monsterOf(trainerOf(game, challenger), turnOf(game, challenger).active);
    return {
      title: `${nameOf(challenger)} challenges you with ${named(name)}`,
      note: 'Your defender keeps no wounds.',
      chapter: 'duels',
    };
  }
  const turn = turnOf(game, seat);
  switch (turn.step) {
    case 'move':
      return {
        title: `Move up to ${count(turn.steps, 'step')}`,
        note: 'Pick a glowing card, or choose below.',
        chapter: 'map',
      };
    case 'buyMarks':
      return { title: 'Buy more marks?', chapter: 'marks' };
    case 'finds':
      return { title: 'Battle one, or walk away', chapter: 'finds' };
    case 'ranch':
      return { title: 'Your team is full: one must go', chapter: 'rewards' };
    case 'leave':
      return { title: 'Leave one waiting on this card?', note: 'Anyone who comes here may meet it.', chapter: 'finds' };
    case 'challenge':
      return { title: 'Whom will you duel?', chapter: 'duels' };
    default:
      return { title: `What will you do in ${placeName(game.map, trainerOf(game, seat).place)}?`, chapter: 'turn' };
  }
}

const REASONS: Record<Exclude<Command['type'], 'spendMarks' | 'move' | 'leave' | 'buyMarks'>, string> = {
  build: 'Any character can win. This is the quickest way in, or you can design your own.',
  seek: 'Beating rivals is how Rank rises, and your Monster looks ready for those you would find here.',
  hunt: 'A wild Monster gives marks when beaten, and a strong one is worth catching.',
  train: 'Your Monster should be stronger before its next rival. Marks buy it more dice.',
  travel: 'There is more to gain elsewhere. Each Rank needs a city whose pennant you lack.',
  makeMoney: 'Coins buy extra marks when you Train, and pay for Study.',
  rest: 'Wounds last from one battle to the next, and your best Monster is hurt.',
  duel: 'A player within reach is worth beating: one who outranks you pays a Rank.',
  study: 'An extra die in a skill helps for the rest of the game.',
  battle: 'Of these, it is the best prize for the chance of winning it.',
  walkAway: 'None of these is worth the wounds. Walking away costs nothing more.',
  challenge: 'This duel has the most to gain for its risk.',
  defend: 'This Monster has the best chance against the challenger’s.',
  attack: 'Damage wins battles, and nothing else would improve your chance as much.',
  specialAttack: 'It weakens the enemy for the whole battle, so it pays to use it early.',
  outflank: 'The Advantage adds dice to every roll that follows, and you are quick enough to take it.',
  escape: 'This battle is all but lost. Leaving now saves Health for the next.',
  capture: 'The odds of a catch are good enough, and a catch gives the marks as well.',
  letGo: 'You have no use for this one.',
  autoBattle: 'A bot can finish this fight for you.',
  rename: 'A name changes nothing.',
  ranch: 'Your team has the least use for this Monster, and a ranch pays coins.',
};

export function wordHint({ game }: Deciding, { command }: Offer): string {
  switch (command.type) {
    case 'spendMarks':
      return `Marks do nothing until they are spent, and spending is free. ${TERMS[command.stat]}: ${STAT_USES[command.stat].toLowerCase()}`;
    case 'move':
      return isCity(game.map, command.to)
        ? 'Cities are where the rivals are, and where a team heals fully.'
        : 'From here you can hunt, or carry on to a city.';
    case 'leave':
      return command.find
        ? 'You could come back and beat this one, though a friend might get there first.'
        : 'None of these is worth coming back for.';
    case 'buyMarks':
      return 'Coins win nothing by themselves, and marks make your Monster stronger.';
    default:
      return REASONS[command.type];
  }
}
