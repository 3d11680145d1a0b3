// The state of a game of Monster Trainer, and the questions that every rule asks of it.
import { type CardMap, cardAt, isFaceCard, placesOf } from '../core/map.ts';
import type { SeatId } from '../core/ruleset.ts';
import type { Battle } from './battle/battle.ts';
import type { Monster } from './monster.ts';
import type { Options } from './options.ts';
import type { Rulings } from './rulings.ts';

export const SKILLS = ['urban', 'country', 'training'] as const;
export type Skill = (typeof SKILLS)[number];

export interface Trainer {
  seat: SeatId;
  skills: Record<Skill, number>;
  /** A descriptor for each skill, and looks and personality under `about`. Any may be blank. */
  lore: Record<Skill | 'about', string>;
  rank: number;
  coins: number;
  place: number;
  team: Monster[];
  /** The places of the cities whose pennants this Trainer holds. */
  pennants: number[];
  /** The duels that have paid a Rank already. */
  upsets: { seat: SeatId; rank: number }[];
  /** The last round in which this Trainer began a turn, and defended a duel. */
  turnRound: number;
  defendedRound: number;
  /** How many Monsters this Trainer has met, which numbers the next one. */
  met: number;
}

export interface Rival {
  name: string;
  look: number;
  rank: number;
  training: number;
}

/** A wild Monster, or a rival with theirs. */
export interface Find {
  monster: Monster;
  rival: Rival | null;
  /** Whether it was waiting on the card, not newly rolled. */
  left: boolean;
}

export type TurnStep =
  | { step: 'option' }
  | { step: 'move'; steps: number }
  | { step: 'buyMarks' }
  | { step: 'finds' }
  | { step: 'battle' }
  | { step: 'ranch'; caught: Monster }
  | { step: 'leave' }
  | { step: 'challenge'; steps: number }
  /** All at once: the duel waits for the other turns to end. */
  | { step: 'declared'; target: SeatId }
  | { step: 'defend'; target: SeatId };

export type Turn = TurnStep & {
  /** The id of the Active Monster. */
  active: string | null;
  /** The finds of this turn's Hunt or Seek that are still undefeated. */
  finds: Find[];
  /** The Monsters that battled, and so do not heal at the end of the turn. */
  battled: string[];
};

/** What duels go by: the present when playing in turn, the round's start when playing all at once. */
export interface Standing {
  place: number;
  rank: number;
  able: boolean;
}

/** A change to the find that waits on a card. Null clears it. */
export interface Leaving {
  place: number;
  find: Find | null;
}

export interface Game {
  rulings: Rulings;
  options: Options;
  map: CardMap;
  phase: 'building' | 'playing' | 'over';
  round: number;
  lastRound: number | null;
  /** Everyone still playing, in turn order, whether or not they have built a Trainer yet. */
  order: SeatId[];
  /** Everyone who has built a Trainer, whether or not they have resigned since. */
  trainers: Record<SeatId, Trainer>;
  /** The turns under way, and their battles, by whose turn it is. */
  turns: Record<SeatId, Turn>;
  battles: Record<SeatId, Battle>;
  /** The finds left on cards, by place. */
  left: Record<number, Find>;
  /** All at once only: how things stood when the round began, and the finds to leave when it ends. */
  roundStart: Record<SeatId, Standing>;
  leaving: Record<SeatId, Leaving>;
  winners: SeatId[];
}

export function trainerOf(game: Game, seat: SeatId): Trainer {
  const trainer = game.trainers[seat];
  if (!trainer) throw new Error(`Seat ${seat} has no Trainer`);
  return trainer;
}

export function turnOf(game: Game, seat: SeatId): Turn {
  const turn = game.turns[seat];
  if (!turn) throw new Error(`Seat ${seat} is not taking a turn`);
  return turn;
}

export function monsterOf(trainer: Trainer, id: string | null): Monster {
  const monster = trainer.team.find((member) => member.id === id);
  if (!monster) throw new Error(`Seat ${trainer.seat} has no Monster ${id}`);
  return monster;
}

/** The Trainers still playing, in turn order. */
export const trainersOf = (game: Game): Trainer[] =>
  game.order.map((seat) => game.trainers[seat]).filter((trainer) => trainer !== undefined);

export const isCity = (map: CardMap, place: number): boolean => isFaceCard(cardAt(map, place));
export const citiesOf = (map: CardMap): number[] => placesOf(map).filter((place) => isCity(map, place));

/** The battle that a seat is fighting, on either side. */
export const battleOf = (game: Game, seat: SeatId): Battle | undefined =>
  game.battles[seat] ?? Object.values(game.battles).find((battle) => battle.away.seat === seat);

/** The seat whose duel is waiting for this seat to pick a Monster. */
export function challengerOf(game: Game, seat: SeatId): SeatId | undefined {
  return Object.entries(game.turns).find(([, turn]) => turn.step === 'defend' && turn.target === seat)?.[0];
}

/** Field by field, which lets nothing unnamed into a view. */
export const publicViewOf = (game: Game): Game => ({
  rulings: game.rulings,
  options: game.options,
  map: game.map,
  phase: game.phase,
  round: game.round,
  lastRound: game.lastRound,
  order: game.order,
  trainers: game.trainers,
  turns: game.turns,
  battles: game.battles,
  left: game.left,
  roundStart: game.roundStart,
  leaving: game.leaving,
  winners: game.winners,
});
