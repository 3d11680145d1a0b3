// Running away, and forfeiting.
import type { SeatId } from '../../core/ruleset.ts';
import { type Bonus, type Check, type Checker, checkFor } from '../check.ts';
import { stock } from '../inventory.ts';
import type { Thing } from '../items.ts';
import { injure, isHelpless } from '../rewards.ts';
import { partingBlow } from './attack.ts';
import { type Battle, isWild } from './battle.ts';
import { successesNeeded } from './befriend.ts';
import type { Bout } from './bout.ts';
import { endBattle } from './end.ts';
import type { Arena } from './matchup.ts';

export const mayRun = (battle: Battle): boolean => isWild(battle) || battle.kind === 'bandits';
export const mayForfeit = ({ kind }: Battle): boolean => kind !== 'angry' && kind !== 'bandits';

/** What is dropped is no longer there to help. */
export function runCheck({ almanac, battle }: Arena, trainer: Checker, drop: Thing | null): Check {
  const pack = { ...trainer.pack };
  const extra: Bonus[] = [];
  if (drop) {
    stock(pack, drop, -1);
    extra.push({ why: 'dropped', amount: 1 });
  }
  if (battle.repel) extra.push({ why: 'repel', amount: 2 });
  return checkFor(almanac, { ...trainer, team: battle.home.team, pack }, 'run', extra);
}

/** An angry foe goes for the trainer. Any other makes a Strike of one die, which costs it nothing. */
function freeAttack(bout: Bout, seat: SeatId): void {
  if (bout.active('away').statuses.includes('sleep')) return;
  if (bout.battle.kind !== 'angry') {
    partingBlow(bout, 'away');
    return;
  }
  injure(bout.move, seat);
  if (isHelpless(bout.move.trainer(seat))) endBattle(bout, { how: 'injured', winner: 'away' });
}

export function run(bout: Bout, seat: SeatId, dropped: Thing | null): void {
  const { move, battle } = bout;
  const trainer = move.trainer(seat);
  const check = move.check(runCheck(bout, trainer, dropped));
  if (dropped) stock(trainer.pack, dropped, -1);
  if (check.passed) battle.runs++;
  const away = battle.runs >= successesNeeded(bout);
  bout.tell({ type: 'running', seat, check, dropped, away });
  if (away) endBattle(bout, { how: 'ran', winner: null });
  else if (!check.passed) freeAttack(bout, seat);
}
