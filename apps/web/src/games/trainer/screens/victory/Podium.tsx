import type { Game, Monster } from '@monster-trainer/engine/trainer';
import { counterSvg } from '../../../../art/counter.ts';
import { trophySvg } from '../../../../art/trophy.ts';
import { Emblem } from '../../../../ui/Emblem.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import type { Players } from '../presenter.ts';
import { standings } from './record.ts';

const STEPS = 3;
const might = ({ stats }: Monster): number => stats.attacking + stats.defending + stats.health;

export function Podium({ game, players }: { game: Game; players: Players }) {
  const placed = standings(game).flatMap(({ trainer, place }) => {
    const player = players[trainer.seat];
    return player ? [{ ...trainer, ...player, place }] : [];
  });
  return (
    <>
      <ol class="podium">
        {placed.slice(0, STEPS).map(({ seat, name, counter, team, rank, place }) => (
          <li key={seat} data-place={place}>
            <div class="podium-figures">
              <Picture svg={counterSvg(counter)} />
              <Portrait monster={team.reduce((best, monster) => (might(monster) > might(best) ? monster : best))} />
            </div>
            <div class="podium-step">
              {game.winners.includes(seat) ? <Picture svg={trophySvg()} alt="Champion" /> : <b>{place}</b>}
              <bdi>{name}</bdi>
              <span>Rank {rank}</span>
            </div>
          </li>
        ))}
      </ol>
      <p class="players also-ran">
        {placed.slice(STEPS).map(({ seat, name, counter, rank, place }) => (
          <span key={seat}>
            {place}. <Emblem counter={counter} />
            <bdi>{name}</bdi>· Rank {rank}
          </span>
        ))}
      </p>
    </>
  );
}
