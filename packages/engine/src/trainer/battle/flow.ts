// The course of a battle: the tell, the choosing, the showing of both moves, and how it ends.
import { rollOn, rollOne } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Move } from '../move.ts';
import {
  afterBlow,
  type Battle,
  type BattleResult,
  damageTaken,
  type Fighter,
  newBattle,
  otherSide,
  type Side,
} from './battle.ts';
import type { BattleAction, Bluff, Play, RoundEvent } from './commands.ts';
import { endBattle, unseal } from './rewards.ts';
import { rollRound } from './round.ts';
import { rivalMove, tellTable } from './tells.ts';

const rollTell = (move: Move, battle: Battle): BattleAction | null =>
  battle.kind === 'duel' ? null : rollOn(move.roller(battle.seat), tellTable(move.game.rulings, battle));

export function beginBattle(move: Move, seat: SeatId, kind: Battle['kind'], home: Fighter, away: Fighter): void {
  const met = { ...newBattle(seat, move.trainer(seat).place, home, away), kind };
  const battle = { ...met, tell: rollTell(move, met) };
  move.goTo(seat, { step: 'battle' }, { active: home.monster.id });
  move.tell({ type: 'battleBegan', seat, battle });
  move.set('battles', seat, battle);
}

function told(move: Move, battle: Battle, event: RoundEvent): Battle {
  move.tell(event);
  return afterBlow(battle, event);
}

/** The result of a battle that has run its length. In a duel, whoever took less damage wins. */
function timeUp(move: Move, { kind, round, home, away }: Battle): BattleResult | null {
  const { duelRounds, lastBattleRound } = move.game.rulings;
  if (round < (kind === 'duel' ? duelRounds : lastBattleRound)) return null;
  const lead = kind === 'duel' ? damageTaken(away) - damageTaken(home) : 0;
  return lead === 0 ? { how: 'undecided' } : { how: 'outscored', side: lead > 0 ? 'away' : 'home' };
}

function fight(move: Move, before: Battle, plays: Record<Side, Play>, bluff: Bluff | null): void {
  const { seat, tell, home, away } = before;
  const names = { home: home.monster.name, away: away.monster.name };
  const shown = told(move, before, { type: 'revealed', seat, plays, names, tell, bluff });
  const [battle, decided] = rollRound(move, shown, plays);
  const result = decided ?? timeUp(move, battle);
  if (result) endBattle(move, battle, result);
  else {
    const next = { type: 'nextRound', seat, round: battle.round + 1, tell: rollTell(move, battle) } as const;
    move.set('battles', seat, told(move, battle, next));
  }
}

/** The first move of a duel's round is sealed, and the second shows both. */
function chooseInDuel(move: Move, battle: Battle, side: Side, play: Play): void {
  const [own, foe] = [battle[side], battle[otherSide(side)]];
  if (!foe.chosen) {
    move.game.sealed = { ...move.game.sealed, [own.seat ?? '']: play };
    move.set('battles', battle.seat, told(move, battle, { type: 'chose', seat: battle.seat, side }));
    return;
  }
  // A program may try a command out on a view, which has no sealed move. There the other side is taken to Attack.
  const theirs = move.game.sealed?.[foe.seat ?? ''] ?? { type: 'attack' };
  unseal(move, battle);
  fight(move, battle, side === 'home' ? { home: play, away: theirs } : { home: theirs, away: play }, null);
}

export function choose(move: Move, battle: Battle, side: Side, play: Play): void {
  const { tell, kind, seat, home } = battle;
  if (tell === null) chooseInDuel(move, battle, side, play);
  else if (kind === 'wild') fight(move, battle, { home: play, away: { type: tell } }, null);
  else {
    const { move: type, bluff } = rivalMove(
      move.game.rulings,
      tell,
      home.monster.fame,
      play.type,
      rollOne(move.roller(seat), 6),
    );
    fight(move, battle, { home: play, away: { type } }, bluff);
  }
}
