// Free actions: what a player may do, why they may not, and what is told of it.
import type { SeatId } from '../../core/ruleset.ts';
import type { TrainerFields } from '../fields.ts';
import { STATS, type Stat } from '../monster.ts';

export const freeCommands = ({ command, id, oneOf, typed }: TrainerFields) => [
  command('spendMarks', { monster: id, stat: oneOf(STATS) }),
  command('rename', { monster: id, name: typed }),
  command('ranch', { monster: id }),
];

export type FreeRefusal = { code: 'inBattle' | 'fullyTame' | 'lastMonster' | 'activeMonster' };

export type FreeEvent = { seat: SeatId } & (
  | { type: 'spentMarks'; name: string; stat: Stat; dice: number }
  | { type: 'renamed'; was: string; name: string }
  | { type: 'ranched'; name: string; coins: number }
);
