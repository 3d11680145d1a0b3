// The Easy bot: a newcomer who packs well and keeps out of trouble, but wanders, and swings without weighing the odds.
import { pick, type Random, sample, seededRandom } from '@monster-trainer/engine/core';
import { type Command, isWild, offered, type PlayerView } from '@monster-trainer/engine/ichi';
import { suggestInBattle } from './battle/index.ts';
import type { Style } from './style.ts';
import { NORMAL, spendMonth } from './suggest.ts';
import { bestMajor, type Major, openMajors } from './town/major.ts';

/** How often it takes any major action at all, and how often any attack at all. */
const WHIMS = { month: 0.4, turn: 0.6 };

/** A whim lasts the month, so that it sets out on what it has shopped for. */
function majorOf(playerView: PlayerView): Major | null {
  const { open, seat } = playerView;
  const random = seededRandom(open.month * open.seats.length + open.seats.indexOf(seat));
  const majors = openMajors(playerView);
  return majors.length > 0 && random() < WHIMS.month ? pick(random, majors) : bestMajor(playerView);
}

function anyAttack(playerView: PlayerView, random: Random): Command | null {
  const attacks = [
    ...offered(playerView, 'strike').filter(({ command }) => !command.pull),
    ...offered(playerView, 'useMove'),
  ].filter(({ shut }) => !shut);
  return attacks.length > 0 ? sample<Command>(pick(random, attacks), random) : null;
}

/** It knows when to catch, heal and run. Only against people does it attack at random, so it is no oftener stuck. */
function fight(playerView: PlayerView, random: Random): Command {
  const sound = suggestInBattle(playerView, { cautious: false });
  const attacking = sound.type === 'strike' || sound.type === 'useMove' || sound.type === 'breather';
  const { battle } = playerView.own;
  const sporting = battle && !isWild(battle) && battle.kind !== 'bandits';
  return (attacking && sporting && random() < WHIMS.turn && anyAttack(playerView, random)) || sound;
}

export const EASY: Style = {
  ...NORMAL,
  battle: fight,
  town: (playerView) => spendMonth(playerView, majorOf(playerView)),
};
