import { Emblem } from '../../../ui/Emblem.tsx';
import { Feed } from '../../../ui/Feed.tsx';
import type { GamePresenter } from './presenter.ts';
import './log.css';

export function Log({ presenter }: { presenter: GamePresenter }) {
  const players = presenter.players.peek();
  return (
    <Feed label="Game log" role="log">
      {presenter.log.value.map(({ id, text, seat, kind }) => {
        const counter = seat && players[seat]?.counter;
        return (
          <p key={id} class={`log-${kind}`}>
            {counter && <Emblem counter={counter} />}
            {text}
          </p>
        );
      })}
    </Feed>
  );
}
