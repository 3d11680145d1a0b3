// The finds of a Hunt or a Seek: which to battle, and which to leave on the card.
import {
  type Command,
  type Find,
  findFighter,
  healed,
  leftFindFor,
  ranksForBeating,
  type Trainer,
  type Turn,
} from '@monster-trainer/engine/trainer';
import { best } from '../../core/best.ts';
import { contenderOf, guessAgainst, guessAtFind, solveAgainst, turnsAfterFind } from './battles.ts';
import { aceOf, type Planner } from './outlook.ts';

/** A guess is trusted to within this factor of its odds: a find that would not be the best even so is not solved. */
const DOUBT = 2;

const hopeful = (chance: number): number => (DOUBT * chance) / (DOUBT * chance + 1 - chance);

export function battling(planner: Planner, trainer: Trainer, { finds, active }: Turn): Command {
  const { rulings, round, lastRound } = planner.game;
  const contender = contenderOf(planner, trainer, active);
  // Nothing comes after the last round, so only the Ranks count.
  const last = round === lastRound;
  const turnsAfter = (find: Find, chance: number) =>
    last
      ? -chance * (find.rival ? ranksForBeating(rulings, find.rival.rank - trainer.rank) : 0)
      : turnsAfterFind(contender, find, chance);
  const hopes = finds
    .map((find) => ({ find, hope: turnsAfter(find, hopeful(guessAgainst(contender, findFighter(find)))) }))
    .sort((a, b) => a.hope - b.hope);
  let command: Command = { type: 'walkAway' };
  let least = last ? 0 : contender.walking;
  for (const { find, hope } of hopes) {
    if (hope >= least) break;
    const turns = turnsAfter(find, solveAgainst(contender, findFighter(find)));
    if (turns < least) [command, least] = [{ type: 'battle', find: find.monster.id }, turns];
  }
  return command;
}

/** Leaves the find that it most wants to come back for. If it will not be back, it leaves nothing for the others. */
export function leaving(planner: Planner, trainer: Trainer, { finds }: Turn): Command {
  if (trainer.pennants.includes(trainer.place)) return { type: 'leave', find: null };
  const rested = { ...trainer, team: trainer.team.map((monster) => healed(monster)) };
  const contender = contenderOf(planner, rested, aceOf(planner.game, rested).id);
  const waiting = leftFindFor(planner.game, trainer);
  const open = finds.filter(({ rival }) => !rival || rival.rank > trainer.rank);
  const top = best(open, (find) => -guessAtFind(contender, find));
  const leaves = top && (!waiting || -top.score < guessAtFind(contender, waiting));
  return { type: 'leave', find: leaves ? top.item.monster.id : null };
}
