// The battle actions that a player may choose.
import type { SeatId } from '../../core/ruleset.ts';
import type { Command, CommandOf, Refusal } from '../commands.ts';
import { battleOf, type Game } from '../game.ts';
import type { Move, Rule } from '../move.ts';
import { type Battle, isLastCapture, isSpecialAttack, sideOf } from './battle.ts';
import type { BattleAction } from './commands.ts';
import { act, keepBattle } from './flow.ts';
import { endBattle } from './rewards.ts';

function battleAwaiting(game: Game, seat: SeatId): Battle | undefined {
  const battle = battleOf(game, seat);
  return battle?.[battle.next].seat === seat ? battle : undefined;
}

function fought(move: Move, seat: SeatId): Battle {
  const battle = battleOf(move.game, seat);
  if (!battle) throw new Error(`Seat ${seat} is not in a battle`);
  return battle;
}

function whyNot(battle: Battle, action: BattleAction): Refusal | undefined {
  const { monster, specialUsed } = battle[battle.next];
  if (action === 'specialAttack' && !isSpecialAttack(monster.special)) return { code: 'noSpecialAttack' };
  if (action === 'specialAttack' && specialUsed) return { code: 'specialUsed' };
  if (action === 'outflank' && battle.advantage === battle.next) return { code: 'hasAdvantage' };
  return action === 'capture' && battle.kind !== 'wild' ? { code: 'wildOnly' } : undefined;
}

export const battleAction = <C extends Extract<Command, { type: BattleAction }>>(command: C): Rule<C> => ({
  offer(game, seat) {
    const battle = battleAwaiting(game, seat);
    if (!battle || (isLastCapture(battle) && command.type !== 'capture')) return [];
    return [{ command, shut: whyNot(battle, command.type) }];
  },
  resolve: (move, seat) => act(move, fought(move, seat), command.type),
});

/** Passing up the last Capture roll. */
export const letGo: Rule<CommandOf<'letGo'>> = {
  offer(game, seat) {
    const battle = battleAwaiting(game, seat);
    return battle && isLastCapture(battle) ? [{ command: { type: 'letGo' } }] : [];
  },
  resolve: (move, seat) => endBattle(move, fought(move, seat), { how: 'fainted', side: 'away' }),
};

/** Hands the rest of the fight to a bot, or takes it back. */
export const autoBattle: Rule<CommandOf<'autoBattle'>> = {
  offer(game, seat) {
    const battle = battleOf(game, seat);
    return battle ? [{ command: { type: 'autoBattle', on: !battle[sideOf(battle, seat)].auto }, free: true }] : [];
  },
  resolve(move, seat, { on }) {
    const battle = fought(move, seat);
    const side = sideOf(battle, seat);
    keepBattle(move, { ...battle, [side]: { ...battle[side], auto: on } });
  },
};
