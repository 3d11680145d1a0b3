// The Titleholder's sheet. Their team is on show from the deal, so that everyone can build one to beat it.
import { type Game, type Titleholder, topRank, trainersOf } from '@monster-trainer/engine/trainer';
import { faceSvg } from '../../../../art/face/index.ts';
import { Picture } from '../../../../ui/Picture.tsx';
import { listOf } from '../../../../ui/text.ts';
import { Portrait } from '../../art/Portrait.tsx';
import { nameIn, type Players } from '../presenter.ts';
import { Term } from '../Term.tsx';
import { StatLine, Traits } from './Traits.tsx';

interface TitleholderSheetProps {
  game: Game;
  holder: Titleholder;
  players: Players;
}

export function TitleholderSheet({ game, holder: { rival, team }, players }: TitleholderSheetProps) {
  const trainers = trainersOf(game);
  return (
    <details class="paper sheet titleholder" open={trainers.some(({ rank }) => rank >= topRank(game))}>
      <summary>
        <Picture lazy svg={faceSvg(rival.look)} />
        <span class="sheet-name">
          {rival.name} <span class="tag gold">Titleholder</span>
        </span>
        <span class="rank">Rank {rival.rank}</span>
      </summary>
      <p class="aside">
        From Rank {topRank(game)}, win the <Term to="title">title match</Term>: beat each of these on turns in a row,
        each with a different Monster.
      </p>
      <ul class="team">
        {team.map((monster) => {
          const victors = trainers.filter(({ legs }) => legs.some(({ foe }) => foe === monster.id));
          return (
            <li key={monster.id} class="team-card member">
              <Portrait lazy monster={monster} />
              <span class="member-name">{monster.name}</span>
              <Traits monster={monster} foe />
              <StatLine monster={monster} />
              {victors.length > 0 && (
                <span class="aside">Beaten by {listOf(victors.map(({ seat }) => nameIn(players, seat)))}</span>
              )}
            </li>
          );
        })}
      </ul>
    </details>
  );
}
