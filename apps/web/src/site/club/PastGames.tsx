// A club's finished games, the latest first, each with its replay.
import type { Club, PastGame, PastPlayer } from '@monster-trainer/protocol/table';
import { Icon } from '../../ui/Icon.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { gameName, wordDay, wordPlace } from '../words.ts';
import { shownAs } from './players.ts';
import { Change } from './Records.tsx';
import { usePages } from './use-pages.ts';

function Player({ club, player }: { club: Club; player: PastPlayer }) {
  const { place, won, bot, resigned, member, change } = player;
  const remark = [bot ? 'bot' : !member && 'guest', resigned && 'resigned'].filter(Boolean).join(', ');
  return (
    <li data-won={won}>
      {won && <Icon name="crown" />}
      <span class={won ? 'unseen' : 'aside'}>{won ? 'Won:' : wordPlace(place)}</span>
      <bdi>{shownAs(club, player).name}</bdi>
      {remark && <span class="aside">({remark})</span>}
      {change !== null && <Change by={change} />}
    </li>
  );
}

const Row = ({ club, game: { number, code, ruleset, endedAt, players } }: { club: Club; game: PastGame }) => (
  <li>
    <div>
      <p class="aside">
        <b>Game {number}</b> · {gameName(ruleset)} · {wordDay(endedAt)}
      </p>
      <ol class="club-placings">
        {players.map((player, at) => (
          <Player key={at} club={club} player={player} />
        ))}
      </ol>
    </div>
    {code ? (
      <a class="button" href={`g/${code}/replay`} aria-label={`Replay of game ${number}`}>
        <Icon name="play" />
        <span class="replay-word">Replay</span>
      </a>
    ) : (
      <b class="tag">
        <Icon name="lock" />
        Locked
      </b>
    )}
  </li>
);

export function PastGames({ club }: { club: Club }) {
  const { games = [], latest: _, ...pager } = usePages(club, false);
  return (
    <section class="paper stack club-past" aria-labelledby="club-past">
      <h2 id="club-past">Past games</h2>
      <ul>
        {games.map((game) => (
          <Row key={game.number} club={club} game={game} />
        ))}
      </ul>
      <Pager of="games" {...pager} />
    </section>
  );
}
