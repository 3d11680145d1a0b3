// Every command's descriptor, and the look-ups that the controls, the log, the stage and the review use.
import type { Command, Event, OptionCommand } from '@monster-trainer/engine/trainer';
import type { SoundName } from '../../../../stage/sound.ts';
import type { Deciding } from '../offers/offer.ts';
import type { Action, Actions, EventWords, LogContext } from './action.ts';
import { BATTLE_ACTIONS } from './battle.ts';
import { FOE_ACTIONS } from './foes.ts';
import { MAP_ACTIONS } from './map.ts';
import { OPTION_ACTIONS } from './options.ts';
import { TEAM_ACTIONS } from './team.ts';

const DESCRIPTORS = {
  ...MAP_ACTIONS,
  ...OPTION_ACTIONS,
  ...FOE_ACTIONS,
  ...BATTLE_ACTIONS,
  ...TEAM_ACTIONS,
};

// A command that has no descriptor fails the type check here.
const ACTIONS: Actions = DESCRIPTORS;

type EventTypesOf<Each> = Each extends { events: infer Events } ? keyof Events : never;

/** An event that some descriptor words. */
export type ActionEvent = Event & { type: EventTypesOf<(typeof DESCRIPTORS)[keyof typeof DESCRIPTORS]> };

// The compiler cannot follow that what is looked up by a type takes the command or event of that type.
export const actionOf = (type: Command['type']): Action => ACTIONS[type] as Action;

export const ALL_ACTIONS = Object.values(ACTIONS) as Action[];

const EVENT_WORDS = Object.assign({}, ...ALL_ACTIONS.map(({ events }) => events)) as Record<
  ActionEvent['type'],
  EventWords
>;

export const isActionEvent = (event: Event): event is ActionEvent => Object.hasOwn(EVENT_WORDS, event.type);

export const wordsOf = (event: ActionEvent): EventWords => EVENT_WORDS[event.type];

export const isOption = (command: Command): command is OptionCommand => Object.hasOwn(OPTION_ACTIONS, command.type);

export function wordHint(command: Command, deciding: Deciding): string {
  const { hint } = actionOf(command.type);
  return typeof hint === 'string' ? hint : hint(command, deciding);
}

export const captionOf = (event: Event, who: string): [purpose: string, outcome: string] | null =>
  (isActionEvent(event) && wordsOf(event).caption?.(event, who)) || null;

export const hasBanner = (event: Event): boolean => isActionEvent(event) && !!wordsOf(event).banner;

export const bannerOf = (event: Event, nameOf: LogContext['nameOf']): string | null =>
  (isActionEvent(event) && wordsOf(event).banner?.(event, nameOf(event.seat), nameOf)) || null;

export const soundOf = (event: Event): SoundName | null =>
  (isActionEvent(event) && wordsOf(event).sound?.(event)) || null;
