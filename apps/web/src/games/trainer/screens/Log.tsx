import type { Counter } from '@monster-trainer/engine/core';
import { useMemo } from 'preact/hooks';
import { Emblem } from '../../../ui/Emblem.tsx';
import { Feed } from '../../../ui/Feed.tsx';
import type { GamePresenter, LogLine } from './presenter.ts';
import './log.css';

/** The same nodes each time, so that a new line does not have all the old ones compared. */
const Line = ({ line, counter }: { line: LogLine; counter?: Counter }) =>
  useMemo(
    () => (
      <p class={`log-${line.kind}`}>
        {counter && <Emblem counter={counter} />}
        {line.text}
      </p>
    ),
    [line, counter],
  );

export function Log({ presenter }: { presenter: GamePresenter }) {
  const players = presenter.players.peek();
  return (
    <Feed label="Game log" role="log">
      {presenter.log.value.map((line) => (
        <Line key={line.id} line={line} counter={line.seat ? players[line.seat]?.counter : undefined} />
      ))}
    </Feed>
  );
}
