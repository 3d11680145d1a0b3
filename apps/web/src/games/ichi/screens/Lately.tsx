// The story that came of the player's last move, laid over the board once its dice have settled. The recap has the figures.
import type { Event } from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import type { CampaignPlayback } from '../stage/playback.ts';
import { wordEvent } from '../words/events.ts';
import type { CampaignContext } from './context.ts';

const STORIES: Event['type'][] = [
  'approached',
  'landmark',
  'remnant',
  'secret',
  'answer',
  'heard',
  'gymChallenged',
  'rivalMet',
  'rivalSpoke',
  'lessonLearned',
  'trickLearned',
  'bondStage',
  'rangerSought',
  'lost',
];

interface LatelyProps {
  campaign: CampaignContext;
  playback: CampaignPlayback;
  /** The id of the log's last line before that move. */
  since: number;
}

export function Lately({ campaign, playback, since }: LatelyProps) {
  const [read, setRead] = useState(-1);
  const log = playback.log.value;
  const told = log.filter(
    ({ id, event }) =>
      id > Math.max(since, read) && STORIES.includes(event.type) && 'seat' in event && event.seat === campaign.seat,
  );
  const last = told.at(-1);
  // A reconnection starts the log again from history, none of which is news.
  if (!last || !log.some(({ id }) => id === since) || playback.busy.value) return null;
  return (
    <aside class="paper lately" aria-label="What happened">
      <div {...{ tabIndex: 0 }}>
        {told.map(({ id, event }) => (
          <p key={id} dir="auto">
            {event.type === 'approached' ? event.text : wordEvent(event, campaign)}
          </p>
        ))}
      </div>
      <button type="button" class="button quiet round close" aria-label="Put away" onClick={() => setRead(last.id)} />
    </aside>
  );
}
