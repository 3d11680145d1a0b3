// The state of a game of Monster Trainer, and the questions that every rule asks of it.
import { type CardMap, cardAt, isFaceCard, placesOf } from '../core/map.ts';
import type { SeatId } from '../core/ruleset.ts';
import type { Battle } from './battle/battle.ts';
import type { Play } from './battle/commands.ts';
import type { Offer } from './free/commands.ts';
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
  /** The legs won so far in a title match under way: the ids of the winner and of the Titleholder's Monster. */
  legs: { monster: string; foe: string }[];
  /** The last round in which this Trainer began a turn, and defended a duel. */
  turnRound: number;
  defendedRound: number;
  /** How many Monsters this Trainer has met, which numbers the next one. */
  met: number;
  /** How many trades this Trainer has offered, which numbers the next one. */
  offered: number;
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
  place: number;
  /** The last round in which it stands on its card. Null for a turn's new find, and for the legendary. */
  until: number | null;
}

/** A rival standing in a city. Their printed dice are rolled, and wait for the Rank of whoever meets them. */
export interface WaitingRival {
  name: string;
  look: number;
  /** The die that is added to the player's Rank. */
  lead: number;
  /** The die that is added to their own Rank for their Training. */
  trainingDie: number;
  /** With a Base Stat of 0, so that each stat is its bare die. */
  monster: Monster;
  place: number;
  until: number;
}

/** The Trainer of the title match, with a Monster for each leg. */
export interface Titleholder {
  rival: Rival;
  team: Monster[];
}

export type TurnStep =
  | { step: 'option' }
  | { step: 'move'; steps: number }
  | { step: 'finds' }
  | { step: 'battle' }
  /** The team is too large, and the turn begins with giving one to the ranch. */
  | { step: 'ranch' }
  /** A duel waits for everyone to choose an option, then for the defender's turn to end, then for their Monster. */
  | { step: 'declared' | 'booked' | 'defend'; target: SeatId };

export type Turn = TurnStep & {
  /** The id of the Active Monster. */
  active: string | null;
  /** The finds that this turn may battle, while they are undefeated. */
  finds: Find[];
  /** Whether a duel was called off and the turn given back. It cannot be spent on another duel. */
  spurned: boolean;
};

/** What duels go by: the present when playing in turn, the round's start when playing all at once. */
export interface Standing {
  place: number;
  rank: number;
  able: boolean;
}

/** What a turn has done to the map. It takes effect when no turn is under way, so that fast clicking wins nothing. */
export interface Claim {
  /** The wild Monsters that its Hunt left undefeated. */
  sighted: Find[];
  /** The id of the standing find that it beat or caught. */
  beaten: string | null;
  caught: boolean;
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
  /** Whoever stands on the map, by the id of their Monster. The legendary is among the sighted. */
  sighted: Record<string, Find>;
  rivals: Record<string, WaitingRival>;
  /** How many Monsters the table has rolled, which numbers the next one. */
  rolled: number;
  legendAppeared: boolean;
  /** Null in a game with no title match. */
  titleholder: Titleholder | null;
  claims: Record<SeatId, Claim>;
  /** The trades on offer, by who offers them. */
  offers: Record<SeatId, Offer>;
  /** All at once only: how things stood when the round began. */
  roundStart: Record<SeatId, Standing>;
  winners: SeatId[];
}

/** The game, and the one thing that no view holds: the moves that duellists have chosen and not yet shown. */
export interface State extends Game {
  sealed?: Record<SeatId, Play>;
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

// A map never changes once dealt, so its cities are listed once.
const cities = new WeakMap<CardMap, number[]>();

export function citiesOf(map: CardMap): number[] {
  const places = cities.get(map) ?? placesOf(map).filter((place) => isCity(map, place));
  cities.set(map, places);
  return [...places];
}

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
  sighted: game.sighted,
  rivals: game.rivals,
  rolled: game.rolled,
  legendAppeared: game.legendAppeared,
  titleholder: game.titleholder,
  claims: game.claims,
  offers: game.offers,
  roundStart: game.roundStart,
  winners: game.winners,
});
