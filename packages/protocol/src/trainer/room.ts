// Monster Trainer's open view as schema.
import {
  type Battle,
  type BattleAction,
  type Claim,
  type Fighter,
  type Find,
  type Game,
  type Monster,
  type MonsterTrainer,
  type Offer,
  type Options,
  type Rival,
  RULINGS,
  type Rulings,
  type Side,
  SKILLS,
  STATS,
  type Standing,
  type Titleholder,
  type Trainer,
  type Turn,
  trainerUpgrades,
  type WaitingRival,
} from '@monster-trainer/engine/trainer';
import { chosenLookParts } from '../table/schema/look.ts';
import { map } from '../table/schema/map.ts';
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
import { roomMirror } from '../table/schema/room.ts';

const options = record<Options>('Options', {
  width: number,
  height: number,
  shape: word(),
  champion: number,
  pace: word(),
  turnOrder: word(),
  titleMatch: flag,
});

const monster = record<Monster>('Monster', {
  id: text,
  name: text,
  type: word(),
  special: word(),
  look: number,
  base: nullable(number),
  stats: inline(uniform('Stats', STATS, number)),
  health: number,
  marks: number,
  fame: number,
  wins: number,
  legendary: flag,
  lore: nullable(inline(uniform('MonsterLore', [...STATS, 'description'], text))),
  parts: chosenLookParts,
});

const trainer = record<Trainer>('Trainer', {
  seat: text,
  skills: inline(uniform('Skills', SKILLS, number)),
  lore: inline(uniform('TrainerLore', [...SKILLS, 'about'], text)),
  rank: number,
  coins: number,
  place: number,
  team: list(monster),
  pennants: list(number),
  legs: list(record<Trainer['legs'][number]>('Leg', { monster: text, foe: text })),
  turnRound: number,
  defendedRound: number,
  met: number,
  offered: number,
});

const rival = inline(record<Rival>('Rival', { name: text, look: number, rank: number, training: number }));
const find = record<Find>('Find', {
  monster: inline(monster),
  rival: nullable(rival),
  place: number,
  until: nullable(number),
});

const waitingRival = record<WaitingRival>('WaitingRival', {
  name: text,
  look: number,
  lead: number,
  trainingDie: number,
  monster: inline(monster),
  place: number,
  until: number,
});

const offer = record<Offer>('Offer', {
  from: text,
  target: text,
  number,
  give: nullable(text),
  take: nullable(text),
  coins: number,
  until: number,
});

const turn = record<Turn>('Turn', {
  step: word(),
  active: nullable(text),
  finds: list(find),
  steps: optional(number),
  spurned: flag,
  target: optional(text),
});

const fighter = record<Fighter>('Fighter', {
  seat: nullable(text),
  rival: nullable(rival),
  training: nullable(number),
  monster: inline(monster),
  suffered: number,
  startHealth: number,
  wearied: number,
  specialUses: number,
  chosen: flag,
  auto: flag,
});

const battle = record<Battle>('Battle', {
  seat: text,
  kind: word(),
  place: number,
  home: fighter,
  away: fighter,
  round: number,
  tell: nullable(word<BattleAction>()),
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
  sighted: dictionary(find),
  rivals: dictionary(waitingRival),
  rolled: number,
  legendAppeared: flag,
  titleholder: nullable(record<Titleholder>('Titleholder', { rival, team: list(monster) })),
  claims: dictionary(record<Claim>('Claim', { sighted: list(find), beaten: nullable(text), caught: flag })),
  offers: dictionary(offer),
  roundStart: dictionary(record<Standing>('Standing', { place: number, rank: number, able: flag })),
  winners: list(text),
});

export const trainerRoom = roomMirror<MonsterTrainer>('monster-trainer', options, game, trainerUpgrades);
