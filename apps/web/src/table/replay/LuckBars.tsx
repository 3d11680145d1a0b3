// Each player's rolls against what fair dice would give.
import type { Counter, SeatId } from '@monster-trainer/engine/core';
import { COUNTER_COLOURS } from '../../art/counter.ts';
import { Emblem } from '../../ui/Emblem.tsx';
import './luck.css';

interface Bar {
  seat: SeatId;
  name: string;
  counter: Counter;
  text: string;
  /** Standard deviations on the lucky side of expectation. */
  sigmas: number;
}

/** The chart's edge, in standard deviations. */
const MOST_SIGMAS = 3;

export const LuckBars = ({ bars }: { bars: Bar[] }) => (
  <>
    <ul class="luck">
      {bars.map(({ seat, name, counter, text, sigmas }) => (
        <li key={seat}>
          <Emblem counter={counter} />
          <bdi>{name}</bdi>
          <span class="aside">{text}</span>
          <span
            class="luck-bar"
            style={{ '--luck': Math.max(-1, Math.min(1, sigmas / MOST_SIGMAS)), '--colour': COUNTER_COLOURS[counter] }}
          />
        </li>
      ))}
    </ul>
    <p class="aside">Right of the line is lucky. Fair dice stay in the shaded band 19 times in 20.</p>
  </>
);
