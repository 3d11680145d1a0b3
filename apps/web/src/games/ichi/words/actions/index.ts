// Every command's descriptor, and the look-ups that the controls, the log and the stage use.

import type { Command, Event, EventOf, MoneyCause, PlayerView, SetOutCommand } from '@monster-trainer/engine/ichi';
import type { SoundName } from '../../../../stage/sound.ts';
import { named } from '../../../../ui/text.ts';
import type { CampaignContext } from '../../screens/context.ts';
import type { Action, Actions, EventWords, MapMarks, MenuEntry, RollCaption, Wording } from './action.ts';
import { BATTLE_ACTIONS } from './battle.ts';
import { FOLK_ACTIONS } from './folk.ts';
import { MAJOR_ACTIONS } from './major.ts';
import { MINOR_ACTIONS } from './minor.ts';
import { OWN_PLAN_ACTIONS } from './own-plan.ts';
import { PARTY_ACTIONS } from './party.ts';
import { STANDING_ACTIONS } from './standing.ts';
import { STORY_ACTIONS } from './story.ts';
import { TEAM_ACTIONS } from './team.ts';
import { TOWN_ACTIONS } from './town.ts';
import { TRAIL_ACTIONS } from './trail.ts';

const DESCRIPTORS = {
  ...MAJOR_ACTIONS,
  ...MINOR_ACTIONS,
  ...TOWN_ACTIONS,
  ...TEAM_ACTIONS,
  ...FOLK_ACTIONS,
  ...STORY_ACTIONS,
  ...STANDING_ACTIONS,
  ...OWN_PLAN_ACTIONS,
  ...PARTY_ACTIONS,
  ...TRAIL_ACTIONS,
  ...BATTLE_ACTIONS,
};

// A command that has no descriptor fails the type check here.
const ACTIONS: Actions = DESCRIPTORS;

const TYPES = Object.keys(ACTIONS) as Command['type'][];

// The compiler cannot follow that what is looked up by a type takes the command or event of that type.
export const actionOf = (type: Command['type']): Action => ACTIONS[type] as Action;

/** The types of command whose descriptors pass a test, in the order of the descriptors. */
export const typesWhere = (test: (action: Action) => boolean): Command['type'][] =>
  TYPES.filter((type) => test(actionOf(type)));

export const wordCommand = (command: Command, campaign: CampaignContext): Wording =>
  actionOf(command.type).button(command, campaign);

export const wordHint = ({ type }: Command): string => actionOf(type).hint ?? 'The bot would do this next.';

export type MenuAction = keyof typeof MAJOR_ACTIONS | keyof typeof MINOR_ACTIONS;

export const MENU = {
  major: Object.keys(MAJOR_ACTIONS) as MenuAction[],
  minor: Object.keys(MINOR_ACTIONS) as MenuAction[],
};

export const menuEntryOf = (type: MenuAction): MenuEntry => DESCRIPTORS[type].menu;

export const isSetOut = (command: Command): command is SetOutCommand => 'marks' in ACTIONS[command.type];

export function marksOf(command: SetOutCommand, playerView: PlayerView): MapMarks {
  const marks = ACTIONS[command.type].marks as (command: SetOutCommand, playerView: PlayerView) => MapMarks;
  return marks(command, playerView);
}

/** What a trainer did with a minor action, without the trainer's name. */
export const wordMinorAction = ({ action, name }: EventOf<'minorAction'>): string =>
  ACTIONS[action].deed(named(name ?? 'a legamon'));

/** A cause of money that is named after the action that pays it. */
export type PayingAction = MoneyCause & Command['type'];

export const isPayingAction = (cause: MoneyCause): cause is PayingAction => Object.hasOwn(ACTIONS, cause);

export const wordEarned = (cause: PayingAction): string => ACTIONS[cause].earned;

type EventTypesOf<Each> = Each extends { events: infer Events } ? keyof Events : never;

/** The type of an event that some descriptor words. */
export type ActionEventType = EventTypesOf<(typeof DESCRIPTORS)[keyof typeof DESCRIPTORS]>;

export const EVENT_WORDS: Record<ActionEventType, EventWords> & Partial<Record<Event['type'], EventWords>> =
  Object.assign({}, ...TYPES.map((type) => actionOf(type).events));

export const captionOf = (event: Event): RollCaption | null => EVENT_WORDS[event.type]?.caption?.(event) ?? null;

export const soundOf = (event: Event): SoundName | null => EVENT_WORDS[event.type]?.sound ?? null;

export const isLogOnly = (event: Event): boolean => !!EVENT_WORDS[event.type]?.logOnly;
