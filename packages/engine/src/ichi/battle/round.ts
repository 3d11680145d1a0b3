// Rounds and turns: initiative, what returns each turn, faints, and the round limit.
import { isAble, maxHp, regain } from '../legamon.ts';
import { totalOf } from '../move.ts';
import { makeMove, strike } from './attack.ts';
import { otherSide, roundLimit, SIDES, type Side, type SideName } from './battle.ts';
import type { Bout } from './bout.ts';
import { endBattle } from './end.ts';
import { sendOut } from './send-out.ts';
import { endureStatuses } from './statuses.ts';
import { workSyrums } from './syrums.ts';
import { bestPlan, bestReplacement, type LegamonAction } from './tactics.ts';
import { windClock } from './timeouts.ts';

export function perform(bout: Bout, side: SideName, action: LegamonAction): void {
  switch (action.type) {
    case 'strike':
      strike(bout, side, action.dice, action.pull);
      break;
    case 'useMove':
      makeMove(bout, side, action.move, action.dice);
      break;
    case 'breather':
      regain(bout.active(side), action.pool);
      bout.tell({ type: 'breathed', by: bout.fighter(side), pool: action.pool });
      break;
    case 'wait':
      bout.tell({ type: 'dozed', by: bout.fighter(side) });
      break;
  }
}

/** Ends the battle if a side has no able legamon, and returns whether it is over. */
export function isOver(bout: Bout): boolean {
  const { battle } = bout;
  if (battle.result) return true;
  const [standing, other] = SIDES.filter((side) => battle[side].team.some(isAble));
  if (other) return false;
  if (standing) endBattle(bout, { how: 'defeated', winner: standing });
  else endUndecided(bout);
  return true;
}

const shareOfHp = ({ team }: Side): number =>
  team.reduce((sum, { hp }) => sum + hp, 0) / team.reduce((sum, legamon) => sum + maxHp(legamon), 0);

/** IPRIC needs a winner: the greater share of hp, or else the home side. */
function endUndecided(bout: Bout): void {
  const { kind, home, away } = bout.battle;
  const ahead = shareOfHp(home) >= shareOfHp(away) ? 'home' : 'away';
  endBattle(bout, { how: 'undecided', winner: kind === 'league' ? ahead : null });
}

function beginRound(bout: Bout): void {
  const { battle } = bout;
  if (battle.field && --battle.field.rounds === 0) battle.field = null;
  const lead = bout.active('home').stamina - bout.active('away').stamina;
  const tie = lead === 0 ? bout.roll(1) : null;
  battle.round++;
  battle.first = (tie ? totalOf(tie) <= 3 : lead > 0) ? 'home' : 'away';
  battle.next = battle.first;
  bout.tell({ type: 'roundBegan', round: battle.round, first: battle.first, tie });
}

/** Returns whether a player has yet to choose who comes out. */
function replaceFainted(bout: Bout): boolean {
  const { battle } = bout;
  const emptied = SIDES.filter((side) => !isAble(bout.active(side)));
  for (const side of emptied) if (battle[side].seat === null) sendOut(bout, side, bestReplacement(bout, side).id);
  battle.replacing = emptied.find((side) => battle[side].seat !== null) ?? null;
  return battle.replacing !== null;
}

/** Moves on to the next turn, and returns whether there is one to play now. */
function beginTurn(bout: Bout): boolean {
  const { battle } = bout;
  if (isOver(bout) || replaceFainted(bout)) return false;
  if (battle.round > 0 && battle.next === battle.first) battle.next = otherSide(battle.first);
  else if (battle.round < roundLimit(bout.rulings, battle)) beginRound(bout);
  else {
    endUndecided(bout);
    return false;
  }
  regain(bout.active(battle.next), 'stamina');
  workSyrums(bout, battle.next);
  return true;
}

/** A winning blow ends the battle before any status can bite. */
export function endTurn(bout: Bout): void {
  if (!isOver(bout)) endureStatuses(bout, bout.battle.next);
}

/** From between two turns, plays the opposition until a player must decide or the battle ends. */
export function playOn(bout: Bout): void {
  const { battle } = bout;
  while (beginTurn(bout) && battle[battle.next].seat === null) {
    const { action } = bestPlan(bout, battle.next);
    battle[battle.next].guard = action.guard;
    perform(bout, battle.next, action);
    endTurn(bout);
  }
  windClock(bout.move, battle);
}
