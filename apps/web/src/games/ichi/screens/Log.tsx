import type { Event } from '@monster-trainer/engine/ichi';
import { useMemo } from 'preact/hooks';
import { Emblem } from '../../../ui/Emblem.tsx';
import { Feed } from '../../../ui/Feed.tsx';
import type { CampaignPlayback } from '../stage/playback.ts';
import { type LogContext, wordEvent } from '../words/events.ts';
import { withNames } from '../words/names.ts';
import type { CampaignContext } from './context.ts';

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

/** Made once, so that a line is not read out again, and a new one does not have all the old ones compared. */
const Line = ({ event, context }: { event: Event; context: LogContext }) =>
  useMemo(() => {
    const text = wordEvent(event, context);
    const counter = 'seat' in event && event.seat ? context.players[event.seat]?.counter : undefined;
    return text ? (
      <p class={KINDS[event.type]}>
        {counter && <Emblem counter={counter} />}
        {text}
      </p>
    ) : null;
  }, [event]);

export function Log({
  playback,
  open,
  players,
}: Pick<CampaignContext, 'open' | 'players'> & { playback: CampaignPlayback }) {
  const log = playback.log.value;
  const lines = useMemo(
    () =>
      withNames(log, { open, players }).map(({ id, event, context }) => (
        <Line key={id} event={event} context={context} />
      )),
    [log],
  );
  return (
    <Feed label="Game log" role="log">
      {lines}
    </Feed>
  );
}
