// What the guide says. Each tip is tied to what the pupil has done, and never to what an enemy did first.
import { ANSWERS, type Battle, battleOf, type Command, type Game, trainerOf } from '@monster-trainer/engine/trainer';
import { MOVE_NAMES } from '../../words/terms.ts';
import { type GuidedGame, PUPIL } from './lesson.ts';
import { bookMove } from './pupil.ts';

export const TIPS = {
  hunt: 'This is Pip, your starter. It takes a team to be Champion, so Hunt. Each die showing 4, 5 or 6 finds a wild Monster.',
  wild: 'Pick your fight. Each Type beats one other, which is worth dice. Those you pass over stay on the map.',
  guard: 'Both sides move at once. Guard beats Attack: it blocks and hits back. Against other moves it only tires you.',
  attack: 'Attack beats Outflank and Specials. It meets only half their Defending, and does the most damage.',
  outflank: 'Outflank beats Guard. It rolls Dashing for some damage and the Advantage: extra dice from then on.',
  specialAttack: 'A Special beats Guard, and saps the enemy for the whole battle. Each use halves its dice.',
  capture: 'Wounds make it easier to catch, but knock it out and it is lost. Capture it now!',
  spendMarks: 'Battles earn marks, and marks buy dice. It does not use your turn. Press Spend to choose for yourself.',
  travel: 'Rank comes from beating rivals, who stand in the cities: the face cards. Travel to one.',
  rival: 'Press a card to see who stands there. One press below goes there and battles. You win once in each city.',
  tell: 'A rival’s tell may be a feint. Each row is a move that they may make, with the damage you would deal and take.',
  title: 'The last Rank is a title match: a battle a turn, each with a different Monster. Lose one and it restarts.',
  fame: 'Rivals learn to read a Monster that keeps winning. That is its Fame, and the last row is your risk.',
  goWild: 'Go wild adds your Wildness dice, at the risk that it will not obey. It is switched on for this Attack.',
  lastLeg: 'One leg to go, and it needs a fresh Monster. Your catch is now the Active Monster.',
  seek: 'Seek a challenge finds more rivals to choose from, beside those who stand here.',
  rest: 'Wounds heal only slowly between turns. A Rest heals your team, and fully in a city.',
};

export type Tip = keyof typeof TIPS;

export interface Advice {
  command: Command;
  text: string;
  tip: Tip | null;
}

function battleTips({ kind, round, home }: Battle, command: Command): Tip[] {
  const tips: (Tip | false)[] = [
    kind === 'rival' && round === 1 && 'tell',
    kind === 'title' && round === 1 && home.monster.fame > 0 && 'fame',
    'wild' in command && !!command.wild && 'goWild',
    command.type in TIPS && (command.type as Tip),
  ];
  return tips.filter((tip) => tip !== false);
}

/** The tips that suit a move, most pressing first. */
function tipsFor(game: Game, command: Command): Tip[] {
  const battle = battleOf(game, PUPIL);
  if (battle) return battleTips(battle, command);
  if (command.type === 'title') return [trainerOf(game, PUPIL).legs.length > 0 ? 'lastLeg' : 'title'];
  if (command.type !== 'battle') return command.type in TIPS ? [command.type as Tip] : [];
  return [game.turns[PUPIL]?.finds.find(({ monster }) => monster.id === command.find)?.rival ? 'rival' : 'wild'];
}

function reminder(game: Game): string {
  const tell = battleOf(game, PUPIL)?.tell;
  if (!tell) return 'The gold button is my suggestion. Press Hint to hear why, or choose for yourself.';
  return `By the book, ${MOVE_NAMES[ANSWERS[tell]]} beats ${MOVE_NAMES[tell]}. Compare what each column deals and takes: your best stat may do better.`;
}

/** `heard` are the tips that the pupil has already acted on. Outside a battle a tip is as true the second time. */
export function adviceFor({ game }: GuidedGame, heard: readonly Tip[]): Advice {
  const command = bookMove(game);
  const tips = tipsFor(game, command);
  const repeatable = !battleOf(game, PUPIL) || command.type === 'capture';
  const tip = tips.find((each) => !heard.includes(each)) ?? (repeatable ? tips[0] : undefined) ?? null;
  return { command, tip, text: tip ? TIPS[tip] : reminder(game) };
}
