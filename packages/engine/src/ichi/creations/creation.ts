// What a referee or a pack's author makes. It stays on the referee's desk until it is put into play.
import type { Curio, LegamonMove, Species, SpeciesId } from '../content/almanac.ts';
import type { Character, Effect, Encounter, Passage, Scene } from '../content/lore.ts';

/** A place that is explored as a ruin is. */
export interface MadePlace {
  name: string;
  about: string;
  picture?: string;
  depths: number;
  /** What lives there. If empty, the natives of its land do. */
  species: SpeciesId[];
  /** Told at the bottom. It may be blank. */
  secret: string;
  /** Met on arriving. */
  scene: Scene | null;
}

export interface Ending {
  name: string;
  text: string;
  won: boolean;
  effects: Effect[];
}

/** Its own title and text are its notice. A result that leads to neither a scene nor an ending leaves it open. */
export interface Quest extends Passage {
  giver: string;
  look: number;
  picture?: string;
  /** Only one party can finish it. */
  single: boolean;
  /** How long its notice stays up. */
  months: number;
  scene: Scene;
  endings: Ending[];
}

export interface Bodies {
  place: MadePlace;
  character: Character;
  species: Species;
  move: LegamonMove;
  item: Curio;
  scene: Encounter;
  quest: Quest;
}

export const MADE_KINDS = ['place', 'character', 'species', 'move', 'item', 'scene', 'quest'] as const;
export type MadeKind = (typeof MADE_KINDS)[number];

export type Made<Kind extends MadeKind = MadeKind> = { [Each in Kind]: { kind: Each; body: Bodies[Each] } }[Kind];

export type Creation = Made & {
  /** It has been let loose in the world, where anybody may come upon it. */
  shown: boolean;
  /** A pack's place or quest, which comes into play by itself if there is no referee to bring it. */
  due?: boolean;
};
export type Creations = Record<string, Creation>;

/** A character of one of the other roles holds an office that was filled when the campaign was dealt. */
export const MADE_ROLES = ['wanderer', 'ranger', 'baron', 'tycoon'] as const;

export const nameOfMade = ({ body }: Made): string => ('name' in body ? body.name : body.title);

/** The bodies of one kind, by id. */
export const bodiesOf = <Kind extends MadeKind>(creations: Record<string, Made>, kind: Kind) =>
  Object.fromEntries(
    Object.entries(creations).flatMap(([id, made]) => (made.kind === kind ? [[id, made.body]] : [])),
  ) as Record<string, Bodies[Kind]>;
