// Monster Trainer's open view as schema.
import {
  type Battle,
  type Fighter,
  type Find,
  type Game,
  type Leaving,
  type Monster,
  type MonsterTrainer,
  type Options,
  type Rival,
  RULINGS,
  type Rulings,
  type Side,
  SKILLS,
  STATS,
  type Standing,
  type Trainer,
  type Turn,
  trainerUpgrades,
} from '@monster-trainer/engine/trainer';
import { map } from '../table/schema/map.ts';
import {
  dictionary,
  flag,
  list,
  nullable,
  number,
  optional,
  record,
  text,
  uniform,
  word,
} from '../table/schema/mirror.ts';
import { roomMirror } from '../table/schema/room.ts';

const options = record<Options>('Options', {
  width: number,
  height: number,
  shape: word(),
  champion: number,
  pace: word(),
  turnOrder: word(),
});

const monster = record<Monster>('Monster', {
  id: text,
  name: text,
  type: word(),
  special: word(),
  look: number,
  base: nullable(number),
  stats: uniform('Stats', STATS, number),
  health: number,
  marks: number,
  lore: nullable(uniform('MonsterLore', [...STATS, 'description'], text)),
});

const trainer = record<Trainer>('Trainer', {
  seat: text,
  skills: uniform('Skills', SKILLS, number),
  lore: uniform('TrainerLore', [...SKILLS, 'about'], text),
  rank: number,
  coins: number,
  place: number,
  team: list(monster),
  pennants: list(number),
  upsets: list(record<Trainer['upsets'][number]>('Upset', { seat: text, rank: number })),
  turnRound: number,
  defendedRound: number,
  met: number,
});

const rival = nullable(record<Rival>('Rival', { name: text, look: number, rank: number, training: number }));
const find = record<Find>('Find', { monster, rival, left: flag });

const turn = record<Turn>('Turn', {
  step: word(),
  active: nullable(text),
  finds: list(find),
  battled: list(text),
  steps: optional(number),
  caught: optional(monster),
  target: optional(text),
});

const fighter = record<Fighter>('Fighter', {
  seat: nullable(text),
  rival,
  training: nullable(number),
  monster,
  suffered: number,
  specialUsed: flag,
  auto: flag,
});

const battle = record<Battle>('Battle', {
  seat: text,
  kind: word(),
  place: number,
  home: fighter,
  away: fighter,
  round: number,
  first: word(),
  next: word(),
  advantage: nullable(word<Side>()),
});

const game = record<Game>('Game', {
  rulings: uniform('Rulings', Object.keys(RULINGS) as (keyof Rulings)[], number),
  options,
  map,
  phase: word(),
  round: number,
  lastRound: nullable(number),
  order: list(text),
  trainers: dictionary(trainer),
  turns: dictionary(turn),
  battles: dictionary(battle),
  left: dictionary(find),
  roundStart: dictionary(record<Standing>('Standing', { place: number, rank: number, able: flag })),
  leaving: dictionary(record<Leaving>('Leaving', { place: number, find: nullable(find) })),
  winners: list(text),
});

export const trainerRoom = roomMirror<MonsterTrainer>('monster-trainer', options, game, trainerUpgrades);
