// The battles that everyone may watch, and the league's bracket, as schema.
import type {
  Battle,
  BattleResult,
  Bracket,
  Entrant,
  Form,
  Guard,
  ItemId,
  Legamon,
  LegamonAction,
  Match,
  PlanId,
  Pool,
  Side,
  SideName,
  Status,
  Syrums,
} from '@monster-trainer/engine/ichi';
import { dictionary, flag, list, nullable, number, optional, record, text, word } from '../table/schema/mirror.ts';
import { stats } from './almanac.ts';

const legamon = record<Legamon>('Legamon', {
  id: text,
  species: text,
  name: text,
  level: number,
  xp: number,
  bond: number,
  stats,
  hp: number,
  stamina: number,
  focus: number,
  moves: list(text),
  held: nullable(word<ItemId>()),
  bracelet: flag,
  statuses: list(word<Status>()),
  faints: number,
  losses: stats,
  forgotten: list(text),
  struggling: flag,
  winded: flag,
});

const form = record<Form>('Form', {
  attack: number,
  defence: number,
  trapped: number,
  fresh: flag,
  winding: nullable(record<NonNullable<Form['winding']>>('Winding', { move: text, dice: number })),
  retreating: flag,
});

const intent = record<LegamonAction>('Intent', {
  type: word(),
  guard: optional(word<Guard>()),
  move: optional(text),
  dice: optional(number),
  pull: optional(flag),
  pool: optional(word<Pool>()),
});

const side = record<Side>('BattleSide', {
  seat: nullable(text),
  name: text,
  look: number,
  team: list(legamon),
  active: number,
  form,
  spent: list(text),
  plan: nullable(word<PlanId>()),
  readable: flag,
  intent: nullable(intent),
  auto: flag,
  syrums: dictionary(record<Syrums>('Syrums', { a: flag, s: number, f: number, h: number, x: number })),
  out: optional(word<NonNullable<Side['out']>>()),
  owing: optional(flag),
  standIn: optional(word<NonNullable<Side['standIn']>>()),
});

const sideName = word<SideName>();

export const battle = record<Battle>('LegamonBattle', {
  id: text,
  kind: word(),
  scenery: word(),
  home: side,
  away: side,
  allies: optional(list(side)),
  aim: optional(text),
  round: number,
  first: sideName,
  awaiting: list(sideName),
  replacing: flag,
  field: nullable(record<NonNullable<Battle['field']>>('Field', { type: word(), rounds: number })),
  runs: number,
  befriendTried: flag,
  repel: flag,
  earning: list(sideName),
  due: nullable(number),
  result: nullable(record<BattleResult>('BattleResult', { how: word(), winner: nullable(sideName) })),
});

const entrant = record<Entrant>('Entrant', {
  seat: nullable(text),
  name: text,
  look: number,
  team: list(record<Entrant['team'][number]>('Entry', { species: text, level: number })),
});

const match = record<Match>('Match', { home: number, away: number, battle: nullable(text), winner: nullable(number) });

export const bracket = record<Bracket>('Bracket', {
  year: number,
  entrants: list(entrant),
  rounds: list(record<Bracket['rounds'][number]>('Round', { matches: list(match) })),
});
