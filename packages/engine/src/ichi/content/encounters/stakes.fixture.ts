// Compares the approaches of a scene by what they risk, cost and bring, for the tests of the content.
import type { Approach, Effect, Need, Result, Scene } from '../lore.ts';

/** How much there is of each thing that a player cares about. More is better, and no thing makes up for another. */
type Worth = Map<string, number>;

const HARMS: Effect['is'][] = ['injury', 'delay', 'poison', 'loseItem'];

function worthOf({ effects }: Result, needs?: Need): Worth {
  const worth: Worth = new Map();
  const add = (thing: string, amount: number) => worth.set(thing, (worth.get(thing) ?? 0) + amount);
  if (needs?.is === 'money') add('money', -needs.amount);
  if (needs?.is === 'item' && needs.spend) add(needs.item, -1);
  for (const effect of effects) {
    if (effect.is === 'money') add('money', effect.amount);
    else if (effect.is === 'item') add(effect.item, effect.count);
    else if (effect.is === 'hurt') add('hp', -effect.hp);
    else if (effect.is === 'pit' || effect.is === 'taken') add('freedom', -1);
    else if (effect.is === 'battle' || effect.is === 'next') {
      // One trainer wants it and another dreads it, so it counts both ways.
      const what = effect.is === 'battle' ? effect.foe : effect.scene.title;
      add(`chance of ${what}`, 1);
      add(`risk of ${what}`, -1);
    } else add(effect.is, HARMS.includes(effect.is) ? -1 : 1);
  }
  return worth;
}

function isAsGood(one: Worth, other: Worth): boolean {
  if (other.has('freedom') && !one.has('freedom')) return true;
  return [...one.keys(), ...other.keys()].every((thing) => (one.get(thing) ?? 0) >= (other.get(thing) ?? 0));
}

/** Whether the first is as good however the die falls, taking two checks to be at the same odds. */
function matches(one: Approach, other: Approach): boolean {
  const best = ({ success, needs }: Approach) => worthOf(success, needs);
  const worst = ({ success, failure, needs }: Approach) => worthOf(failure ?? success, needs);
  if (one.check && !other.check && !isAsGood(worst(one), best(other))) return false;
  return isAsGood(best(one), best(other)) && isAsGood(worst(one), worst(other));
}

/** The approaches that nobody need ever take, because one that is open to everybody is as good. */
export const pointlessIn = ({ title, approaches }: Scene): string[] =>
  approaches
    .filter((other) => approaches.some((one) => one !== other && !one.needs && matches(one, other)))
    .map(({ label }) => `${title}: ${label}`);

/** The approaches that leave nothing to decide for a trainer who has what they need. */
export const obviousIn = ({ title, approaches }: Scene): string[] =>
  approaches
    .filter((one) => approaches.every((other) => one === other || matches(one, other)))
    .map(({ label }) => `${title}: ${label}`);

export const resultsOf = ({ success, failure }: Approach): Result[] => (failure ? [success, failure] : [success]);

/** A scene, and all those that it can lead to. */
export const unfolded = (scene: Scene): Scene[] => [
  scene,
  ...scene.approaches
    .flatMap(resultsOf)
    .flatMap(({ effects }) => effects.flatMap((effect) => (effect.is === 'next' ? unfolded(effect.scene) : []))),
];

export const wins = ({ success }: Approach, is: Effect['is']): boolean =>
  success.effects.some((effect) => effect.is === is);

export const usesUp = ({ needs }: Approach): boolean => needs?.is === 'money' || (needs?.is === 'item' && needs.spend);

/** The blanks, such as `{name}`, in any of its words. */
export const blanksIn = (content: unknown): string[] => [...new Set(JSON.stringify(content).match(/\{\w+\}/g))].sort();
