// What a campaign by post adds to the move panel: word for whoever is away or has come back, and the month's deadline.

import { LONGEST_LIVE_MINUTES } from '@monster-trainer/engine/ichi';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { wordDay, wordMoment } from '../../../../ui/dates.ts';
import { count } from '../../../../ui/text.ts';
import { STOP_REASONS } from '../../words/actions/standing.ts';
import { awayUntilOf, type CampaignContext } from '../context.ts';
import type { UiState } from '../ui-state.ts';
import './post.css';

/** Whether there is any use in saying that one is away, or leaving orders. */
export const mayBeAway = ({ open: { options, phase }, trainer, away }: CampaignContext): boolean =>
  !!away &&
  !!trainer &&
  phase !== 'over' &&
  (options.deadlineMinutes ?? Number.POSITIVE_INFINITY) > LONGEST_LIVE_MINUTES;

export function AwayNote({ ui }: { ui: UiState }) {
  const { campaign } = ui;
  const until = awayUntilOf(campaign);
  const { begun = [], months = [], stopped } = campaign.trainer?.standing ?? {};
  const followed = begun.length > 0 && `Your orders were followed for ${count(begun.length, 'month')}.`;
  const stop = stopped && `${followed ? 'They' : 'Your orders'} stopped, because ${STOP_REASONS[stopped.why]}.`;
  const note = useRef<HTMLElement>(null);
  useLayoutEffect(() => note.current?.scrollIntoView({ block: 'nearest' }), [until]);
  const ended = !!stop || (!!followed && months.length === 0);
  // Orders that still stand are news only just after one was followed.
  const recent = (begun.at(-1)?.month ?? -1) >= campaign.open.month - 1;
  const busy = campaign.own?.battle || campaign.trainer?.expedition;
  if (until === undefined && (busy || !(ended || recent))) return null;
  return (
    <aside ref={note} class="away-note" aria-label="Time away">
      <p role="status">
        {until !== undefined && <b>You are away until {wordDay(until)}. </b>}
        {followed} {stop}
      </p>
      <div class="row">
        {until !== undefined && (
          <Button look="main" onClick={() => campaign.away?.(null)}>
            I am back
          </Button>
        )}
        <Button icon="write" onClick={() => ui.show({ is: 'away' })}>
          My orders
        </Button>
        {until === undefined && ended && (
          <Button look="quiet" onClick={() => campaign.play({ type: 'setStanding', months: [], budget: 0 })}>
            Put away
          </Button>
        )}
      </div>
    </aside>
  );
}

export function DeadlineNote({ ui }: { ui: UiState }) {
  const { campaign } = ui;
  const { closesAt, closing, phase } = campaign.open;
  const moment = useMemo(() => closesAt !== null && wordMoment(closesAt), [closesAt]);
  if (!mayBeAway(campaign) || campaign.own?.battle || campaign.trainer?.expedition) return null;
  const running = closesAt !== null && !closing && !campaign.paused && phase !== 'crowned';
  return (
    <div class="deadline-note">
      <p class="aside">
        {running && (
          <>
            This {phase === 'league' ? 'round' : 'month'} closes on <b>{moment}</b>, your time.
          </>
        )}
      </p>
      {awayUntilOf(campaign) === undefined && (
        <Button look="quiet" icon="timer" onClick={() => ui.show({ is: 'away' })}>
          Time away…
        </Button>
      )}
    </div>
  );
}
