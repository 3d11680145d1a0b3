// What a player may do on their turn, and why they may not.
import type { Range } from '../../core/choice.ts';
import type { Choice, CommandOf, Refusal } from '../commands.ts';
import { entryOf } from '../content/almanac.ts';
import { POOLS, type Pool } from '../content/effects.ts';
import { type Inventory, thingsIn } from '../inventory.ts';
import { ITEMS, isItem } from '../items.ts';
import { isAble, type Legamon, poolSize, readyMoves } from '../legamon.ts';
import { GUARDS, isWild, type Side, type SideName } from './battle.ts';
import type { BattleAction, BattleRefusal } from './commands.ts';
import { isBattleItem, objectionToItem } from './items.ts';
import { type Arena, facing, objectionToMove, poolFor } from './matchup.ts';
import { mayRun } from './run.ts';

/** A player's turn, as they see it. */
export interface Turn extends Arena {
  side: SideName;
  own: Side;
  legamon: Legamon;
  pack: Inventory;
}

const GUARD: Range = { kind: 'oneOf', values: GUARDS };

const guard = 'evade';

type Objection = BattleRefusal['code'] | false | null;

function offer<C extends BattleAction>(command: C, code: Objection, ranges?: Record<string, Range>): Choice<C> {
  const choice: Choice<C> = ranges ? { command, ranges } : { command };
  if (code) choice.shut = { code } satisfies Refusal;
  return choice;
}

const asleep = ({ statuses }: Legamon): Objection => statuses.includes('sleep') && 'asleep';

const attackRanges = (legamon: Legamon, pool: Pool, most: number): Record<string, Range> => ({
  guard: GUARD,
  dice: { kind: 'integer', min: 1, max: Math.max(1, Math.min(most, legamon[pool])) },
});

export const OFFERS: { [Type in BattleAction['type']]: (turn: Turn) => Choice<CommandOf<Type>>[] } = {
  strike: ({ rulings, battle, legamon }) =>
    (isWild(battle) ? [false, true] : [false]).map((pull) =>
      offer(
        { type: 'strike', dice: 1, pull, guard },
        asleep(legamon) || (legamon.stamina < 1 && 'noStamina'),
        attackRanges(legamon, 'stamina', rulings.mostDice),
      ),
    ),

  useMove: (turn) =>
    readyMoves(turn.legamon).map((move) => {
      const { almanac, rulings, side, legamon } = turn;
      const { kind } = entryOf(almanac.moves, move);
      const pool = poolFor(kind);
      const dry = legamon[pool] < 1 && (pool === 'stamina' ? 'noStamina' : 'noFocus');
      return offer(
        { type: 'useMove', move, dice: 1, guard },
        asleep(legamon) || objectionToMove(turn, ...facing(turn, side), move) || dry,
        attackRanges(legamon, pool, kind === 'status' ? 1 : rulings.mostDice),
      );
    }),

  breather: ({ legamon }) =>
    POOLS.map((pool) =>
      offer({ type: 'breather', pool }, asleep(legamon) || (legamon[pool] >= poolSize(legamon, pool) && 'poolFull')),
    ),

  wait: ({ legamon }) => (asleep(legamon) ? [offer({ type: 'wait' }, null)] : []),

  battleItem: ({ own, pack }) =>
    thingsIn(pack)
      .filter(isItem)
      .filter(isBattleItem)
      .flatMap((item) =>
        own.team.map((each) => offer({ type: 'battleItem', item, legamon: each.id }, objectionToItem(own, item, each))),
      ),

  throwBlock: ({ battle, pack }) =>
    thingsIn(pack)
      .filter(isItem)
      .filter((item) => ITEMS[item].shelf === 'block')
      .map((item) => offer({ type: 'throwBlock', item }, !isWild(battle) && 'notWild')),

  switch: ({ own: { team, form }, legamon }) =>
    team
      .filter(({ id }) => id !== legamon.id)
      .map((each) =>
        offer({ type: 'switch', legamon: each.id }, isAble(each) ? form.trapped > 0 && 'trapped' : 'fainted'),
      ),

  befriend: ({ battle }) => [
    offer({ type: 'befriend' }, isWild(battle) ? battle.befriendTried && 'triedAlready' : 'notWild'),
  ],

  run: ({ battle, pack }) => [
    offer({ type: 'run', drop: null }, !mayRun(battle) && 'noRunning', {
      drop: { kind: 'oneOf', values: [null, ...thingsIn(pack)] },
    }),
  ],
};
