// What the guide would have the pupil do. It plays by the book, so that each move can be explained in a sentence.
import { suggest } from '@monster-trainer/bots';
import { seededRandom } from '@monster-trainer/engine/core';
import {
  ANSWERS,
  awaitsTitle,
  type Battle,
  battleOf,
  type Command,
  type Find,
  type Game,
  isAble,
  isCity,
  type Monster,
  movesOf,
  offered,
  playOdds,
  spendingPlan,
  type Trainer,
  titleLegs,
  trainerOf,
  unusedInTitle,
  wildDice,
} from '@monster-trainer/engine/trainer';
import { PUPIL } from './lesson.ts';

/** The chance at which a Capture is worth the round. */
const GOOD_CATCH = 0.55;

const needsTeamMate = (game: Game): boolean => trainerOf(game, PUPIL).team.length < titleLegs(game);

function battleMove(game: Game, battle: Battle): Command {
  const { kind, tell, home, away } = battle;
  const type = ANSWERS[tell ?? 'outflank'];
  if (kind === 'wild' && needsTeamMate(game)) {
    const odds = (move: typeof type) => playOdds(game.rulings, battle, 'home', { type: move });
    const faint = away.monster.health < away.monster.stats.health && odds(type).knockout > 0.5;
    if (odds('capture').chance >= GOOD_CATCH && (faint || battle.round > 1)) return { type: 'capture' };
  }
  if (tell === 'guard' && home.specialUses === 0 && movesOf(battle, 'home').includes('specialAttack'))
    return { type: 'specialAttack' };
  // A leg's first round has a tip of its own.
  const daring = kind === 'title' && battle.round > 1 && type === 'attack' && wildDice(battle, 'home') > 0;
  return daring ? { type, wild: true } : { type };
}

const mightOf = ({ stats, health }: Monster): number => stats.attacking + stats.defending + stats.dashing + health;

const weakest = (finds: Find[]): Find | undefined =>
  finds.toSorted((a, b) => mightOf(a.monster) - mightOf(b.monster))[0];

function turnOption(game: Game, trainer: Trainer): Command | undefined {
  const fighter = unusedInTitle(trainer).find(isAble);
  if (!fighter) return undefined;
  const monster = fighter.id;
  const dice = spendingPlan(game, trainer, fighter, 'even');
  if (Object.values(dice).some((added) => added > 0)) return { type: 'spendMarks', monster, dice };
  if (trainer.legs.length === 0 && fighter.health * 2 <= fighter.stats.health) return { type: 'rest', monster };
  if (needsTeamMate(game)) return { type: isCity(game.map, trainer.place) ? 'travel' : 'hunt', monster };
  const [leg] = [...offered(game, PUPIL, 'title'), ...offered(game, PUPIL, 'seek')].filter(({ shut }) => !shut);
  return leg ? { ...leg.command, monster } : { type: 'travel', monster };
}

export function bookMove(game: Game): Command {
  const battle = battleOf(game, PUPIL);
  if (battle) return battleMove(game, battle);
  const [trainer, turn] = [trainerOf(game, PUPIL), game.turns[PUPIL]];
  const wanted = ({ rival }: Find) => (needsTeamMate(game) ? !rival : !!rival && !awaitsTitle(game, trainer));
  const find = weakest(turn?.finds.filter(wanted) ?? []);
  if (find) return { type: 'battle', find: find.monster.id };
  return (turn?.step === 'option' && turnOption(game, trainer)) || suggest(game, PUPIL, seededRandom(game.round));
}
