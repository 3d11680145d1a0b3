// Every command's descriptor, and the look-ups that the controls, the log, the stage and the review use.
import { type Command, type Event, type OptionCommand, SKILLS, type Trainer } from '@monster-trainer/engine/trainer';
import type { SoundName } from '../../../../stage/sound.ts';
import type { Deciding } from '../offers/offer.ts';
import { quoted } from '../phrase.ts';
import type { Action, Actions, EventWords, LogContext } from './action.ts';
import { BATTLE_ACTIONS } from './battle.ts';
import { DUEL_ACTIONS } from './duels.ts';
import { FOE_ACTIONS } from './foes.ts';
import { MAP_ACTIONS } from './map.ts';
import { OPTION_ACTIONS } from './options.ts';
import { TEAM_ACTIONS } from './team.ts';
import { TITLE_ACTIONS } from './title.ts';
import { TRADE_ACTIONS } from './trades.ts';

const DESCRIPTORS = {
  ...MAP_ACTIONS,
  ...OPTION_ACTIONS,
  ...FOE_ACTIONS,
  ...DUEL_ACTIONS,
  ...TITLE_ACTIONS,
  ...BATTLE_ACTIONS,
  ...TEAM_ACTIONS,
  ...TRADE_ACTIONS,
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

export const isOption = (command: Command): command is OptionCommand =>
  Object.hasOwn(OPTION_ACTIONS, command.type) || command.type === 'duel' || command.type === 'title';

export function wordHint(command: Command, deciding: Deciding): string {
  const { hint } = actionOf(command.type);
  return typeof hint === 'string' ? hint : hint(command, deciding);
}

type Caption = [purpose: string, outcome: string];

/** While a Trainer's dice are in the air, the caption quotes their descriptor for the skill. */
export function captionOf(event: Event, who: string, trainer?: Trainer): Caption | null {
  const caption = isActionEvent(event) && wordsOf(event).caption?.(event, who);
  if (!caption) return null;
  const skill = SKILLS.find((each) => 'roll' in event && event.roll?.pool[each] !== undefined);
  const descriptor = skill && trainer?.lore[skill];
  return descriptor ? [`${caption[0]}, ${quoted(descriptor)}`, caption[1]] : caption;
}

export const hasBanner = (event: Event): boolean => isActionEvent(event) && !!wordsOf(event).banner;

export const bannerOf = (event: Event, nameOf: LogContext['nameOf']): string | null =>
  (isActionEvent(event) && wordsOf(event).banner?.(event, nameOf(event.seat), nameOf)) || null;

export const soundOf = (event: Event): SoundName | null =>
  (isActionEvent(event) && wordsOf(event).sound?.(event)) || null;
