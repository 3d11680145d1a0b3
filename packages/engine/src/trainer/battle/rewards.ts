// What a battle leaves behind: wounds, marks, a catch, Rank, Fame, coins and pennants.
import { successes } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { citiesOf, monsterOf, type Rival } from '../game.ts';
import { claim, joinTeam } from '../map/claims.ts';
import { isStanding } from '../map/finds.ts';
import { changedMonster, type Monster } from '../monster.ts';
import type { Move } from '../move.ts';
import { optionPool } from '../pool.ts';
import { endTurn } from '../turn/option.ts';
import { titleLegs } from '../turn/standing.ts';
import type { Battle, BattleResult, Side } from './battle.ts';
import { duelPrize, fameAfter, type Prize, prizeFor, winnerOf } from './prizes.ts';

function raiseRank(move: Move, seat: SeatId, ranks: number): void {
  const rank = move.trainer(seat).rank + ranks;
  move.changeTrainer(seat, { rank });
  move.tell({ type: 'rankRose', seat, rank, round: move.game.round });
}

function pay(
  move: Move,
  seat: SeatId,
  { id, name, base }: Monster,
  prize: Pick<Prize, 'marks'> & Partial<Prize>,
): void {
  const { marks, ranks = 0, teamMarks = 0 } = prize;
  move.changeMonster(seat, id, (monster) => ({ marks: monster.marks + marks, wins: monster.wins + 1 }));
  move.tell({ type: 'earnedMarks', seat, name, marks });
  const starter = base === null ? undefined : move.trainer(seat).team.find((monster) => monster.base === null);
  if (starter) {
    const { starterMarks } = move.game.rulings;
    move.addMarks(seat, starter.id, starterMarks);
    move.tell({ type: 'earnedMarks', seat, name: starter.name, marks: starterMarks });
  }
  if (ranks === 0) return;
  raiseRank(move, seat, ranks);
  move.changeTeam(seat, (monster) => changedMonster(monster, { marks: monster.marks + teamMarks }));
  move.tell({ type: 'teamGrew', seat, marks: teamMarks });
}

function spreadFame(move: Move, seat: SeatId, { id, name, fame: before }: Monster): void {
  const { rulings } = move.game;
  move.changeTeam(seat, (monster) => changedMonster(monster, { fame: fameAfter(rulings, monster, monster.id === id) }));
  const { fame } = monsterOf(move.trainer(seat), id);
  if (fame > before) move.tell({ type: 'grewFamous', seat, name, fame });
}

function beatRival(move: Move, { seat, place, home }: Battle, rival: Rival): void {
  const { rulings, map } = move.game;
  const trainer = move.trainer(seat);
  const roll = move.roll(seat, optionPool('makeMoney', trainer, home.monster));
  const coins = successes(roll.faces) * rulings.purseCoins;
  const pennants = [...trainer.pennants, place];
  const cleared = pennants.length === citiesOf(map).length;
  move.changeTrainer(seat, { coins: trainer.coins + coins, pennants: cleared ? [] : pennants });
  move.tell({ type: 'beatRival', seat, rival: rival.name, coins, place, roll });
  if (cleared) move.tell({ type: 'pennantsCleared', seat });
  spreadFame(move, seat, home.monster);
}

/** A catch that others may be making too waits for the claims to be settled. */
function beatFind(move: Move, battle: Battle, caught: boolean): void {
  const { seat, home, away } = battle;
  const { finds } = move.turn(seat);
  const find = finds.find(({ monster }) => monster.id === away.monster.id);
  if (!find) throw new Error(`There is no find ${away.monster.id}`);
  move.goTo(seat, { step: 'battle' }, { finds: finds.filter((other) => other !== find) });
  const prize = prizeFor(move.game, seat, find);
  if (find.rival) beatRival(move, battle, find.rival);
  pay(move, seat, home.monster, prize);
  if (isStanding(move.game, find)) claim(move, seat, { beaten: find.monster.id, caught });
  else if (caught) joinTeam(move, seat, find);
}

function settleDuel(move: Move, battle: Battle, defender: SeatId, side: Side): void {
  const [winner, loser] = side === 'home' ? [battle.seat, defender] : [defender, battle.seat];
  const prize = duelPrize(move.game, battle.seat, defender);
  move.tell({ type: 'wonDuel', seat: winner, loser });
  pay(move, winner, battle[side].monster, side === 'home' ? prize : { marks: prize.marks });
}

/** A lost leg loses the match, and the last leg wins the last Rank. */
function settleLeg(move: Move, { seat, home, away }: Battle, won: boolean): void {
  const { id, name } = home.monster;
  const legs = [...move.trainer(seat).legs, { monster: id, foe: away.monster.id }];
  const length = titleLegs(move.game);
  move.changeTrainer(seat, { legs: won ? legs : [] });
  move.tell({ type: 'legEnded', seat, rival: away.rival?.name ?? '', leg: legs.length, legs: length, name, won });
  if (!won) return;
  pay(move, seat, home.monster, { marks: move.game.rulings.rivalMarks });
  spreadFame(move, seat, home.monster);
  if (legs.length === length) raiseRank(move, seat, 1);
}

/** A Monster that fights until it faints learns something and is forgotten, so that a losing run ends. */
function learnFromLoss(move: Move, { seat, home: { monster } }: Battle): void {
  const { lossMarks: marks } = move.game.rulings;
  move.changeMonster(seat, monster.id, (fallen) => ({ marks: fallen.marks + marks, fame: 0 }));
  move.tell({ type: 'earnedMarks', seat, name: monster.name, marks });
}

export function unseal(move: Move, { home, away }: Battle): void {
  const { sealed = {} } = move.game;
  move.game.sealed = Object.fromEntries(
    Object.entries(sealed).filter(([seat]) => seat !== home.seat && seat !== away.seat),
  );
}

/** Takes the battle off the table. The home Monster keeps its wounds, unless it was a duel. */
export function clearBattle(move: Move, battle: Battle): void {
  const { seat, kind, home } = battle;
  move.remove('battles', seat);
  if (kind === 'duel') unseal(move, battle);
  else move.changeMonster(seat, home.monster.id, () => ({ health: home.monster.health }));
}

export function endBattle(move: Move, battle: Battle, result: BattleResult): void {
  const { seat, kind, home, away } = battle;
  const winner = winnerOf(battle, result);
  clearBattle(move, battle);
  move.tell({ type: 'battleEnded', seat, result, home: home.monster.name, away: away.monster.name });
  if (kind !== 'duel' && home.monster.health === 0) learnFromLoss(move, battle);
  if (kind === 'title') settleLeg(move, battle, winner === 'home');
  else if (winner && away.seat) settleDuel(move, battle, away.seat, winner);
  else if (winner === 'home') beatFind(move, battle, result.how === 'caught');
  endTurn(move, seat);
}
