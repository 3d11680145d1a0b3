// The effects of moves and traits, and a trait, as they are written in a pack.
import type { z } from 'zod';
import { STATUSES } from '../almanac.ts';
import {
  BATTLE_STATS,
  CONDITIONS,
  does,
  type MoveEffect,
  PLAIN_MANNERS,
  POOLS,
  TRIGGERS,
  type Trait,
} from '../effects.ts';
import { LIMITS } from '../limits.ts';
import { TRAITS } from '../traits.ts';
import { either, fold, formByKey, isKeyed, keys, named, oneOf, whole, words } from './fields.ts';
import { quote } from './problems.ts';

const PLAIN = [...PLAIN_MANNERS, 'trap', 'weather'] as const;
const plain = oneOf(PLAIN).transform((is): MoveEffect => ({ is }));

const stat = oneOf(BATTLE_STATS);
const pool = oneOf(POOLS);
const points = whole(1, LIMITS.points).default(2);
const dice = whole(1, LIMITS.dice).default(1);
const hp = whole(1, LIMITS.hp);

const KEYED: Record<string, z.ZodType<MoveEffect>> = {
  raise: keys({ raise: stat, by: points }).transform(({ raise, by }) => does.raise(raise, by)),
  lower: keys({ lower: stat, by: points }).transform(({ lower, by }) => does.lower(lower, by)),
  expose: keys({ expose: stat, by: points }).transform(({ expose, by }) => does.expose(expose, by)),
  sap: keys({ sap: pool, by: dice }).transform(({ sap, by }) => does.sap(sap, by)),
  regain: keys({ regain: pool, by: dice }).transform(({ regain, by }) => does.regain(regain, by)),
  heal: keys({ heal: hp }).transform(({ heal }) => does.heal(heal)),
  recoil: keys({ recoil: hp }).transform(({ recoil }) => does.recoil(recoil)),
  sting: keys({ sting: hp }).transform(({ sting }) => does.sting(sting)),
  inflict: keys({ inflict: oneOf(STATUSES) }).transform(({ inflict }) => does.inflict(inflict)),
  payoff: keys({ payoff: whole(1, LIMITS.power), when: oneOf(CONDITIONS) }).transform(({ payoff, when }) =>
    does.payoff(when, payoff),
  ),
};

const EXAMPLES: Record<string, string> = {
  raise: 'attack',
  lower: 'defence',
  expose: 'defence',
  sap: 'focus',
  regain: 'stamina',
  heal: '3',
  recoil: '2',
  sting: '2',
  inflict: 'burn',
  payoff: '3, when: weather',
};

const KNOWN = `an effect is one of ${PLAIN.join(', ')}, or has one of the keys ${Object.keys(KEYED).join(', ')}`;

export const effectForm = either<MoveEffect>((written) => {
  if (typeof written !== 'string') return formByKey(KEYED, written) ?? KNOWN;
  const word = fold(written);
  if (PLAIN.some((each) => fold(each) === word)) return plain;
  if (Object.hasOwn(EXAMPLES, word)) return `${word} needs more, as in {${word}: ${EXAMPLES[word]}}`;
  return `${quote(written)} is not an effect: ${KNOWN}`;
});

const ownTrait = keys({ name: words(LIMITS.name), when: oneOf(TRIGGERS), effect: effectForm });
const gameTrait = named<Trait>(
  new Map(Object.values(TRAITS).map((trait) => [fold(trait.name), trait])),
  'a trait of the game, nor a trait of your own with a name, a when and an effect',
);

export const traitForm = either<Trait>((written) => (isKeyed(written) ? ownTrait : gameTrait));
