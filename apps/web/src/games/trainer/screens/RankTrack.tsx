// Who is winning, at a glance.
import { type Game, trainersOf } from '@monster-trainer/engine/trainer';
import { Emblem } from '../../../ui/Emblem.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import type { Players } from './presenter.ts';

export function RankTrack({ game, players, me }: { game: Game; players: Players; me?: string }) {
  const { champion } = game.options;
  const trainers = trainersOf(game);
  return (
    <section
      class="rank-track"
      aria-label={`Rank track: the first to Rank ${champion} is Champion`}
      style={{ '--ranks': champion }}
    >
      <div class="rank-spaces" aria-hidden="true">
        {Array.from({ length: champion }, (_, index) => (
          <span key={index}>
            {index + 1 === champion && <Icon name="crown" />}
            {index + 1}
          </span>
        ))}
      </div>
      <ul>
        {trainers.map(({ seat, rank }) => {
          const player = players[seat];
          const level = trainers.filter((other) => other.rank === rank).map((other) => other.seat);
          const spread = (level.indexOf(seat) - (level.length - 1) / 2) / level.length;
          return (
            player && (
              <li
                key={seat}
                class={seat === me ? 'mine' : undefined}
                title={`${player.name}: Rank ${rank}`}
                style={{ '--rank': rank, '--spread': spread, '--level': level.length }}
              >
                <Emblem counter={player.counter} />
                <span class="unseen">
                  {player.name}: Rank {rank}
                </span>
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}
