// Every command of a battle.
import type { SeatId } from '../../core/ruleset.ts';
import type { Choice, CommandOf } from '../commands.ts';
import { isAble } from '../legamon.ts';
import type { Move, Rule, Rules } from '../move.ts';
import type { PlayerView } from '../view-types.ts';
import { activeOf, type Battle, otherSide, sideOf, sideToAct } from './battle.ts';
import { befriend } from './befriend.ts';
import { throwBlock } from './blocks.ts';
import { type Bout, boutOf } from './bout.ts';
import type { BattleAction, BattleCommand } from './commands.ts';
import { dose } from './items.ts';
import { OFFERS } from './offers.ts';
import { endTurn, perform, playOn } from './round.ts';
import { mayForfeit, run } from './run.ts';
import { sendOut } from './send-out.ts';
import { abandon, setAuto } from './timeouts.ts';

/** The battle in which this seat must decide. */
function deciding({ own: { battle }, seat }: PlayerView): Battle | null {
  return battle && !battle.result && battle[sideToAct(battle)].seat === seat ? battle : null;
}

function act(bout: Bout, seat: SeatId, action: BattleAction): void {
  const side = bout.battle.next;
  bout.battle[side].guard = action.guard;
  if (action.type === 'battleItem') dose(bout, seat, action.item, action.legamon);
  else if (action.type === 'throwBlock') throwBlock(bout, seat, action.item);
  else if (action.type === 'switch') sendOut(bout, side, action.legamon);
  else if (action.type === 'befriend') befriend(bout, seat);
  else if (action.type === 'run') run(bout, seat, action.drop);
  else perform(bout, side, action);
  endTurn(bout);
  playOn(bout);
}

/** A command that takes the turn. */
const action = <Type extends BattleAction['type']>(type: Type) => ({
  offer(playerView: PlayerView): Choice<CommandOf<Type>>[] {
    const battle = deciding(playerView);
    if (!battle || battle.replacing) return [];
    const { almanac, rulings } = playerView.open;
    const own = battle[battle.next];
    const foe = activeOf(battle[otherSide(battle.next)]);
    return OFFERS[type]({ almanac, rulings, battle, own, legamon: activeOf(own), foe, pack: playerView.trainer.pack });
  },
  resolve: (move: Move, seat: SeatId, command: BattleAction) => act(boutOf(move, seat), seat, command),
});

const forfeit: Rule<'forfeit'> = {
  offer(playerView) {
    const battle = deciding(playerView);
    if (!battle) return [];
    return [{ command: { type: 'forfeit' }, ...(!mayForfeit(battle) && { shut: { code: 'noForfeit' } }) }];
  },
  resolve: (move, seat) => abandon(move, boutOf(move, seat).battle, seat),
};

const replace: Rule<'sendOut'> = {
  offer(playerView) {
    const battle = deciding(playerView);
    if (!battle?.replacing) return [];
    return battle[battle.replacing].team.map((legamon) => ({
      command: { type: 'sendOut', legamon: legamon.id },
      ...(!isAble(legamon) && { shut: { code: 'fainted' } }),
    }));
  },
  resolve(move, seat, { legamon }) {
    const bout = boutOf(move, seat);
    sendOut(bout, sideOf(bout.battle, seat), legamon);
    playOn(bout);
  },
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
};
