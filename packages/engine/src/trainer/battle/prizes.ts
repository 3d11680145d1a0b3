// What a battle is worth. The buttons promise these, and the rewards pay them.
import type { SeatId } from '../../core/ruleset.ts';
import { type Find, type Game, trainerOf } from '../game.ts';
import { tamed } from '../map/claims.ts';
import type { Monster } from '../monster.ts';
import type { Rulings } from '../rulings.ts';
import { standingOf, topRank } from '../turn/standing.ts';
import { type Battle, type BattleResult, otherSide, type Side } from './battle.ts';

/** Escaping from a Trainer is a loss. Nobody wins when either side escapes in the wild. */
export function winnerOf(battle: Pick<Battle, 'kind'>, result: BattleResult): Side | null {
  switch (result.how) {
    case 'fainted':
    case 'outscored':
      return otherSide(result.side);
    case 'escaped':
      return battle.kind === 'wild' ? null : otherSide(result.side);
    case 'caught':
      return 'home';
    case 'undecided':
      return null;
  }
}

export interface Prize {
  ranks: number;
  /** For the Monster that wins. */
  marks: number;
  /** For every Monster in the team, the winner included. */
  teamMarks: number;
  /** For the starter, if the winner is a team-mate of its. */
  starterMarks: number;
  /** The marks with which a wild Monster would join the team. Null for any other foe. */
  catchMarks: number | null;
}

const withRanks = ({ rankMarks, starterMarks }: Rulings, ranks: number, marks: number): Prize => ({
  ranks,
  marks,
  teamMarks: ranks * rankMarks,
  starterMarks,
  catchMarks: null,
});

/** For beating a find. A rival also gives a purse and a pennant. */
export function prizeFor(game: Game, seat: SeatId, { monster, rival }: Pick<Find, 'monster' | 'rival'>): Prize {
  const { rulings } = game;
  const trainer = trainerOf(game, seat);
  if (!rival) {
    const marks = (monster.base ?? 0) + rulings.wildMarks;
    return { ...withRanks(rulings, 0, marks), catchMarks: tamed(game, trainer, monster).marks };
  }
  const gap = rival.rank - trainer.rank;
  const ranks = gap >= rulings.upsetGap ? rulings.upsetRanks : 1;
  return withRanks(rulings, Math.min(ranks, topRank(game) - trainer.rank), rulings.rivalMarks + gap);
}

/** For a challenger who wins. A defender who wins has only the marks. */
export function duelPrize(game: Game, seat: SeatId, target: SeatId): Prize {
  const [own, theirs] = [standingOf(game, seat), standingOf(game, target)];
  const upset = own && theirs && theirs.rank > own.rank;
  return withRanks(game.rulings, upset ? 1 : 0, game.rulings.duelMarks);
}

/** A Monster's Fame once it, or a team-mate, has beaten a rival. */
export function fameAfter(rulings: Rulings, { fame, legendary }: Monster, won: boolean): number {
  return won && !legendary ? Math.min(rulings.topFame, fame + rulings.famePerWin) : Math.max(0, fame - 1);
}
