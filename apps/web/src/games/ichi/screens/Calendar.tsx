// The year as a track of nine months, with the time left in this one and who has finished it.

import { MONTHS_A_SEASON, monthOfYear, type PublicView, SEASONS, seasonOf, yearOf } from '@monster-trainer/engine/ichi';
import { useEffect, useState } from 'preact/hooks';
import { wordDay } from '../../../ui/dates.ts';
import { Emblem } from '../../../ui/Emblem.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Glyph } from '../art/Glyph.tsx';
import { SEASON_NAMES } from '../words/terms.ts';
import { type CampaignContext, nameOf } from './context.ts';
import { wordTimeLeft } from './status.ts';

const HURRY_MS = 2 * 60_000;
/** More counters than this would crowd out the months. */
const MOST_COUNTERS = 6;

const CLOSINGS: Record<PublicView['phase'], string> = {
  month: 'The month closes',
  league: 'The round closes',
  crowned: 'The campaign ends',
  over: '',
};

/** `until` is by the server's clock. */
export function TimeLeft({ campaign, until, of }: { campaign: CampaignContext; until: number; of: string }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const left = until - campaign.now();
  return (
    <span class={`tag${left < HURRY_MS ? ' bad' : ''}`} role="timer">
      <Icon name={campaign.paused ? 'pause' : 'timer'} />
      <span class="unseen">{of} in </span>
      {wordTimeLeft(left)}
    </span>
  );
}

function Finishers({ open, players }: Pick<CampaignContext, 'open' | 'players'>) {
  const isDone = (seat: string) =>
    !open.waiting.includes(seat) && open.trainers[seat]?.doing !== 'duel' && !open.trainers[seat]?.party;
  return (
    <>
      {open.seats.length <= MOST_COUNTERS && (
        <ul class="finishers" aria-label="Who is done">
          {open.seats.map((seat) => {
            const counter = players[seat]?.counter;
            const until = players[seat]?.awayUntil;
            const state = until ? `away until ${wordDay(until)}` : isDone(seat) ? 'done' : 'still playing';
            const words = `${nameOf({ open, players }, seat)}: ${state}`;
            return (
              <li key={seat} title={words}>
                {counter && <Emblem counter={counter} />}
                {(until || isDone(seat)) && <Icon name={until ? 'pause' : 'tick'} />}
                <span class="unseen">{words}</span>
              </li>
            );
          })}
        </ul>
      )}
      <span class="tag tally">
        {open.seats.filter(isDone).length}/{open.seats.length} done
      </span>
    </>
  );
}

export function Calendar({ open, campaign }: { open: PublicView; campaign: CampaignContext }) {
  const inMonth = open.phase === 'month';
  // The host may end a campaign in any month.
  const atIpric = !inMonth && open.bracket?.year === yearOf(open.month);
  const now = !atIpric ? monthOfYear(open.month) : Number.POSITIVE_INFINITY;
  const today = `Year ${yearOf(open.month)}, ${SEASON_NAMES[seasonOf(open.month)]}, month ${monthOfYear(open.month)} of 9`;
  return (
    <section class="calendar" aria-label="Calendar">
      <div class="calendar-year" role="img" aria-label={!atIpric ? today : `Year ${yearOf(open.month)}, IPRIC`}>
        {SEASONS.map((season, index) => (
          <div key={season} class={`season ${season}`}>
            <span class="season-name">
              <Glyph name={`${season}Season`} />
              <span>{SEASON_NAMES[season]}</span>
            </span>
            {Array.from({ length: MONTHS_A_SEASON }, (_, at) => index * MONTHS_A_SEASON + at + 1).map((month) => (
              <b key={month} class={month === now ? 'now' : month < now ? 'past' : ''}>
                {month}
              </b>
            ))}
          </div>
        ))}
        <b class={`finals${atIpric ? ' now' : ''}`}>
          <Glyph name="league" />
        </b>
      </div>
      {inMonth && <Finishers open={open} players={campaign.players} />}
      {open.closesAt !== null && !open.closing && (
        <TimeLeft campaign={campaign} until={open.closesAt} of={CLOSINGS[open.phase]} />
      )}
    </section>
  );
}
