// Making a character: at the start, on joining late, and after losing one.
import { firstOf } from '../../core/lists.ts';
import type { SeatId, View } from '../../core/ruleset.ts';
import { sameName, tidy } from '../../core/text.ts';
import type { Place, Trainer } from '../campaign.ts';
import type { Choice, CommandOf, Refusal } from '../commands.ts';
import { USUAL_ROUTINE } from '../expedition/routine.ts';
import { newFolk } from '../folk/folk.ts';
import type { Move } from '../move.ts';
import type { IchiPlains } from '../shapes.ts';
import { hatch } from '../team/hatch.ts';
import { TEXT_LIMITS } from './commands.ts';

/** A trainer with nothing yet, not even a starter. */
export const newTrainer = (seat: SeatId, knack: string, home: Place): Trainer => ({
  seat,
  name: '',
  knack,
  home,
  place: home,
  rank: 0,
  money: 0,
  badges: [],
  injuries: 0,
  scars: 0,
  restless: 0,
  pack: {},
  stored: {},
  team: [],
  boarded: [],
  parted: [],
  legamonicon: [],
  knows: {
    routes: {},
    ruins: {},
    species: {},
    gymTeams: {},
    clues: {},
    secrets: {},
    answer: null,
    characters: {},
    met: {},
  },
  folk: newFolk(),
  took: { major: false, minor: false },
  done: false,
  duelled: [],
  expedition: null,
  plight: null,
  beaconsSent: 0,
  rescued: {},
  drills: {},
  routine: { ...USUAL_ROUTINE },
});

export function offerCreate({ open, seat, secret }: View<IchiPlains>): Choice<CommandOf<'create'>>[] {
  if (seat === null || secret?.role !== 'player' || secret.trainer) return [];
  const knacks = Object.keys(open.almanac.knacks);
  return Object.entries(open.region.settlements).map(([home, { starters }]) => ({
    command: { type: 'create', name: '', knack: firstOf(knacks), home: Number(home), starter: firstOf(starters) },
    ranges: {
      name: { kind: 'text', max: TEXT_LIMITS.name, required: false },
      knack: { kind: 'oneOf', values: knacks },
      starter: { kind: 'oneOf', values: starters },
    },
    ...(!open.waiting.includes(seat) && { free: true }),
  }));
}

/** A blank name stands for the player's own, which the table keeps apart from everyone else's. */
export function objectionToName(trainers: Record<SeatId, { name: string }>, typed: string): Refusal | null {
  if (tidy(typed) === '') return typed.trim() === '' ? null : { code: 'nameUnseen' };
  return Object.values(trainers).some(({ name }) => sameName(name, typed)) ? { code: 'trainerNameTaken' } : null;
}

function starterLevel(move: Move): number {
  const { month, trainers, rulings } = move.before;
  const bests = Object.keys(trainers).map((seat) => Math.max(...move.team(seat).map(({ level }) => level)));
  return month === 1 || bests.length === 0 ? 1 : Math.max(1, Math.min(...bests) - rulings.lateStarterBelow);
}

export function create(move: Move, seat: SeatId, { knack, home, starter, ...typed }: CommandOf<'create'>): void {
  const { rulings, bereft } = move.before;
  const name = tidy(typed.name);
  const level = starterLevel(move);
  const spent = bereft.includes(seat);
  const first = hatch(move, starter, level);
  move.set('trainers', seat, {
    ...newTrainer(seat, knack, home),
    id: first.id,
    name,
    money: rulings.startingMoney,
    team: [{ ...first, bond: rulings.starterBond }],
    legamonicon: [starter],
    took: { major: spent, minor: spent },
  });
  move.tell('all', { type: 'created', seat, name, knack, home, starter, level });
}
