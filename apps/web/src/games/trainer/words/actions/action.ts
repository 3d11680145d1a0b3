// What a descriptor holds: everything that the web app says or shows of one command.
import type { CardMap, SeatId } from '@monster-trainer/engine/core';
import type { Battle, Command, Event, Game, Turn } from '@monster-trainer/engine/trainer';
import type { SoundName } from '../../../../stage/sound.ts';
import type { Deciding, Wording } from '../offers/offer.ts';
import type { Chapter } from '../rulebook.ts';

export interface LogContext {
  map: CardMap;
  nameOf(seat: SeatId): string;
  /** Where the descriptors are read from: the Trainers, and the event's battle. Without them a line is plain. */
  trainers?: Game['trainers'];
  battle?: Battle;
}

export interface Prompt {
  title: string;
  note?: string;
  /** What is good to know, but can wait until after the choices. */
  footnote?: string;
  /** The chapter of the rulebook that the title links to. */
  chapter: Chapter;
}

/** The review tells a turn without a battle by one event, of the first of these kinds that the turn has. */
export const REVIEW_KINDS = ['outcome', 'option', 'aside'] as const;

export type SeatEvent = Event & { seat: SeatId };

/** In each of these, `who` is the name of the event's player. */
export interface EventWords<E = SeatEvent> {
  /** Null if it needs no line. */
  log(event: E, who: string, context: LogContext): string | null;
  /** What a roll is for, while it is in the air, and then what came of it. */
  caption?(event: E, who: string): [purpose: string, outcome: string];
  /** Shown on the stage for an event that has no roll. */
  banner?(event: E, who: string, nameOf: LogContext['nameOf']): string;
  sound?(event: E): SoundName;
  /** Without this, the review never tells a turn by the event. `line` takes the place of the log's sentence. */
  review?: { kind: (typeof REVIEW_KINDS)[number]; line?(who: string): string };
}

export interface Action<C = Command> {
  button(command: C, deciding: Deciding): Wording;
  /** Why it is a good answer, when it is the suggested one. */
  hint: string | ((command: C, deciding: Deciding) => string);
  /** The question to ask, if the turn is at the step that this action answers. */
  prompt?(turn: Turn): Prompt | false;
  /** Whether its choices are buttons in "Your move". By default they are, unless the rules call them free. */
  listed?: boolean;
  /** It cannot be undone, so its button ignores a tap that comes just as it appears. */
  irreversible?: true;
  /** It is chosen many times in a row. Afterwards, a button outside that series ignores a hasty tap. */
  series?: 'fighting' | 'escaping' | 'spending';
  /** The events that it causes and no other action does. */
  events?: { [Type in SeatEvent['type']]?: EventWords<SeatEvent & { type: Type }> };
}

export type Actions = { [Type in Command['type']]: Action<Command & { type: Type }> };
