// What a battle leaves behind: wounds, marks, a capture, Rank, coins and pennants.
import type { SeatId } from '../../core/ruleset.ts';
import { citiesOf, type Game, type Rival, trainerOf } from '../game.ts';
import type { Monster } from '../monster.ts';
import type { Move } from '../move.ts';
import type { Rulings } from '../rulings.ts';
import { offerToLeave, setLeftFind } from '../turn/leave.ts';
import { standingOf } from '../turn/standing.ts';
import { type Battle, type BattleResult, otherSide, type Side } from './battle.ts';

/** Escaping from a Trainer is a loss. Nobody wins when either side escapes in the wild. */
export function winnerOf(battle: Pick<Battle, 'kind'>, result: BattleResult): Side | null {
  switch (result.how) {
    case 'fainted':
      return otherSide(result.side);
    case 'escaped':
      return battle.kind === 'wild' ? null : otherSide(result.side);
    case 'caught':
      return 'home';
    case 'undecided':
      return null;
  }
}

export const ranksForBeating = (rulings: Rulings, gap: number): number =>
  gap >= rulings.upsetGap ? rulings.upsetRanks : 1;

/** For a wild Monster of a Base Stat, out of all that the Hunt found. */
export const marksForBeating = (rulings: Rulings, base: number, found: number): number =>
  base + found * rulings.marksPerFind;

/** The Rank that `target` holds, if beating them would pay `seat` a Rank: once for each opponent at each Rank. */
export function upsetRank(game: Game, seat: SeatId, target: SeatId): number | null {
  const own = standingOf(game, seat);
  const theirs = standingOf(game, target);
  if (!own || !theirs || theirs.rank <= own.rank) return null;
  const paid = trainerOf(game, seat).upsets.some((upset) => upset.seat === target && upset.rank === theirs.rank);
  return paid ? null : theirs.rank;
}

/** A wild Monster as it joins a team: with its wounds, and half its Wildness. */
export const tamed = (rulings: Rulings, wild: Monster): Monster => ({
  ...wild,
  stats: { ...wild.stats, wildness: Math.ceil(wild.stats.wildness / rulings.caughtWildnessDivisor) },
});

function raiseRank(move: Move, seat: SeatId, ranks: number): void {
  const rank = move.trainer(seat).rank + ranks;
  move.changeTrainer(seat, { rank });
  move.tell({ type: 'rankRose', seat, rank, round: move.game.round });
}

function earnMarks(move: Move, { seat, home }: Battle, marks: number): void {
  move.addMarks(seat, home.monster.id, marks);
  move.tell({ type: 'earnedMarks', seat, name: home.monster.name, marks });
}

function beatRival(move: Move, battle: Battle, rival: Rival): void {
  const { seat, place } = battle;
  const { rulings, map } = move.game;
  const trainer = move.trainer(seat);
  const gap = rival.rank - trainer.rank;
  const pennants = [...trainer.pennants, place];
  const cleared = pennants.length === citiesOf(map).length;
  move.changeTrainer(seat, { coins: trainer.coins + gap, pennants: cleared ? [] : pennants });
  move.tell({ type: 'beatRival', seat, rival: rival.name, coins: gap, place });
  if (cleared) move.tell({ type: 'pennantsCleared', seat });
  earnMarks(move, battle, rulings.rivalMarks);
  raiseRank(move, seat, ranksForBeating(rulings, gap));
}

function settleDuel(move: Move, challenger: SeatId, defender: SeatId, side: Side): void {
  const [winner, loser] = side === 'home' ? [challenger, defender] : [defender, challenger];
  const coins = Math.min(move.game.rulings.duelStake, move.trainer(loser).coins);
  move.addCoins(loser, -coins);
  move.addCoins(winner, coins);
  move.tell({ type: 'wonDuel', seat: winner, loser, coins });
  const rank = side === 'home' ? upsetRank(move.game, challenger, defender) : null;
  if (rank === null) return;
  move.changeTrainer(challenger, { upsets: [...move.trainer(challenger).upsets, { seat: defender, rank }] });
  raiseRank(move, challenger, 1);
}

function beatFind(move: Move, battle: Battle): void {
  const { seat, away } = battle;
  const { finds } = move.turn(seat);
  if (finds.some((find) => find.left && find.monster.id === away.monster.id)) setLeftFind(move, seat, null);
  move.goTo(seat, { step: 'battle' }, { finds: finds.filter((find) => find.monster.id !== away.monster.id) });
  if (away.rival) beatRival(move, battle, away.rival);
  else earnMarks(move, battle, marksForBeating(move.game.rulings, away.monster.base ?? 0, finds.length));
}

function keepCapture(move: Move, { seat, home, away }: Battle): void {
  const caught = tamed(move.game.rulings, away.monster);
  const { team } = move.trainer(seat);
  move.goTo(seat, { step: 'ranch', caught }, { battled: [home.monster.id, caught.id] });
  if (team.length >= move.game.rulings.teamSize) return;
  move.changeTrainer(seat, { team: [...team, caught] });
  offerToLeave(move, seat);
}

/** Takes the battle off the table. The home Monster keeps its wounds; a duel's defender is left with none. */
export function clearBattle(move: Move, { seat, home }: Battle): void {
  move.remove('battles', seat);
  move.changeMonster(seat, home.monster.id, () => ({ health: home.monster.health }));
}

export function endBattle(move: Move, battle: Battle, result: BattleResult): void {
  const { seat, home, away } = battle;
  const winner = winnerOf(battle, result);
  clearBattle(move, battle);
  move.tell({ type: 'battleEnded', seat, result, home: home.monster.name, away: away.monster.name });
  if (winner && away.seat) settleDuel(move, seat, away.seat, winner);
  else if (winner === 'home') beatFind(move, battle);
  if (result.how === 'caught') keepCapture(move, battle);
  else offerToLeave(move, seat);
}
