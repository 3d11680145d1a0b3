// Every command of a battle.
import type { Choice, CommandOf } from '../commands.ts';
import { isAble } from '../legamon.ts';
import type { Rule, Rules } from '../move.ts';
import type { PlayerView } from '../view-types.ts';
import { activeOf, type Battle, mustChoose, sideOf } from './battle.ts';
import { boutOf } from './bout.ts';
import type { BattleAction, BattleCommand } from './commands.ts';
import { OFFERS } from './offers.ts';
import { leaveOrders } from './orders.ts';
import { readyMove } from './ready.ts';
import { mayForfeit } from './run.ts';
import { choose } from './sealed.ts';
import { abandon, setAuto } from './timeouts.ts';

/** The battle in which this seat must decide. */
function deciding({ own: { battle }, seat }: PlayerView): Battle | null {
  return battle && mustChoose(battle, seat) ? battle : null;
}

/** A command that takes the turn. */
const action = <Type extends BattleAction['type']>(type: Type) => ({
  offer(playerView: PlayerView): Choice<CommandOf<Type>>[] {
    const battle = deciding(playerView);
    if (!battle || battle.replacing) return [];
    const { almanac, rulings } = playerView.open;
    const side = sideOf(battle, playerView.seat);
    const own = battle[side];
    return OFFERS[type]({ almanac, rulings, battle, side, own, legamon: activeOf(own), pack: playerView.trainer.pack });
  },
  resolve: choose,
});

const forfeit: Rule<'forfeit'> = {
  offer(playerView) {
    const battle = deciding(playerView);
    if (!battle) return [];
    return [{ command: { type: 'forfeit' }, ...(!mayForfeit(battle) && { shut: { code: 'noForfeit' } }) }];
  },
  resolve: (move, seat) => abandon(move, boutOf(move, seat).battle, seat),
};

/** One that has retreated may be sent out again, and so stay. */
const replace: Rule<'sendOut'> = {
  offer(playerView) {
    const battle = deciding(playerView);
    if (!battle?.replacing) return [];
    return battle[sideOf(battle, playerView.seat)].team.map((legamon) => ({
      command: { type: 'sendOut', legamon: legamon.id },
      ...(!isAble(legamon) && { shut: { code: 'fainted' } }),
    }));
  },
  resolve: choose,
};

const autoBattle: Rule<'autoBattle'> = {
  offer({ open, own: { battle }, seat }) {
    if (!battle || battle.result) return [];
    const on = !battle[sideOf(battle, seat)].auto;
    // Once time is up, nobody may take a battle back from the bot and keep the others waiting.
    const late = open.closing && !on;
    return [{ command: { type: 'autoBattle', on }, free: true, ...(late && { shut: { code: 'notNow' } }) }];
  },
  resolve(move, seat, { on }) {
    const { battle } = boutOf(move, seat);
    setAuto(move, battle, sideOf(battle, seat), on);
  },
};

export const BATTLE_RULES: Rules<BattleCommand['type']> = {
  strike: action('strike'),
  useMove: action('useMove'),
  breather: action('breather'),
  wait: action('wait'),
  battleItem: action('battleItem'),
  throwBlock: action('throwBlock'),
  switch: action('switch'),
  befriend: action('befriend'),
  run: action('run'),
  forfeit,
  sendOut: replace,
  autoBattle,
  readyMove,
  leaveOrders,
};
