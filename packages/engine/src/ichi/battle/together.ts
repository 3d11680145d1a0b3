// A fight that a party shares. All choose at once. Each ally then acts in turn, and the foe on the one that it is after.
import type { SeatId } from '../../core/ruleset.ts';
import { POOLS } from '../content/effects.ts';
import { isAble, regain } from '../legamon.ts';
import { fasterIn, fightersIn, roundLimit, type SideName, turnTo } from './battle.ts';
import type { Bout } from './bout.ts';
import type { BattleAction } from './commands.ts';
import { endUndecided, isOver } from './end.ts';
import { setOff } from './riders.ts';
import { intentOf, isEmptied } from './round.ts';
import { sendOut } from './send-out.ts';
import { workSyrums } from './syrums.ts';
import { oppositionAction, oppositionRelief } from './tactics/opposition.ts';
import { playRound, playUnopposed } from './turns.ts';

/** Nobody is asked whom to send out, or all would wait on them. They may switch in the next round. */
function relieve(bout: Bout, side: SideName): void {
  const own = bout.battle[side];
  if (!isEmptied(bout, side)) return;
  const { id } = oppositionRelief(bout, side);
  own.form.retreating = false;
  if (id === bout.active(side).id) return;
  own.intent = null;
  sendOut(bout, side, id);
  setOff(bout, side, 'entering');
}

function refresh(bout: Bout, side: SideName): void {
  relieve(bout, side);
  for (const legamon of bout.battle[side].team) for (const pool of POOLS) if (isAble(legamon)) regain(legamon, pool);
  workSyrums(bout, side);
  if (side === 'home') bout.battle.home.intent = intentOf(bout, 'home');
}

/** The foe goes for each of the party in turn. */
function openRound(bout: Bout): void {
  const { battle } = bout;
  if (battle.round >= roundLimit(bout.rulings, battle)) {
    endUndecided(bout);
    return;
  }
  const fighters = fightersIn(battle);
  for (const { seat } of fighters) {
    turnTo(battle, seat);
    refresh(bout, 'home');
  }
  refresh(bout, 'away');
  battle.aim = fighters[battle.round++ % fighters.length]?.seat ?? '';
  turnTo(battle, battle.aim);
  battle.first = fasterIn(battle);
  bout.tell({ type: 'roundBegan', round: battle.round, first: battle.first, tie: null });
  battle.away.intent = intentOf(bout, 'away');
}

/** The allies come out beside whoever began the fight. */
export function enterTogether(bout: Bout): void {
  const { battle } = bout;
  for (const { seat } of fightersIn(battle).filter((side) => side !== battle.home)) {
    turnTo(battle, seat);
    setOff(bout, 'home', 'entering');
  }
  openRound(bout);
}

/** `actions` has one for each ally who is still in the fight. The foe's target acts last, and so meets it as in any round. */
export function playTogether(bout: Bout, actions: Record<SeatId, BattleAction>): void {
  const { battle } = bout;
  const turns = Object.entries(actions).sort(([a], [b]) => Number(a === battle.aim) - Number(b === battle.aim));
  for (const [index, [seat, action]] of turns.entries()) {
    turnTo(battle, seat);
    battle.home.intent = null;
    // A foe that has been beaten is replaced at once, so that no ally's turn is wasted.
    if (!isAble(bout.active('away'))) relieve(bout, 'away');
    if (index < turns.length - 1) playUnopposed(bout, action);
    else {
      const away = battle.away.intent ?? oppositionAction(bout, 'away');
      battle.away.intent = null;
      battle.first = fasterIn(battle);
      playRound(bout, { home: action, away });
    }
    if (isOver(bout)) return;
  }
  openRound(bout);
}
