// The guided first game: a short solo game on the real rules, played in the browser.
import { type Dice, placesOf, seededDice } from '@monster-trainer/engine/core';
import {
  type Command,
  type Event,
  type Game,
  isCity,
  monsterTrainer,
  type Options,
  offered,
} from '@monster-trainer/engine/trainer';

export const PUPIL = 's1';

const OPTIONS: Options = {
  width: 4,
  height: 4,
  shape: 'rectangle',
  champion: 3,
  pace: 'inTurn',
  turnOrder: 'seated',
  titleMatch: true,
};

/** Chosen so that following the advice meets every tip, and wins soon. */
const SEED = 1512;

const PIP = {
  name: 'Pip',
  look: 11,
  monsterType: 'flying',
  special: 'skinning',
  stats: { attacking: 9, defending: 5, health: 7, dashing: 3 },
  skills: { urban: 3, country: 5, training: 7 },
} as const;

export interface GuidedGame {
  game: Game;
  dice: Dice;
  /** The commands so far, from which the game can be made again, and what each made happen. */
  moves: { command: Command; events: Event[] }[];
}

/** A refused command changes nothing. */
export function played(lesson: GuidedGame, command: Command): GuidedGame {
  const { game, dice, moves } = lesson;
  const result = monsterTrainer.apply(game, { by: 'seat', seat: PUPIL, command }, { dice, now: 0 });
  if (!result.ok) return lesson;
  return { game: result.state, dice, moves: [...moves, { command, events: result.events.map(({ event }) => event) }] };
}

export function beginLesson(seed = SEED): GuidedGame {
  const dice = seededDice(seed);
  const { state: game } = monsterTrainer.setup(OPTIONS, [PUPIL], { dice, now: 0 });
  const [build] = offered(game, PUPIL, 'build');
  const place = placesOf(game.map).find((card) => card > OPTIONS.width && !isCity(game.map, card));
  if (!build || place === undefined) throw new Error('The lesson has nowhere to begin');
  const { trainerLore, monsterLore } = build.command;
  return played(
    { game, dice, moves: [] },
    {
      ...build.command,
      ...PIP,
      place,
      trainerLore: { ...trainerLore, country: 'Muddy boots', training: 'Endlessly patient' },
      monsterLore: { ...monsterLore, attacking: 'Needle beak', defending: 'Thick feathers', special: 'Tiny talons' },
    },
  );
}

/** The pupil's own commands, which are all that need keeping, since the dice are seeded. */
export const progressOf = ({ moves }: GuidedGame): Command[] => moves.slice(1).map(({ command }) => command);

/** Progress that was kept by another release, or damaged, may not fit. The lesson then begins again. */
export function resumeLesson(progress: Command[]): GuidedGame {
  try {
    const lesson = progress.reduce(played, beginLesson());
    return progressOf(lesson).length === progress.length ? lesson : beginLesson();
  } catch {
    return beginLesson();
  }
}
