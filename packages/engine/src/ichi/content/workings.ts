// What a move or a trait may be made of, and what a move does when its author has not said.
import type { Status, Workings } from './almanac.ts';
import { does, type EffectName, hasEffect, isRider, type MoveEffect, type Trait } from './effects.ts';
import { type Flaw, flawIf } from './lore-paths.ts';

const NEED_A_BLOW: EffectName[] = ['twice', 'leech', 'windUp', 'payoff'];

/** Two effects with one key would say the same thing twice. */
const keyOf = (effect: MoveEffect): string => JSON.stringify({ ...effect, amount: undefined });

export function moveFlaws({ kind, power, effects }: Workings): Flaw[] {
  const harmless = kind === 'status';
  return [
    flawIf(harmless && power !== 0, ['power'], 'a status move deals no damage, so it has no power'),
    flawIf(
      harmless && !effects.some(isRider),
      ['kind'],
      'a status move needs a status, or an effect such as raise or heal',
    ),
    flawIf(
      hasEffect(effects, 'first') && hasEffect(effects, 'last'),
      ['effects'],
      'a move cannot go both first and last',
    ),
    effects.flatMap((effect, index) => [
      ...flawIf(
        harmless && NEED_A_BLOW.includes(effect.is),
        ['effects', index],
        `${effect.is} needs a blow, and a status move deals no damage`,
      ),
      ...flawIf(
        effects.slice(0, index).map(keyOf).includes(keyOf(effect)),
        ['effects', index],
        `${effect.is} is given twice`,
      ),
    ]),
  ].flat();
}

export const traitFlaws = ({ when, effect }: Trait): Flaw[] =>
  effect.is === 'windUp' || effect.is === 'once'
    ? [{ path: ['effect'], cause: `${effect.is} belongs to one move, and cannot be a trait` }]
    : flawIf(
        when !== 'attacking' && !isRider(effect),
        ['effect'],
        `${effect.is} shapes a move, so it needs “when: attacking”`,
      );

const USUAL: [power: number, MoveEffect][] = [
  [0, does.first],
  [0, does.pierce],
  [-1, does.twice],
  [4, does.recoil(2)],
  [0, does.raise('attack', 3)],
  [0, does.raise('defence', 3)],
  [1, does.lower('attack', 3)],
  [1, does.lower('defence', 3)],
  [1, does.sap('stamina', 2)],
  [1, does.sap('focus', 2)],
  [2, does.trap],
];

/** A move as a pack may describe it with no word of power or effects. */
export type PlainMove = { name: string } & (
  | { kind: 'physical' | 'special' | 'weather' }
  | { kind: 'status'; status: Status }
);

/** A damaging move's effect follows from its name, so that it is the same in every campaign. */
export function usualWorkings(move: PlainMove): Workings {
  if (move.kind === 'status') return { kind: 'status', power: 0, effects: [does.first, does.inflict(move.status)] };
  if (move.kind === 'weather') return { kind: 'status', power: 0, effects: [does.first, does.weather] };
  const letters = [...move.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const [power, effect] = USUAL[letters % USUAL.length] ?? [0, does.first];
  return { kind: move.kind, power, effects: [effect] };
}
