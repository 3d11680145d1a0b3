// The battle moves that a player may choose.
import type { SeatId } from '../../core/ruleset.ts';
import type { Choice, CommandOf, Refusal } from '../commands.ts';
import { battleOf } from '../game.ts';
import type { Move, Rule } from '../move.ts';
import { type Battle, type Side, sideOf, withFighter } from './battle.ts';
import { type BattleAction, WILD_ACTIONS } from './commands.ts';
import { choose } from './flow.ts';
import { wildDice } from './pools.ts';
import { movesOf } from './tells.ts';

function fought(move: Move, seat: SeatId): Battle {
  const battle = battleOf(move.game, seat);
  if (!battle) throw new Error(`Seat ${seat} is not in a battle`);
  return battle;
}

function whyNot(battle: Battle, side: Side, action: BattleAction): Refusal | undefined {
  if (movesOf(battle, side).includes(action)) return undefined;
  return { code: action === 'capture' ? 'wildOnly' : 'noSpecialAttack' };
}

function whyNotWild(battle: Battle, side: Side, action: BattleAction): Refusal | undefined {
  if (!WILD_ACTIONS.includes(action)) return { code: 'cannotGoWild' };
  return wildDice(battle, side) === 0 ? { code: 'fullyTame' } : undefined;
}

export const battleAction = <Type extends BattleAction>(type: Type): Rule<CommandOf<Type>> => ({
  offer(game, seat) {
    const battle = battleOf(game, seat);
    if (!battle) return [];
    const side = sideOf(battle, seat);
    if (battle[side].chosen) return [];
    const shut = whyNot(battle, side, type);
    // A command belongs to the first choice that it fits, and a wild one fits both.
    return [
      { command: { type, wild: true }, shut: shut ?? whyNotWild(battle, side, type) },
      { command: { type }, shut },
    ] as Choice<CommandOf<Type>>[];
  },
  resolve(move, seat, command) {
    const battle = fought(move, seat);
    const wild = 'wild' in command && command.wild === true;
    choose(move, battle, sideOf(battle, seat), wild ? { type, wild } : { type });
  },
});

/** Hands the rest of the fight to a bot, or takes it back. */
export const autoBattle: Rule<CommandOf<'autoBattle'>> = {
  offer(game, seat) {
    const battle = battleOf(game, seat);
    return battle ? [{ command: { type: 'autoBattle', on: !battle[sideOf(battle, seat)].auto }, free: true }] : [];
  },
  resolve(move, seat, { on }) {
    const battle = fought(move, seat);
    move.set('battles', battle.seat, withFighter(battle, sideOf(battle, seat), { auto: on }));
  },
};
