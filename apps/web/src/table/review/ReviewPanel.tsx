// The review of a game: a chart to read along, and the turning points, each a way into the replay.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Emblem } from '../../ui/Emblem.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Legend, ReviewChart } from './ReviewChart.tsx';
import type { Review } from './review.ts';
import './review.css';

/** A move is watched by a link to a table's replay, or within the replay that is open. */
export type ReplayAccess = { code: string } | { show(move: number): void };

interface WatchProps {
  watching: ReplayAccess;
  move: number;
  label: string;
  children?: ComponentChildren;
}

function Watch({ watching, move, label, children }: WatchProps) {
  const common = { class: `button${children ? '' : ' round'}`, 'aria-label': label, title: label };
  return 'code' in watching ? (
    <a {...common} href={`g/${watching.code}/replay?move=${move}`}>
      <Icon name="play" />
      {children}
    </a>
  ) : (
    <button {...common} type="button" onClick={() => watching.show(move)}>
      <Icon name="play" />
      {children}
    </button>
  );
}

interface ReviewProps {
  review: Review;
  watching: ReplayAccess;
}

function Course({ review, watching, at, onMove }: ReviewProps & { at: number; onMove(stop: number): void }) {
  const { measure, stops } = review;
  const stop = stops[at];
  if (!stop) return null;
  return (
    <section class="stack review-course">
      <header>
        <h3>{measure.name}</h3>
        <p class="aside">{measure.note} Drag along the chart, or use the arrow keys.</p>
      </header>
      <ReviewChart review={review} at={at} onMove={onMove} />
      <div class="review-reading">
        <b>{stop.when}</b>
        <Watch watching={watching} move={stop.move} label={`Watch from here: ${stop.when}`}>
          Watch from here
        </Watch>
      </div>
      <Legend review={review} stop={stop} />
    </section>
  );
}

/** The chart alone, for moves that are not to be judged. */
export function FactsPanel({ review, watching }: ReviewProps) {
  const [at, setAt] = useState(review.stops.length - 1);
  return (
    <div class="review">
      <Course review={review} watching={watching} at={at} onMove={setAt} />
    </div>
  );
}

export function ReviewPanel({ review, watching }: ReviewProps) {
  const { players, stops, turningPoints } = review;
  const [at, setAt] = useState(turningPoints[0]?.stop ?? stops.length - 1);
  if (stops.length < 2) return <p class="aside">Too little has been played for a review.</p>;
  return (
    <div class="review">
      <Course review={review} watching={watching} at={at} onMove={setAt} />
      <section class="stack">
        <h3>Turning points</h3>
        {turningPoints.length === 0 && <p class="aside">No one moment made much difference.</p>}
        <ol class="turning-points">
          {turningPoints.map((point, index) => {
            const counter = players.find(({ seat }) => seat === point.seat)?.counter;
            return (
              <li key={index} aria-current={point.stop === at}>
                <span class="review-pin" aria-hidden="true">
                  {index + 1}
                </span>
                <div>
                  <p>
                    <b>{stops[point.stop]?.chapter}.</b> {point.what}
                  </p>
                  {point.effect && (
                    <p class={`review-effect ${point.good ? 'up' : 'down'}`}>
                      {counter && <Emblem counter={counter} />}
                      {point.effect}
                    </p>
                  )}
                </div>
                <Watch watching={watching} move={point.move} label={`Watch turning point ${index + 1}`} />
              </li>
            );
          })}
        </ol>
      </section>
    </div>
  );
}
