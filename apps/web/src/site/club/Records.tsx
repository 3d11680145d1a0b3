// A club's ratings and head-to-head records, one game at a time.
import {
  type Club,
  type GameRecords,
  type Member,
  SETTLED_AFTER,
  type Standing,
} from '@monster-trainer/protocol/table';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Picks } from '../../ui/fields.tsx';
import { gameName } from '../words.ts';
import { HeadToHead } from './HeadToHead.tsx';
import { MemberFace } from './parts.tsx';
import './records.css';

const SPARK = { width: 80, height: 28, margin: 4 };

function Trend({ ratings }: { ratings: number[] }) {
  if (ratings.length < 2) return <span />;
  const { width, height, margin } = SPARK;
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, at) => [
    margin + (at * (width - 2 * margin)) / (ratings.length - 1),
    high === low ? height / 2 : height - margin - ((rating - low) * (height - 2 * margin)) / (high - low),
  ]);
  const [x, y] = points.at(-1) ?? [];
  return (
    <svg class="rating-trend" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <polyline points={points.join(' ')} />
      <circle cx={x} cy={y} r="3" />
    </svg>
  );
}

export const Change = ({ by }: { by: number }) => (
  <span class={`rating-change ${by < 0 ? 'down' : 'up'}`}>{by < 0 ? `−${-by}` : `+${by}`}</span>
);

function Rung({ member, standing, place, me }: { member: Member; standing: Standing; place: number; me: boolean }) {
  const { rating, trend, rated, played, wins } = standing;
  return (
    <li data-place={rating === null ? undefined : place} data-me={me}>
      <b class="rating-place">{rating === null ? '' : place}</b>
      <MemberFace of={member} />
      <p>
        <b>
          <bdi>{member.name}</bdi>
        </b>
        <span class="aside">
          Won {wins} of {played}
        </span>
      </p>
      <Trend ratings={trend} />
      {rating === null ? (
        <span class="aside">Unrated</span>
      ) : (
        <p class="rating">
          <b>
            {rating}
            {rated < SETTLED_AFTER && '?'}
          </b>
          <Change by={rating - (trend.at(-2) ?? rating)} />
        </p>
      )}
    </li>
  );
}

/** `children` come between the two, for the sake of the page's layout. */
export function Records({
  club,
  records,
  children,
}: {
  club: Club;
  records: GameRecords[];
  children: ComponentChildren;
}) {
  const [picked, setPicked] = useState<string>();
  const shown = records.find(({ ruleset }) => ruleset === picked) ?? records.toSorted((a, b) => b.games - a.games)[0];
  const rungs = (shown?.standings ?? []).flatMap((standing, _, all) => {
    const member = club.members.find(({ id }) => id === standing.member);
    return member ? { member, standing, place: 1 + all.findIndex(({ rating }) => rating === standing.rating) } : [];
  });
  const provisional = rungs.some(({ standing: { rated } }) => rated > 0 && rated < SETTLED_AFTER);
  return (
    <>
      <section class="paper stack club-ratings" aria-labelledby="club-ratings">
        <header class="row spread">
          <h2 id="club-ratings">Ratings</h2>
          {records.length === 1 && shown && <span class="tag">{gameName(shown.ruleset)}</span>}
          {records.length > 1 && (
            <Picks
              hideLabel
              label="Game"
              picks={records.map(({ ruleset }) => ({ value: ruleset, content: gameName(ruleset) }))}
              value={shown?.ruleset}
              onPick={setPicked}
            />
          )}
        </header>
        <ol class="ladder">
          {rungs.map((rung) => (
            <Rung key={rung.member.id} {...rung} me={rung.member.id === club.me} />
          ))}
        </ol>
        <p class="aside">
          {rungs.every(({ standing }) => standing.rating === null) &&
            'Ratings begin when two members finish a game together. '}
          Bots and guests do not count.{provisional && ` A “?” goes after ${SETTLED_AFTER} rated games.`}
        </p>
      </section>
      {children}
      {shown && shown.pairs.length > 0 && (
        <HeadToHead
          records={shown}
          members={rungs.filter(({ standing }) => standing.rated > 0).map(({ member }) => member)}
        />
      )}
    </>
  );
}
