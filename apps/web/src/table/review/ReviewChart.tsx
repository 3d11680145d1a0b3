// A line for each player. Each has its own dashes and wears its emblem, so that colour is never the only signal.
import { useMemo } from 'preact/hooks';
import { COUNTER_COLOURS } from '../../art/counter.ts';
import { Emblem } from '../../ui/Emblem.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { emblemsOf, lineOf, pinsOf, type Spot, xOf, yOf } from './plot.ts';
import type { ChartPoint, Review, ReviewedPlayer } from './review.ts';

const DASHES = ['none', '9 4', '2 4', '11 3 2 3', '5 3', '16 4', '2 3 2 8', '8 3 2 3 2 3'];

/** Winners come first, and so a lone one has the unbroken line. */
const strokesOf = ({ players }: Review) =>
  players
    .toSorted((a, b) => Number(b.won) - Number(a.won))
    .map((player: ReviewedPlayer, index) => ({
      ...player,
      pen: {
        class: player.won ? 'review-line won' : 'review-line',
        stroke: COUNTER_COLOURS[player.counter],
        'stroke-dasharray': DASHES[index % DASHES.length],
      },
    }));

const placed = ({ x, y }: Spot) => ({ left: `${x}%`, top: `${y}%` });
const pointsOf = (spots: Spot[]) => spots.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(' ');

function Drawing({ review }: { review: Review }) {
  const { measure } = review;
  const strokes = strokesOf(review).reverse();
  const pins = pinsOf(review);
  const emblems = emblemsOf(review, pins);
  return (
    <div aria-hidden="true">
      {measure.ticks.map((tick) => (
        <span key={tick} class="review-tick" style={{ top: `${yOf(review, tick)}%` }}>
          {measure.word(tick)}
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {measure.ticks.map((tick) => (
          <path key={tick} class="review-rule" d={`M0 ${yOf(review, tick)}H100`} />
        ))}
        {strokes.map(({ seat, won, pen }) => {
          const line = lineOf(review, seat);
          return (
            <g key={seat}>
              {won && <polygon points={`${line[0]?.x ?? 100},100 ${pointsOf(line)} 100,100`} fill={pen.stroke} />}
              <polyline {...pen} points={pointsOf(line)} />
            </g>
          );
        })}
        {pins.map(({ x, y, on }, index) => (
          <path key={index} class="review-stalk" d={`M${x} ${y}V${on}`} />
        ))}
      </svg>
      {strokes.map(({ seat, counter }) => {
        const spot = emblems[seat];
        return (
          spot && (
            <span key={seat} class="review-emblem" style={placed(spot)}>
              <Emblem counter={counter} />
            </span>
          )
        );
      })}
      {pins.map((pin, index) => (
        <span key={index} class="review-pin" style={placed(pin)}>
          {index + 1}
        </span>
      ))}
    </div>
  );
}

const readingOf = (review: Review, { values }: ChartPoint) =>
  strokesOf(review).map((player) => {
    const value = values[player.seat];
    return { ...player, reading: value === undefined ? 'not in yet' : review.measure.word(value) };
  });

/** The whole chart is a slider, which is how a pointer, a keyboard and a screen reader all read along it. */
export function ReviewChart({ review, at, onMove }: { review: Review; at: number; onMove(stop: number): void }) {
  const { measure, stops } = review;
  const drawing = useMemo(() => <Drawing review={review} />, [review]);
  const stop = stops[at];
  const spoken = stop && readingOf(review, stop).map(({ name, reading }) => `${name} ${reading}`);
  const middle = stops.length >= 9 ? stops[Math.round((stops.length - 1) / 2)] : undefined;
  return (
    <div class="review-chart">
      <div class="review-plot">
        <i class="review-cursor" style={{ left: `${xOf(review, at)}%` }} />
        {drawing}
        <input
          type="range"
          aria-label={`${measure.name} over time`}
          aria-valuetext={`${stop?.when}: ${spoken?.join(', ')}`}
          min={0}
          max={stops.length - 1}
          value={at}
          onInput={(event) => onMove(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="review-axis" aria-hidden="true">
        <span>{stops[0]?.chapter}</span>
        <span>{middle?.chapter}</span>
        <span>{stops.at(-1)?.chapter}</span>
      </p>
    </div>
  );
}

export const Legend = ({ review, stop }: { review: Review; stop: ChartPoint }) => (
  <ul class="review-legend" aria-label={`${review.measure.name}: ${stop.when}`}>
    {readingOf(review, stop).map(({ seat, name, counter, won, pen, reading }) => (
      <li key={seat}>
        <svg viewBox="0 0 32 8" aria-hidden="true">
          <path {...pen} d="M0 4H32" />
        </svg>
        <Emblem counter={counter} />
        <bdi>{name}</bdi>
        {won && (
          <span role="img" aria-label="Champion">
            <Icon name="crown" />
          </span>
        )}
        <b>{reading}</b>
      </li>
    ))}
  </ul>
);
