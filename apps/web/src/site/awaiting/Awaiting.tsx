// The head of the home page, for somebody whom games are waiting for.
import type { MyListing } from '@monster-trainer/protocol/table';
import { gameById } from '../../games.ts';
import { DEFAULT_WORDING } from '../../table/words/defaults.ts';
import { Emblem } from '../../ui/Emblem.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { count } from '../../ui/text.ts';
import { awaiting } from './my-games.ts';
import { NextGame } from './NextGame.tsx';

const MOST_SHOWN = 4;
const MOST_NAMED = 4;
const HOUR_MS = 3_600_000;

/** Rounded down, so that it never promises time that is not there. */
function wordTimeLeft(ms: number): string {
  if (ms < 60_000) return 'Closing now';
  if (ms < 2 * HOUR_MS) return `${count(Math.floor(ms / 60_000), 'minute')} left`;
  return ms < 48 * HOUR_MS ? `${Math.floor(ms / HOUR_MS)} hours left` : `${Math.floor(ms / HOUR_MS / 24)} days left`;
}

function Card({ game: { code, ruleset, period, msLeft, players } }: { game: MyListing }) {
  const game = gameById(ruleset);
  const wordPeriod = game?.wording?.period ?? DEFAULT_WORDING.period;
  return (
    <a href={`g/${code}`}>
      <span class="row spread">
        <b>{game?.name}</b>
        {msLeft !== undefined && (
          <span class={`tag ${msLeft < 6 * HOUR_MS ? 'bad' : 'gold'}`}>
            <Icon name="timer" />
            {wordTimeLeft(msLeft)}
          </span>
        )}
      </span>
      {period !== undefined && <span class="aside">{wordPeriod(period)}</span>}
      <span class="players">
        {players.slice(0, MOST_NAMED).map(({ name, counter }, index) => (
          <span key={index}>
            <Emblem counter={counter} />
            <bdi>{name}</bdi>
          </span>
        ))}
        {players.length > MOST_NAMED && <span>and {players.length - MOST_NAMED} more</span>}
      </span>
    </a>
  );
}

export function Awaiting() {
  const games = awaiting.value;
  if (games.length === 0) return null;
  return (
    <section class="paper stack awaiting" aria-labelledby="awaiting">
      <header class="row spread">
        <h2 id="awaiting">{games.length === 1 ? '1 game awaits you' : `${games.length} games await you`}</h2>
        <NextGame />
      </header>
      <ul>
        {games.slice(0, MOST_SHOWN).map((game) => (
          <li key={game.code}>
            <Card game={game} />
          </li>
        ))}
      </ul>
      {games.length > MOST_SHOWN && <p class="aside">The other {games.length - MOST_SHOWN} are in My games, below.</p>}
    </section>
  );
}
