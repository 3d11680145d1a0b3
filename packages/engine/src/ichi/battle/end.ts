// The end of a battle: teams go home, prizes are paid, and the fainted face the Consequences.

import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { isAble, type Legamon, maxHp, memberOf, poolSize } from '../legamon.ts';
import { payMoney } from '../rewards.ts';
import { faint, getUp } from '../team/consequences.ts';
import { joinTeam } from '../team/join.ts';
import {
  alliedSides,
  type Battle,
  type BattleResult,
  fightersIn,
  isWild,
  otherSide,
  SIDES,
  type Side,
  type SideName,
} from './battle.ts';
import type { Bout } from './bout.ts';
import type { Contestant } from './commands.ts';
import { wearOff } from './syrums.ts';

const PRIZE_A_LEVEL = 200;

/** Its dice return at once. Poison waits for a cure. */
function recover(legamon: Legamon): Legamon {
  const statuses = legamon.statuses.filter((status) => status === 'poison');
  return { ...copyOf(legamon), statuses, stamina: poolSize(legamon, 'stamina'), focus: poolSize(legamon, 'focus') };
}

/** Those that fainted in this battle. A trainer's own list still shows how each went in. */
function fallenOf({ move, battle }: Bout, side: SideName): Legamon[] {
  const { seat, team } = battle[side];
  const wentIn = ({ id }: Legamon) => seat === null || isAble(memberOf(move.trainer(seat).team, id));
  return team.filter((legamon) => !isAble(legamon) && wentIn(legamon));
}

function payPrize({ move, battle }: Bout, winner: SideName, defeated: Legamon[]): void {
  const { seat } = battle[winner];
  const loser = battle[otherSide(winner)].seat;
  if (seat === null || isWild(battle)) return;
  if (battle.kind === 'duel' && loser !== null) {
    const half = Math.floor(move.trainer(loser).money / 2);
    payMoney(move, loser, -half, 'duel');
    payMoney(move, seat, half, 'duel');
    return;
  }
  const prize = PRIZE_A_LEVEL * defeated.reduce((sum, { level }) => sum + level, 0);
  const winners = battle.allies ? alliedSides(battle).filter(({ out }) => out !== 'watching') : [{ seat }];
  for (const each of winners) payMoney(move, each.seat, Math.ceil(prize / winners.length), 'battle');
}

function tendFallen(bout: Bout, side: SideName, seat: SeatId, fallen: Legamon[], free: boolean): void {
  const { move, battle } = bout;
  const { team } = move.trainer(seat);
  for (const { id } of fallen) faint(move, seat, memberOf(team, id));
  for (const legamon of team) if (battle[side].syrums[legamon.id]?.x) wearOff(bout, side, legamon);
  getUp(move, seat, free);
}

function contestantOf(battle: Battle, side: SideName): Contestant {
  const { seat, name, team } = battle[side];
  return { seat, name: side === 'away' && isWild(battle) ? (team[0]?.name ?? name) : name };
}

/** One who runs, gives up or is too hurt leaves a shared fight to any ally who is present. Returns whether there is one. */
function leavesToAllies(bout: Bout, { how }: BattleResult): boolean {
  const { battle } = bout;
  const { home, allies = [] } = battle;
  const leaving = how === 'ran' || how === 'forfeit' || how === 'injured';
  if (!leaving || home.seat === null || allies.every(({ out, standIn }) => out || standIn)) return false;
  home.out = 'left';
  battle.runs = 0;
  bout.tell({ type: 'stoodBack', seat: home.seat });
  return true;
}

/** A wild legamon that stood up to a whole party is its own size again. */
function tame(recruit: Legamon): Legamon {
  const legamon = { ...recover(recruit), losses: { ...recruit.losses, hd: Math.max(0, recruit.losses.hd) } };
  return { ...legamon, hp: Math.min(legamon.hp, maxHp(legamon)) };
}

/** `recruit` is a wild legamon that goes with the home side. */
export function endBattle(bout: Bout, result: BattleResult, recruit: Legamon | null = null): void {
  if (leavesToAllies(bout, result)) return;
  const { move, battle } = bout;
  const { kind } = battle;
  const defeated = result.winner ? fallenOf(bout, otherSide(result.winner)) : [];
  const fallen: Record<SeatId, Legamon[]> = {};

  battle.result = result;
  battle.awaiting = [];
  battle.replacing = false;
  battle.due = null;
  bout.forPlayers((side, seat) => {
    const trainer = move.trainer(seat);
    fallen[seat] = fallenOf(bout, side);
    trainer.team = battle[side].team.map(recover);
    delete trainer.sealed;
  });
  const [home, away] = [contestantOf(battle, 'home'), contestantOf(battle, 'away')];
  bout.tell({ type: 'battleEnded', kind, result, home, away });

  if (result.winner) payPrize(bout, result.winner, defeated);
  const taken = result.how === 'injured' || (kind === 'bandits' && result.winner === 'away');
  bout.forPlayers((side, seat) => tendFallen(bout, side, seat, fallen[seat] ?? [], !taken));
  if (recruit && battle.home.seat !== null) joinTeam(move, battle.home.seat, tame(recruit));
}

const shareOfHp = ({ team }: Side): number =>
  team.reduce((sum, { hp }) => sum + hp, 0) / team.reduce((sum, legamon) => sum + maxHp(legamon), 0);

/** IPRIC needs a winner: the greater share of hp, or else the home side. */
export function endUndecided(bout: Bout): void {
  const { kind, home, away } = bout.battle;
  const ahead = shareOfHp(home) >= shareOfHp(away) ? 'home' : 'away';
  endBattle(bout, { how: 'undecided', winner: kind === 'league' ? ahead : null });
}

/** Ends the battle if a side has no able legamon, and returns whether it is over. */
export function isOver(bout: Bout): boolean {
  const { battle } = bout;
  if (battle.result) return true;
  if (battle.allies && !battle.home.team.some(isAble)) battle.home.out ??= 'left';
  const stands = (side: SideName) =>
    side === 'home' && battle.allies ? fightersIn(battle).length > 0 : battle[side].team.some(isAble);
  const [standing, other] = SIDES.filter(stands);
  if (other) return false;
  if (standing) endBattle(bout, { how: 'defeated', winner: standing });
  else endUndecided(bout);
  return true;
}
