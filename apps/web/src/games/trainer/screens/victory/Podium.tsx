import { type Game, standings, teamByMerit } from '@monster-trainer/engine/trainer';
import { pawnSvg } from '../../../../art/pawn.ts';
import { trophySvg } from '../../../../art/trophy.ts';
import { Avatar } from '../../../../ui/Avatar.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import type { Players } from '../presenter.ts';
import { WinningTeam } from './WinningTeam.tsx';

const STEPS = 3;
/** How many of a Champion's Monsters fit on the step. The whole team is lined up below it. */
const ON_STEP = 3;

export function Podium({ game, players }: { game: Game; players: Players }) {
  const placed = standings(game).flatMap(({ trainer, place }) => {
    const player = players[trainer.seat];
    return player ? [{ ...trainer, ...player, team: teamByMerit(trainer), place }] : [];
  });
  return (
    <>
      <ol class="podium">
        {placed.slice(0, STEPS).map(({ seat, name, counter, face, team, rank, place }) => (
          <li key={seat} data-place={place}>
            <div class="podium-figures">
              <Picture class="podium-counter" svg={pawnSvg({ name, counter, face })} />
              {team.slice(0, game.winners.includes(seat) ? ON_STEP : 1).map(({ monster }) => (
                <Portrait key={monster.id} monster={monster} />
              ))}
            </div>
            <div class="podium-step">
              {game.winners.includes(seat) ? <Picture svg={trophySvg()} alt="Champion" /> : <b>{place}</b>}
              <bdi>{name}</bdi>
              <span>Rank {rank}</span>
            </div>
          </li>
        ))}
      </ol>
      {placed
        .filter(({ seat }) => game.winners.includes(seat))
        .map(({ seat, name, team }) => (
          <WinningTeam key={seat} name={name} team={team} />
        ))}
      <p class="players also-ran">
        {placed.slice(STEPS).map(({ seat, name, counter, face, rank, place }) => (
          <span key={seat}>
            {place}. <Avatar seat={{ name, counter, face }} />
            <bdi>{name}</bdi>· Rank {rank}
          </span>
        ))}
      </p>
    </>
  );
}
