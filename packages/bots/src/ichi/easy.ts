// The Easy bot: a newcomer who packs well and keeps out of trouble, but wanders, and swings without weighing the odds.
import { pick, type Random, sample, seededRandom } from '@monster-trainer/engine/core';
import { type Command, entryOf, isWild, offered, type Sight } from '@monster-trainer/engine/ichi';
import { suggestInBattle } from './battle/index.ts';
import type { Style } from './style.ts';
import { NORMAL, spendMonth } from './suggest.ts';
import { bestMajor, type Major, openMajors } from './town/major.ts';

/** How often it takes any major action at all, and how often any attack at all. */
const WHIMS = { month: 0.4, turn: 0.6 };

/** A whim lasts the month, so that it sets out on what it has shopped for. */
function majorOf(sight: Sight): Major | null {
  const { open, seat } = sight;
  const random = seededRandom(open.month * open.seats.length + open.seats.indexOf(seat));
  const majors = openMajors(sight);
  return majors.length > 0 && random() < WHIMS.month ? pick(random, majors) : bestMajor(sight);
}

function anyAttack(sight: Sight, random: Random): Command | null {
  const { moves } = sight.open.almanac;
  const attacks = [
    ...offered(sight, 'strike').filter(({ command }) => !command.pull),
    ...offered(sight, 'useMove').filter(({ command }) => entryOf(moves, command.move).kind !== 'weather'),
  ].filter(({ shut }) => !shut);
  return attacks.length > 0 ? sample<Command>(pick(random, attacks), random) : null;
}

/** It knows when to catch, heal and run. Only against people does it attack at random, so it is no oftener stuck. */
function fight(sight: Sight, random: Random): Command {
  const sound = suggestInBattle(sight, { cautious: false });
  const attacking = sound.type === 'strike' || sound.type === 'useMove' || sound.type === 'breather';
  const { battle } = sight.own;
  const sporting = battle && !isWild(battle) && battle.kind !== 'bandits';
  return (attacking && sporting && random() < WHIMS.turn && anyAttack(sight, random)) || sound;
}

export const EASY: Style = { ...NORMAL, battle: fight, town: (sight) => spendMonth(sight, majorOf(sight)) };
