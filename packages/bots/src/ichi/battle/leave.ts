// Ways out of a battle that is not worth finishing: friendship, running and forfeits.
import {
  actionOdds,
  type BattleAction,
  type Command,
  INJURY_SLOTS,
  ITEMS,
  isItem,
  isWild,
  maxHp,
  type Thing,
  thingsIn,
} from '@monster-trainer/engine/ichi';
import { isWorthHaving } from './catch.ts';
import { blowOf, isReeling, type Position } from './position.ts';

function befriending(position: Position, catchable: boolean): Command | null {
  const { battle, playerView, chance, foe, legamon } = position;
  if (!isWild(battle) || battle.befriendTried) return null;
  const odds = actionOdds(playerView, { type: 'befriend' });
  if (odds?.is !== 'befriend') return null;
  const wanted = !catchable && odds.joins > 0 && isWorthHaving(position);
  // Defeating a calm legamon of a lower level pays no more XP than befriending it.
  const wise =
    battle.kind === 'calm'
      ? wanted || (!catchable && odds.chance >= 0.5 && foe.level < legamon.level)
      : odds.chance > 0.6 * chance && !catchable;
  return wise ? { type: 'befriend' } : null;
}

/** The chance of so many successes before so many failures. */
function chanceOfRace(chance: number, successes: number, failures: number): number {
  if (successes <= 0 || failures <= 0) return successes <= 0 ? 1 : 0;
  const onward = chance * chanceOfRace(chance, successes - 1, failures);
  return onward + (1 - chance) * chanceOfRace(chance, successes, failures - 1);
}

function cheapest(things: Thing[]): Thing | null {
  const spare = things.filter(isItem).filter((item) => item !== 'runningShoes');
  return spare.sort((a, b) => ITEMS[a].price - ITEMS[b].price)[0] ?? null;
}

function running(position: Position): Command | null {
  const { battle, playerView, chance, able } = position;
  if (chance > 0.6) return null;
  const { trainer } = playerView;
  const action: BattleAction = { type: 'run', drop: cheapest(thingsIn(trainer.pack)) };
  const odds = actionOdds(playerView, action);
  if (odds?.is !== 'run') return null;

  const angry = battle.kind === 'angry';
  const hp = able.reduce((sum, each) => sum + each.hp, 0);
  const turns = Math.min(6, Math.ceil(hp / (0.9 * blowOf(position) + (angry ? 0 : 2))));
  const slots = angry ? INJURY_SLOTS - trainer.injuries - trainer.scars : Infinity;
  const getaway = chanceOfRace(odds.chance, odds.needed, Math.min(slots, turns - odds.needed + 1));
  // A team beaten by a wild legamon may still get up, and one beaten by bandits may not.
  const gettingUp = angry ? 1 - able.reduce((none, { faints }) => none * (1 - Math.max(0, 2 - faints) / 6), 1) : 0;
  return getaway > chance + (1 - chance) * gettingUp ? action : null;
}

/** A calm legamon cannot win, but it can leave a team too worn for the rest of the trail. */
function backsAway({ cautious, playerView, able, chance }: Position): boolean {
  if (cautious && playerView.open.closing) return true;
  const worn = able.every((legamon) => legamon.hp <= maxHp(legamon) / 2);
  const hasHpToSave = able.some(({ hp }) => hp > 3);
  return hasHpToSave && (chance < 0.1 || (worn && (cautious || chance < 0.35)));
}

/** `catchable`: a block is going to be thrown. */
export function leaving(position: Position, catchable: boolean): Command | null {
  const { battle, able, chance, legamon, own } = position;
  const lastStand = able.length === 1 && isReeling(position);
  switch (battle.kind) {
    case 'calm':
      return !catchable && backsAway(position) ? { type: 'forfeit' } : befriending(position, catchable);
    case 'angry':
      return befriending(position, catchable) ?? running(position);
    case 'bandits':
      return running(position);
    case 'trainer':
      // Losing the whole team on the trail would leave the trainer stuck.
      return chance < 0.1 || (lastStand && (position.cautious || chance < 0.85)) ? { type: 'forfeit' } : null;
    case 'gym':
      return lastStand && legamon.struggling && own.team.length > 1 && chance < 0.5 ? { type: 'forfeit' } : null;
    case 'duel':
    case 'league':
      return null;
  }
}
