// Carrying out a round: the two sides' actions in their order, and what follows as it ends.
import { isAble, regain } from '../legamon.ts';
import { attack, isAttack, moveOf, type Turn, weaponFor } from './attack.ts';
import { otherSide, SIDES, type SideName } from './battle.ts';
import { befriend } from './befriend.ts';
import { throwBlock } from './blocks.ts';
import type { Bout } from './bout.ts';
import type { BattleAction } from './commands.ts';
import { isOver } from './end.ts';
import { dose } from './items.ts';
import { priorityOf } from './matchup.ts';
import { setOff } from './riders.ts';
import { run } from './run.ts';
import { sendOut } from './send-out.ts';
import { endureStatuses } from './statuses.ts';

const BY_TRAINER = 2;

function rankOf(bout: Bout, { side, action }: Turn): number {
  if (isAttack(action)) return priorityOf(weaponFor(bout, side, moveOf(action)), bout.battle[side].form);
  return action.type === 'breather' || action.type === 'wait' ? 0 : BY_TRAINER;
}

function poolsOf(bout: Bout, side: SideName): Turn['pools'] {
  const { stamina, focus } = bout.active(side);
  return { stamina, focus };
}

function takeTurn(bout: Bout, turn: Turn, other: Turn): void {
  const { side, action } = turn;
  const { seat } = bout.battle[side];
  const legamon = bout.active(side);
  if (action.type === 'switch') {
    sendOut(bout, side, action.legamon);
    turn.pools = poolsOf(bout, side);
  } else if (rankOf(bout, turn) === BY_TRAINER && seat !== null) {
    if (action.type === 'battleItem') dose(bout, seat, action.item, action.legamon);
    else if (action.type === 'throwBlock') throwBlock(bout, seat, action.item);
    else if (action.type === 'befriend') befriend(bout, seat);
    else if (action.type === 'run') run(bout, seat, action.drop);
  } else if (action.type === 'wait' || legamon.statuses.includes('sleep')) {
    bout.tell({ type: 'dozed', by: bout.fighter(side) });
  } else if (action.type === 'breather') {
    const before = legamon[action.pool];
    regain(legamon, action.pool, bout.rulings.breatherDice);
    bout.tell({ type: 'breathed', by: bout.fighter(side), pool: action.pool, dice: legamon[action.pool] - before });
  } else if (isAttack(action) && isAble(bout.active(other.side))) attack(bout, side, action, other);
}

function endRound(bout: Bout, turns: Turn[]): void {
  const { battle } = bout;
  for (const { side, action } of turns) {
    if (action.type !== 'switch' && !battle[side].form.winding) battle[side].form.fresh = false;
    endureStatuses(bout, side);
    if (isOver(bout)) return;
  }
  for (const side of SIDES) if (isAble(bout.active(side))) setOff(bout, side, 'round');
  if (battle.field && --battle.field.rounds === 0) battle.field = null;
}

export function playRound(bout: Bout, actions: Record<SideName, BattleAction>): void {
  const { first } = bout.battle;
  const turnOf = (side: SideName): Turn => ({ side, action: actions[side], pools: poolsOf(bout, side), taken: false });
  const [faster, slower] = [turnOf(first), turnOf(otherSide(first))];
  const order = rankOf(bout, slower) > rankOf(bout, faster) ? [slower, faster] : [faster, slower];

  for (const turn of order) {
    const other = turn === faster ? slower : faster;
    if (turn.taken || !isAble(bout.active(turn.side))) continue;
    turn.taken = true;
    takeTurn(bout, turn, other);
    if (isOver(bout) || bout.battle.home.out) return;
    // Two that are switched at once meet each other's traits.
    const waits = other.action.type === 'switch' && !other.taken;
    if (turn.action.type !== 'switch' || waits) continue;
    for (const { side, action } of order) if (action.type === 'switch') setOff(bout, side, 'entering');
  }
  endRound(bout, order);
}

/** The turn of an ally whom the foe is not after. The foe can only evade it. */
export function playUnopposed(bout: Bout, action: BattleAction): void {
  const { home } = bout.battle;
  const foe: Turn = { side: 'away', action: { type: 'wait' }, pools: poolsOf(bout, 'away'), taken: true };
  takeTurn(bout, { side: 'home', action, pools: poolsOf(bout, 'home'), taken: true }, foe);
  if (isOver(bout) || home.out) return;
  if (action.type === 'switch') setOff(bout, 'home', 'entering');
  else if (!home.form.winding) home.form.fresh = false;
  endureStatuses(bout, 'home');
  if (isAble(bout.active('home'))) setOff(bout, 'home', 'round');
}
