// A forecast asks the same few questions of a battle over and over, and their answers do not depend on wounds.
import type { Battle, Fighter, Rulings } from '@monster-trainer/engine/trainer';
import { stanceKey } from '../solver/stance.ts';

const same = ({ monster, training }: Fighter, other: Fighter): boolean =>
  monster.stats === other.monster.stats &&
  monster.type === other.monster.type &&
  monster.special === other.monster.special &&
  training === other.training;

/** Keeps the answers for the latest pair of fighters, by stance and by whether the battle is fierce yet. */
export function remembered<T>(answer: (rulings: Rulings, battle: Battle) => T): typeof answer {
  let latest: { rulings: Rulings; battle: Battle } | undefined;
  const answers = new Map<number, T>();
  return (rulings, battle) => {
    if (
      latest?.rulings !== rulings ||
      !same(latest.battle.home, battle.home) ||
      !same(latest.battle.away, battle.away)
    ) {
      latest = { rulings, battle };
      answers.clear();
    }
    const key = stanceKey(battle) * 2 + (battle.round >= rulings.fierceRound ? 1 : 0);
    const known = answers.get(key) ?? answer(rulings, battle);
    answers.set(key, known);
    return known;
  };
}
