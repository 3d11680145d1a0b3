// A content pack, once it has been read: what a host adds to a campaign.
import type { Bodies, MadeKind } from '../creations/creation.ts';

/** The list that holds each kind of creation, each before the lists that may name it. */
export const SECTIONS = {
  move: 'moves',
  species: 'species',
  item: 'items',
  scene: 'encounters',
  character: 'characters',
  place: 'places',
  quest: 'quests',
} as const satisfies Record<MadeKind, string>;

export type Section = (typeof SECTIONS)[MadeKind];

/** An id is unique only in its list. An empty list may be left out. */
export type Pack = { [Kind in MadeKind as (typeof SECTIONS)[Kind]]?: Record<string, Bodies[Kind]> } & {
  name: string;
  /** The ids of what waits on the referee's desk, by list. */
  hidden?: Partial<Record<Section, string[]>>;
};
