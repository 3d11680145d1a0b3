// IPRIC: a knockout at the year's end, round by round, to a champion.

import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Battle } from '../battle/battle.ts';
import { startBattle } from '../battle/start.ts';
import { yearOf } from '../calendar.ts';
import { type Campaign, type Entrant, type Match, QUALIFYING_RANK } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import { rivalAfterMatch, rivalBeforeMatch, rivalEntrants } from '../folk/rival-league.ts';
import { startClock } from '../month/deadline.ts';
import { nextMonth } from '../month/open-month.ts';
import type { Move } from '../move.ts';
import { restFully } from '../town/clinic.ts';
import { bracketSize, drawRivals, lineUp, pairUp, seeding } from './bracket.ts';
import { placingsIn } from './placings.ts';

/** By Rank. A trainer who is stuck in the wild cannot come. */
export const qualifiersOf = ({ trainers }: Campaign): SeatId[] =>
  Object.values(trainers)
    .filter(({ rank, plight }) => rank >= QUALIFYING_RANK && !plight)
    .sort((one, other) => other.rank - one.rank)
    .map(({ seat }) => seat);

const matchesOf = (move: Move): Match[] => move.edit('bracket', 'rounds').at(-1)?.matches ?? [];

function entrantAt(move: Move, index: number): Entrant {
  const entrant = move.edit('bracket', 'entrants')[index];
  if (!entrant) throw new Error(`There is no entrant ${index}`);
  return entrant;
}

function hasResigned(move: Move, index: number): boolean {
  const { seat } = entrantAt(move, index);
  return seat !== null && !move.game.trainers[seat];
}

function nameAt(move: Move, index: number) {
  const { seat, name } = entrantAt(move, index);
  return { seat, name };
}

function decide(move: Move, match: Match, side: 'home' | 'away'): void {
  match.winner = match[side];
  match.battle = null;
  const [winner, loser] = [nameAt(move, match[side]), nameAt(move, side === 'home' ? match.away : match.home)];
  move.tell('all', { type: 'matchDecided', left: 2 * matchesOf(move).length, winner, loser });
  const [home, away] = side === 'home' ? [winner, loser] : [loser, winner];
  if (home.seat !== null && away.seat === null) rivalAfterMatch(move, home.seat, away.name, side === 'home');
}

function sideOf(move: Move, index: number) {
  const entrant = entrantAt(move, index);
  const { seat, name, look } = entrant;
  if (seat === null) return { name, look, team: copyOf(entryOf(move.game.rivals, index)) };
  entrant.team = lineUp(move.trainer(seat).team);
  return { seat };
}

function beginRound(move: Move, entrants: number[]): void {
  move.edit('bracket', 'rounds').push({ matches: pairUp(entrants) });
  startClock(move);
  const ties = matchesOf(move).map(({ home, away }) => ({ home: nameAt(move, home), away: nameAt(move, away) }));
  move.tell('all', { type: 'leagueRound', left: entrants.length, ties });
  for (const match of matchesOf(move)) {
    if (hasResigned(move, match.away)) decide(move, match, 'home');
    else if (hasResigned(move, match.home)) decide(move, match, 'away');
    else {
      const [home, away] = [sideOf(move, match.home), sideOf(move, match.away)];
      const { seat } = entrantAt(move, match.home);
      if (seat !== null && 'name' in away) rivalBeforeMatch(move, seat, entrantAt(move, match.away).name);
      match.battle = startBattle(move, { kind: 'league', scenery: 'arena', home, away });
    }
  }
}

export function beginLeague(move: Move): void {
  const { game } = move;
  const qualified = qualifiersOf(game);
  const size = bracketSize(qualified.length);
  const year = yearOf(game.month);
  const theirs = rivalEntrants(move, qualified.slice(0, size - qualified.length));
  const rivals = [...theirs, ...drawRivals(move, size - qualified.length - theirs.length)];
  const entrants: Entrant[] = [
    ...qualified.map((seat) => ({ seat, name: move.trainer(seat).name, look: 0, team: lineUp(move.team(seat)) })),
    ...rivals.map(({ name, look, team }) => ({ seat: null, name, look, team: lineUp(team) })),
  ];
  game.phase = 'league';
  game.bracket = { year, entrants, rounds: [] };
  game.rivals = Object.fromEntries(rivals.map(({ team }, index) => [qualified.length + index, team]));
  move.tell('all', { type: 'leagueBegan', year, qualified });
  beginRound(move, seeding(size));
}

/** A dead heat goes to the better seed. */
export function afterMatch(move: Move, { id, result }: Battle): void {
  const match = move.game.bracket && matchesOf(move).find(({ battle }) => battle === id);
  if (match) decide(move, match, result?.winner ?? 'home');
}

function crown(move: Move, index: number): void {
  const { game } = move;
  const { seat, name } = entrantAt(move, index);
  const champion = { year: yearOf(game.month), seat, name };
  game.champions = [...game.champions, champion];
  game.rivals = {};
  for (const { entrant, place } of game.bracket ? placingsIn(game.bracket).toReversed() : []) {
    if (entrant.seat !== null && place > 1)
      move.tell('all', { type: 'placed', seat: entrant.seat, year: champion.year, place });
  }
  move.tell('all', { type: 'crowned', ...champion });
  if (seat === null || hasResigned(move, index)) nextMonth(move);
  else {
    game.phase = 'crowned';
    startClock(move);
  }
}

/** Once every match of the round is decided. */
export function closeRound(move: Move): void {
  for (const trainer of move.everyTrainer()) restFully(trainer);
  const winners = matchesOf(move).map(({ winner }) => {
    if (winner === null) throw new Error('A match is undecided');
    return winner;
  });
  const [champion, ...others] = winners;
  if (champion !== undefined && others.length === 0) crown(move, champion);
  else beginRound(move, winners);
}
