// The hall of champions: a card for each game that a person won, with the team that won it.
import type { Club, PastGame, PastPlayer } from '@monster-trainer/protocol/table';
import { trophySvg } from '../../art/trophy.ts';
import { Pager } from '../../ui/Pager.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { listOf, named } from '../../ui/text.ts';
import { CreaturePicture } from '../CreaturePicture.tsx';
import { gameName, wordDay } from '../words.ts';
import { MemberFace } from './parts.tsx';
import { championsOf, shownAs } from './players.ts';
import type { Pages } from './use-pages.ts';
import './hall.css';

/** How many of a team fit in its picture. The caption names them all. */
const POSED = 5;

function Champion({ club, game, champion }: { club: Club; game: PastGame; champion: PastPlayer }) {
  const shown = shownAs(club, champion);
  const { team, note } = champion;
  return (
    <li class="champion-card paper">
      <div class="posed">
        {team.slice(0, POSED).map((creature, at) => (
          <CreaturePicture key={at} ruleset={game.ruleset} of={creature} />
        ))}
        {team.length === 0 && <Picture class="creature" svg={trophySvg()} />}
      </div>
      <h3>
        <MemberFace of={shown} />
        <bdi>{shown.name}</bdi>
      </h3>
      {team.length > 0 && <p>with {listOf(team.map(({ name }) => named(name)))}</p>}
      <p class="aside">
        {[gameName(game.ruleset), note].filter(Boolean).join(' · ')}
        <br />
        {wordDay(game.endedAt)}
      </p>
    </li>
  );
}

export function Hall({ club, pages: { games, latest: _, ...pager } }: { club: Club; pages: Pages }) {
  return (
    <section class="club-hall stack" aria-labelledby="club-hall">
      <h2 id="club-hall">Hall of champions</h2>
      {games?.length === 0 && (
        <div class="hall-empty">
          <Picture svg={trophySvg()} />
          <p>The first Champion will stand here, with their team.</p>
        </div>
      )}
      {!!games?.length && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the shelf scrolls sideways
        <ul key={games[0]?.number} class="hall-shelf" tabIndex={0} aria-label="Champions">
          {games.flatMap((game) =>
            championsOf(game).map((champion, at) => (
              <Champion key={`${game.number} ${at}`} club={club} game={game} champion={champion} />
            )),
          )}
        </ul>
      )}
      <Pager of="champions" {...pager} />
    </section>
  );
}
