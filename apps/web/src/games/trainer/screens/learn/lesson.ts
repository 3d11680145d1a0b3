// The guided first game: a short solo game on the real rules, played in the browser, with a word at each new thing.
import { suggest } from '@monster-trainer/bots';
import { type Dice, placesOf, seededDice, seededRandom } from '@monster-trainer/engine/core';
import {
  battleOf,
  type Command,
  type Event,
  type Game,
  isCity,
  isLastCapture,
  monsterTrainer,
  type Options,
  offered,
  trainerOf,
} from '@monster-trainer/engine/trainer';

export const PUPIL = 's1';

const OPTIONS: Options = { width: 4, height: 4, shape: 'rectangle', champion: 3, pace: 'inTurn', turnOrder: 'seated' };

/** Chosen so that following the advice meets a hunt, a capture, marks, travel and two rivals. */
const SEED = 479;

export interface GuidedGame {
  game: Game;
  dice: Dice;
  /** Everything that has happened so far. */
  events: Event[];
}

export function played({ game, dice, events }: GuidedGame, command: Command): GuidedGame {
  const result = monsterTrainer.apply(game, { by: 'seat', seat: PUPIL, command }, { dice, now: 0 });
  if (!result.ok) return { game, dice, events };
  return { game: result.state, dice, events: [...events, ...result.events.map(({ event }) => event)] };
}

export function beginLesson(): GuidedGame {
  const dice = seededDice(SEED);
  const { state: game } = monsterTrainer.setup(OPTIONS, [PUPIL], { dice, now: 0 });
  const [build] = offered(game, PUPIL, 'build');
  const place = placesOf(game.map).find((card) => card > OPTIONS.width && !isCity(game.map, card));
  if (!build || place === undefined) throw new Error('The lesson has nowhere to begin');
  const stats = { attacking: 9, defending: 5, health: 7, dashing: 3 };
  const skills = { urban: 5, country: 3, training: 7 };
  return played(
    { game, dice, events: [] },
    { ...build.command, name: 'Pip', look: 11, monsterType: 'flying', special: 'skinning', stats, skills, place },
  );
}

export interface Advice {
  text: string;
  command: Command;
}

function battleTip(game: Game, done: (type: Event['type']) => boolean): string | null {
  const battle = battleOf(game, PUPIL);
  if (!battle) return null;
  if (isLastCapture(battle)) return 'It is down! You get one last roll to catch it, with your Training.';
  if (battle.kind === 'rival')
    return 'Beat this rival and your Rank rises. Each button shows its exact chance, and the gold one is the suggestion.';
  if (!done('attacked'))
    return 'Both sides roll, and successes cancel out. Whatever an Attack has left over comes off the enemy’s Health.';
  return 'Wounded Monsters are easier to catch. Wear it down.';
}

const TIPS: Partial<Record<Command['type'], string>> = {
  hunt: 'This is Pip, your starter. Each turn you take one option. Begin with a Hunt: every die that shows 4, 5 or 6 is a success, and finds a wild Monster.',
  spendMarks: 'Battles and training earn marks. Spend them for more dice; it does not use up your turn.',
  travel: 'The first to Rank 3 is Champion, and Rank comes from beating rivals in cities, once in each. Travel to one.',
  move: 'Cards within reach glow. Face cards are cities.',
  seek: 'You are in a city. Seek a challenge to find rival Trainers.',
  train: 'Training earns marks without a fight, and rivals get tougher as you rise.',
  buyMarks: 'Coins buy a few extra marks.',
  rest: 'Wounds last after a battle. A Rest in a city heals your whole team.',
  leave: 'You may leave one find on the card, to come back for. In a real game, a friend might get there first.',
  walkAway: 'None of these is worth the risk. Walking away costs only the turn.',
  battle: 'Pick your fight. Each Type beats one other, which is worth a die to you and costs them one.',
};

export function adviceFor({ game, events }: GuidedGame): Advice {
  const done = (type: Event['type']) => events.some((event) => event.type === type);
  const hunt = offered(game, PUPIL, 'hunt').find(({ shut }) => !shut);
  const command = hunt && !done('hunted') ? hunt.command : suggest(game, PUPIL, seededRandom(SEED));
  const closing = trainerOf(game, PUPIL).rank === OPTIONS.champion - 1 ? 'One more Rank to go. ' : '';
  const tip = command.type === 'hunt' && done('hunted') ? undefined : TIPS[command.type];
  return {
    command,
    text: battleTip(game, done) ?? `${closing}${tip ?? 'Follow the gold button, or press Hint to hear why.'}`,
  };
}
