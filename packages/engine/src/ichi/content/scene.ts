// The shorthand in which scenes are written.
import type { ItemId } from '../items.ts';
import type { Tag, Type } from './almanac.ts';
import type { Approach, Effect, Encounter, EncounterKind, Need, Rescue, Result, Scene } from './lore.ts';

/** The effects that are no more than a word. */
export const PLAIN_EFFECTS = [
  'overcome',
  'helped',
  'remnant',
  'friend',
  'injury',
  'delay',
  'shortcut',
  'poison',
  'bond',
  'heal',
  'loseItem',
  'rumour',
  'manual',
  'pit',
  'taken',
] as const;

export const FOES = ['wild', 'angry', 'trainer', 'bandits'] as const;

/** The two ways to gain on a wild threat before its showdown. */
export const EDGES = ['wear', 'soothe'] as const;

type Brief = (typeof PLAIN_EFFECTS | typeof EDGES)[number] | Effect;
export type Told = [text: string, ...effects: Brief[]];

const resultOf = ([text, ...effects]: Told): Result => ({
  text,
  effects: effects.map((effect) => (typeof effect === 'string' ? { is: effect } : effect)),
});

export const hurt = (hp: number): Effect => ({ is: 'hurt', hp });
export const money = (amount: number): Effect => ({ is: 'money', amount });
export const item = (id: ItemId, count = 1): Effect => ({ is: 'item', item: id, count });
export const battle = (foe: (typeof FOES)[number]): Effect => ({ is: 'battle', foe });
export const next = (scene: Scene): Effect => ({ is: 'next', scene });

/** An approach that takes nothing and cannot fail. */
export const simply = (label: string, ...told: Told): Approach => ({ label, success: resultOf(told) });

export const check = (tag: Tag, label: string, success: Told, failure: Told): Approach => ({
  label,
  check: tag,
  success: resultOf(success),
  failure: resultOf(failure),
});

export const needing = (needs: Need, label: string, told: Told): Approach => ({ ...simply(label, ...told), needs });

export const using = (id: ItemId, label: string, ...told: Told): Approach =>
  needing({ is: 'item', item: id, spend: false }, label, told);

export const spending = (id: ItemId, label: string, ...told: Told): Approach =>
  needing({ is: 'item', item: id, spend: true }, label, told);

export const paying = (amount: number, label: string, ...told: Told): Approach =>
  needing({ is: 'money', amount }, label, told);

export const calling = (type: Type, label: string, ...told: Told): Approach =>
  needing({ is: 'type', type }, label, told);

export const scene = (title: string, text: string, ...approaches: Approach[]): Scene => ({ title, text, approaches });

export const rescue = (cause: Rescue['cause'], ...parts: Parameters<typeof scene>): Rescue => ({
  cause,
  ...scene(...parts),
});

const encounterOf =
  (kind: EncounterKind) =>
  (setting: Pick<Encounter, 'where' | 'seasons' | 'plant'>, ...parts: Parameters<typeof scene>): Encounter => ({
    kind,
    ...setting,
    ...scene(...parts),
  });

export const obstacle = encounterOf('obstacle');
export const trap = encounterOf('trap');
export const homesteader = encounterOf('homesteader');
export const trainer = encounterOf('trainer');
export const bandits = encounterOf('bandits');
export const remnant = encounterOf('remnant');
