// The almanac as schema.
import {
  type Almanac,
  type BattleStat,
  type Condition,
  type Curio,
  type CurioUse,
  type Knack,
  type Land,
  type LegamonMove,
  type MoveEffect,
  type Pool,
  type Species,
  STATS,
  type Status,
  type Tag,
  type Trait,
  TYPES,
  type Type,
} from '@monster-trainer/engine/ichi';
import { chosenLookParts } from '../table/schema/look.ts';
import {
  dictionary,
  flag,
  inline,
  list,
  nullable,
  number,
  optional,
  record,
  text,
  uniform,
  word,
} from '../table/schema/mirror.ts';

export const stats = inline(uniform('Dice', STATS, number));

const tags = list(word<Tag>());
const types = list(word<Type>());

const effect = record<MoveEffect>('MoveEffect', {
  is: word(),
  when: optional(word<Condition>()),
  stat: optional(word<BattleStat>()),
  pool: optional(word<Pool>()),
  status: optional(word<Status>()),
  amount: optional(number),
});

const species = record<Species>('Species', {
  name: text,
  about: text,
  types,
  stats,
  move: text,
  trait: nullable(inline(record<Trait>('Trait', { name: text, when: word(), effect: inline(effect) }))),
  tags,
  lands: list(word<Land>()),
  stage: number,
  evolvesTo: nullable(text),
  rare: flag,
  starter: flag,
  body: word(),
  look: number,
  picture: optional(text),
  parts: chosenLookParts,
});

const move = record<LegamonMove>('LegamonMove', {
  name: text,
  about: text,
  type: word(),
  tags,
  kind: word(),
  power: number,
  effects: list(effect),
});

const knack = record<Knack>('Knack', { name: text, about: text, tag: word() });

const curio = record<Curio>('Curio', {
  name: text,
  about: text,
  tag: nullable(word<Tag>()),
  picture: optional(text),
  use: optional(record<CurioUse>('CurioUse', { is: word(), amount: optional(number) })),
  price: optional(number),
  sold: optional(flag),
  found: optional(flag),
});

export const almanac = record<Almanac>('Almanac', {
  species: dictionary(species),
  moves: dictionary(move),
  knacks: dictionary(knack),
  chart: uniform('Chart', TYPES, record<Almanac['chart'][Type]>('Matchups', { effective: types, ineffective: types })),
  curios: dictionary(curio),
});
