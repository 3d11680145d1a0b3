import { Emblem } from '../../../ui/Emblem.tsx';
import { Feed } from '../../../ui/Feed.tsx';
import type { Showing } from './showing.ts';

export function Log({ showing }: { showing: Showing }) {
  const players = showing.players.peek();
  return (
    <Feed label="Game log" role="log">
      {showing.log.value.map(({ id, text, seat, kind }) => {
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
