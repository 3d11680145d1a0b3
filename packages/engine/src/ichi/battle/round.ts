// From one round to the next: who comes out, what returns, who is faster, and who must choose.
import { POOLS } from '../content/effects.ts';
import { isAble, regain } from '../legamon.ts';
import { totalOf } from '../move.ts';
import { type LegamonAction, roundLimit, SIDES, type SideName } from './battle.ts';
import type { Bout } from './bout.ts';
import type { BattleAction, BattleChoice } from './commands.ts';
import { endUndecided, isOver } from './end.ts';
import { setOff } from './riders.ts';
import { sendOut } from './send-out.ts';
import { workSyrums } from './syrums.ts';
import { oppositionAction, oppositionRelief } from './tactics/opposition.ts';
import { windClock } from './timeouts.ts';
import { playRound } from './turns.ts';

/** What the players have chosen. */
export type Chosen = Partial<Record<SideName, BattleChoice>>;

export function intentOf(bout: Bout, side: SideName): LegamonAction | null {
  const { form, readable } = bout.battle[side];
  if (form.winding) return { type: 'useMove', ...form.winding, guard: 'evade' };
  return readable ? oppositionAction(bout, side) : null;
}

function beginRound(bout: Bout): void {
  const { battle } = bout;
  for (const side of SIDES) {
    for (const legamon of battle[side].team) for (const pool of POOLS) if (isAble(legamon)) regain(legamon, pool);
    workSyrums(bout, side);
  }
  const lead = bout.active('home').stamina - bout.active('away').stamina;
  const tie = lead === 0 ? bout.roll(1) : null;
  battle.round++;
  battle.first = (tie ? totalOf(tie) <= 3 : lead > 0) ? 'home' : 'away';
  bout.tell({ type: 'roundBegan', round: battle.round, first: battle.first, tie });
  for (const side of SIDES) battle[side].intent = intentOf(bout, side);
  battle.awaiting = SIDES.filter((side) => battle[side].seat !== null && !battle[side].intent);
}

/** The opposition chooses from the battle alone, which never holds a player's choice. */
function fight(bout: Bout, chosen: Chosen): void {
  const { battle } = bout;
  function actionOf(side: SideName): BattleAction {
    const choice = chosen[side];
    return choice && choice.type !== 'sendOut' ? choice : (battle[side].intent ?? oppositionAction(bout, side));
  }
  const actions = { home: actionOf('home'), away: actionOf('away') };
  for (const side of SIDES) battle[side].intent = null;
  playRound(bout, actions);
}

export function isEmptied(bout: Bout, side: SideName): boolean {
  const { team, form } = bout.battle[side];
  return !isAble(bout.active(side)) || (form.retreating && form.trapped === 0 && team.filter(isAble).length > 1);
}

/** A player with one legamon left is not asked which. */
const hasChoice = (bout: Bout, side: SideName): boolean =>
  bout.battle[side].seat !== null && bout.battle[side].team.filter(isAble).length > 1;

function replace(bout: Bout, chosen: Chosen): void {
  const reliefs = SIDES.filter((side) => isEmptied(bout, side)).flatMap((side) => {
    const choice = chosen[side];
    const id = choice?.type === 'sendOut' ? choice.legamon : oppositionRelief(bout, side).id;
    return id === bout.active(side).id ? [] : { side, id };
  });
  for (const { side, id } of reliefs) sendOut(bout, side, id);
  for (const { side } of reliefs) setOff(bout, side, 'entering');
  for (const side of SIDES) bout.battle[side].form.retreating = false;
  bout.battle.replacing = false;
}

/** Goes on from between two rounds, until a player must choose or the battle is over. */
function advance(bout: Bout): void {
  const { battle } = bout;
  while (!isOver(bout)) {
    if (battle.round >= roundLimit(bout.rulings, battle)) {
      endUndecided(bout);
      return;
    }
    battle.awaiting = SIDES.filter((side) => isEmptied(bout, side) && hasChoice(bout, side));
    battle.replacing = battle.awaiting.length > 0;
    if (battle.replacing) return;
    replace(bout, {});
    beginRound(bout);
    if (battle.awaiting.length > 0) return;
    fight(bout, {});
  }
}

/** Carries out what was chosen, if the battle has begun, and goes on to the next choice. */
export function playOn(bout: Bout, chosen: Chosen | null = null): void {
  if (chosen) (bout.battle.replacing ? replace : fight)(bout, chosen);
  advance(bout);
  windClock(bout.move, bout.battle);
}
