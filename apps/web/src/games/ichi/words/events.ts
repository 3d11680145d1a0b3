// Every event of Ichi Plains as a plain sentence. Each area's table is typed against the engine's events.
import type { Event } from '@monster-trainer/engine/ichi';
import { BATTLE_SENTENCES } from './events/battle.ts';
import { EXPEDITION_SENTENCES } from './events/expedition.ts';
import { MONTH_SENTENCES } from './events/month.ts';
import { REWARD_SENTENCES } from './events/rewards.ts';
import { TEAM_SENTENCES } from './events/team.ts';
import type { Sentences, Telling } from './events/voice.ts';

export { type Telling, wordCheck } from './events/voice.ts';

const SENTENCES: Sentences<Event> = {
  ...MONTH_SENTENCES,
  ...EXPEDITION_SENTENCES,
  ...BATTLE_SENTENCES,
  ...TEAM_SENTENCES,
  ...REWARD_SENTENCES,
};

export function wordEvent(event: Event, telling: Telling): string | null {
  // The compiler cannot follow that the sentence looked up by an event's type takes that event.
  const sentence = SENTENCES[event.type] as (event: Event, telling: Telling) => string | null;
  return sentence(event, telling);
}
