// How a member who is not present fights: by their terms, with no remedy and no Syrum, and blocks only if they allowed it.
import { activeOf } from '../battle/battle.ts';
import { throwAt } from '../battle/blocks.ts';
import type { Bout } from '../battle/bout.ts';
import type { BattleAction } from '../battle/commands.ts';
import { oppositionAction } from '../battle/tactics/opposition.ts';
import type { Trainer } from '../campaign.ts';
import { thingsIn } from '../inventory.ts';
import { type ItemId, isItem } from '../items.ts';
import { type Legamon, leadOf, maxHp } from '../legamon.ts';
import { termsOf } from './party.ts';

const isFit = (legamon: Legamon): boolean => 2 * legamon.hp >= maxHp(legamon);

/** The blocks that it may throw at a legamon: none at a species that the trainer has. */
function blocksFor(trainer: Trainer, wild: Legamon): ItemId[] {
  const owned = [...trainer.team, ...trainer.boarded].some(({ species }) => species === wild.species);
  if (termsOf(trainer).wild !== 'catch' || owned) return [];
  return thingsIn(trainer.pack)
    .filter(isItem)
    .filter((item) => throwAt(item, wild));
}

export const engages = (trainer: Trainer): boolean => termsOf(trainer).wild !== 'pass' && isFit(leadOf(trainer.team));

/** Against a calm legamon, which never makes another faint. Null gives it up. */
export function standInWithCalm(bout: Bout, trainer: Trainer): BattleAction | null {
  const [own, wild] = [bout.active('home'), bout.active('away')];
  const blocks = blocksFor(trainer, wild);
  const likely = blocks.find((item) => {
    const thrown = throwAt(item, wild);
    return (
      thrown && (wild.hp === 1 ? thrown.dice * thrown.sides : (thrown.dice * (thrown.sides + 1)) / 2) > thrown.over
    );
  });
  if (likely) return { type: 'throwBlock', item: likely };
  if (3 * own.hp < maxHp(own)) return null;
  const weakens = blocks.length > 0 && wild.hp > 1 && own.stamina > 0 && !own.statuses.includes('sleep');
  if (!weakens) return oppositionAction(bout, 'home');
  return { type: 'strike', dice: Math.min(own.stamina, bout.rulings.mostDice), pull: true, guard: 'evade' };
}

/** In a fight that the party shares. A wary member brings out a fresh legamon for a hurt one, or else stands back: null. */
export function standInWithAllies(bout: Bout): BattleAction | null {
  const { home } = bout.battle;
  if (home.standIn !== 'wary' || isFit(activeOf(home))) return oppositionAction(bout, 'home');
  const relief = home.form.trapped === 0 ? home.team.find(isFit) : undefined;
  return relief ? { type: 'switch', legamon: relief.id } : null;
}
