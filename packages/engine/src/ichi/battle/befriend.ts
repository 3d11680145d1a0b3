// Befriending a wild legamon: one attempt a battle.
import type { SeatId } from '../../core/ruleset.ts';
import { type Check, type Checker, checkFor } from '../check.ts';
import { totalOf } from '../move.ts';
import { payXp } from '../rewards.ts';
import { activeOf, type Battle } from './battle.ts';
import type { Bout } from './bout.ts';
import { endBattle } from './end.ts';
import type { Arena } from './matchup.ts';

/** The checks that it takes to befriend the foe, or to shake it off. */
export const successesNeeded = ({ battle, rulings }: Arena): number =>
  battle.kind === 'angry' ? rulings.angrySuccesses : 1;

export const befriendCheck = ({ almanac, battle }: Arena, trainer: Checker): Check =>
  checkFor(almanac, { ...trainer, team: battle.home.team }, 'charm');

/** A friend joins only if it is at most a level above the team's best. */
export const mayJoin = ({ home, away }: Battle): boolean =>
  home.team.some(({ level }) => activeOf(away).level <= level + 1);

export function befriend(bout: Bout, seat: SeatId): void {
  const { move, battle, rulings } = bout;
  const wild = bout.active('away');
  const check = befriendCheck(bout, move.trainer(seat));
  const checks = [move.check(check)];
  while (checks.length < successesNeeded(bout) && checks.every(({ passed }) => passed)) checks.push(move.check(check));
  const friend = checks.every(({ passed }) => passed);
  const roll = friend && mayJoin(battle) ? bout.roll(1) : null;
  const joined = roll !== null && totalOf(roll) >= rulings.joinsOn;

  battle.befriendTried = true;
  bout.tell({ type: 'befriending', seat, at: bout.fighter('away'), checks, friend, roll, joined });
  if (!friend) return;
  if (battle.earning.includes('home')) {
    const xp = 1 + (battle.kind === 'angry' ? wild.level : 0);
    payXp(move, seat, xp, 'befriended', check.helper ?? bout.active('home').id);
  }
  if (joined) wild.bond = rulings.friendBond;
  endBattle(bout, { how: 'befriended', winner: 'home' }, joined ? wild : null);
}
