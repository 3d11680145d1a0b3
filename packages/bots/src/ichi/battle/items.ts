// When an item is worth a turn of battle.
import { type Command, CURES, HEALING, type ItemId, maxHp, poolSize } from '@monster-trainer/engine/ichi';
import { openCommands } from '../allowed.ts';
import type { Position } from './position.ts';

/** In hp, when given to the legamon that is out. */
function worthOf(position: Position, item: ItemId): number {
  const { legamon, foes, battle, chance, outlook, rulings } = position;
  const missing = maxHp(legamon) - legamon.hp;
  const foeHp = foes.reduce((sum, { hp }) => sum + hp, 0);
  const turns = Math.min(legamon.hp / outlook.foe.pace, 1 + foeHp / (outlook.own.pace + legamon.level));
  const dice = HEALING[item];
  if (dice) return Math.min(missing, 3.5 * dice);
  const status = CURES[item];
  if (status)
    return {
      sleep: 2 * outlook.own.pace,
      poison: 2 * turns,
      burn: rulings.burnDamage * Math.min(3, turns),
      drain: Math.min(3, turns) * Math.ceil(position.foe.level / 3) * 2,
    }[status];

  const lasting = Math.min(3.5, turns);
  const healing = Math.min(missing + outlook.foe.pace * (turns - 1), 3.5 * Math.min(4, turns));
  if (item === 'syrumA') return 0.85 * legamon.level * (turns - 1);
  if (item === 'syrumH') return missing >= 4 ? healing : 0;
  if (item === 'syrumS') return legamon.stamina < poolSize(legamon, 'stamina') ? 2 * lasting : 0;
  if (item === 'syrumF') return legamon.focus < poolSize(legamon, 'focus') ? 2.5 * lasting : 0;
  // Syrum X leaves it Struggling, which matters little in town or to a team that would lose without it.
  const affordable = battle.kind === 'league' || battle.kind === 'gym' || chance < 0.4;
  return item === 'syrumX' && affordable ? 6 * Math.min(7, turns) : 0;
}

function isInDoubt({ battle, cautious, keen, chance, orders }: Position): boolean {
  const perilous = battle.kind === 'angry' || battle.kind === 'bandits';
  if (cautious && orders.items === 'keep') return perilous && chance < 0.6;
  if ((keen || cautious) && (battle.kind === 'gym' || battle.kind === 'league')) return chance < 0.97;
  return battle.kind !== 'calm' && chance < 0.9 && (perilous || chance >= 0.05);
}

export function dosing(position: Position): Command | null {
  const { playerView, legamon } = position;
  if (!isInDoubt(position)) return null;
  let best: ItemId | null = null;
  // An item must be worth the attack that it takes the place of, whose dice are only put by.
  let most = legamon.statuses.includes('sleep') ? 2 : 0.8 * position.outlook.own.pace;
  for (const command of openCommands(playerView, 'battleItem')) {
    if (command.legamon !== legamon.id) continue;
    const worth = worthOf(position, command.item);
    if (worth > most) [best, most] = [command.item, worth];
  }
  return best && { type: 'battleItem', item: best, legamon: legamon.id };
}
