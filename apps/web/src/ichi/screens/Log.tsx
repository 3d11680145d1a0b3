import type { Event } from '@monster-trainer/engine/ichi';
import { useMemo } from 'preact/hooks';
import { Emblem } from '../../ui/Emblem.tsx';
import { Feed } from '../../ui/Feed.tsx';
import type { Sitting } from '../sitting.ts';
import type { CampaignPlayback } from '../stage/playback.ts';
import { wordEvent } from '../words/events.ts';

const KINDS: Partial<Record<Event['type'], string>> = {
  monthBegan: 'log-round',
  leagueBegan: 'log-round',
  dayBroke: 'log-notice',
  rank: 'log-news',
  news: 'log-news',
  crowned: 'log-news',
  stuck: 'log-news',
  charted: 'log-news',
  secret: 'log-news',
};

interface Table extends Pick<Sitting, 'open' | 'players'> {}

/** Worded once, so that a line keeps the name of a character who is later lost, and is not read out again. */
function Line({ event, open, players }: Table & { event: Event }) {
  const text = useMemo(() => wordEvent(event, { open, players }), [event]);
  const counter = 'seat' in event ? players[event.seat ?? '']?.counter : undefined;
  return text ? (
    <p class={KINDS[event.type]}>
      {counter && <Emblem counter={counter} />}
      {text}
    </p>
  ) : null;
}

export const Log = ({ playback, open, players }: Table & { playback: CampaignPlayback }) => (
  <Feed label="Game log" role="log">
    {playback.log.value.map(({ id, event }) => (
      <Line key={id} event={event} open={open} players={players} />
    ))}
  </Feed>
);
