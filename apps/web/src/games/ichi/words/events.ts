// Every event of Ichi Plains as a plain sentence. An action's own events are worded by its descriptor.

import type { Event } from '@monster-trainer/engine/ichi';
import { BATTLE_SENTENCES } from './events/battle.ts';
import { DESK_SENTENCES } from './events/desk.ts';
import { EXPEDITION_SENTENCES } from './events/expedition.ts';
import { FOLK_SENTENCES } from './events/folk.ts';
import { LEAGUE_SENTENCES } from './events/league.ts';
import { MONTH_SENTENCES } from './events/month.ts';
import { PARTY_SENTENCES } from './events/party.ts';
import { REWARD_SENTENCES } from './events/rewards.ts';
import { STORY_SENTENCES } from './events/story.ts';
import { TEAM_SENTENCES } from './events/team.ts';
import type { LogContext, Sentences } from './events/voice.ts';

export { type LogContext, wordCheck } from './events/voice.ts';

import type { EventWords } from './actions/action.ts';
import { EVENT_WORDS } from './actions/index.ts';

// An event that neither a descriptor nor an area's table words fails the type check here.
const SENTENCES: Sentences<Event> = {
  ...MONTH_SENTENCES,
  ...LEAGUE_SENTENCES,
  ...EXPEDITION_SENTENCES,
  ...PARTY_SENTENCES,
  ...BATTLE_SENTENCES,
  ...TEAM_SENTENCES,
  ...FOLK_SENTENCES,
  ...STORY_SENTENCES,
  ...DESK_SENTENCES,
  ...REWARD_SENTENCES,
};

export function wordEvent(event: Event, context: LogContext): string | null {
  const own = EVENT_WORDS[event.type];
  if (own) return own.log(event, context);
  // The compiler cannot follow that the sentence looked up by an event's type takes that event.
  const sentence = SENTENCES[event.type as keyof typeof SENTENCES] as EventWords['log'];
  return sentence(event, context);
}
