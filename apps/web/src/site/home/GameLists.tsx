import { publicGames } from '@monster-trainer/client/core';
import type { Listing, MyListing } from '@monster-trainer/protocol/table';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { gameById } from '../../games.ts';
import { BASE } from '../../route.ts';
import { Emblem } from '../../ui/Emblem.tsx';
import { lazily, useLoaded } from '../../ui/loading.tsx';
import { mine as myGames, refreshMine } from '../awaiting/my-games.ts';
import { profile, syncProfile } from '../profile/profile.ts';

const PhraseOffer = lazily(async () => (await import('../profile/Phrase.tsx')).PhraseOffer);

const REFRESH_MS = 10_000;
const PHASES = { lobby: 'In the lobby', playing: 'Under way', over: 'Finished' };

const Row = ({ game, children }: { game: Listing | MyListing; children: ComponentChildren }) => (
  <li>
    <div>
      <p class="players">
        {game.players.map(({ name, counter }, index) => (
          <span key={index}>
            <Emblem counter={counter} />
            <bdi>{name}</bdi>
          </span>
        ))}
      </p>
      <p class="aside">
        {'myMove' in game && game.myMove && <b class="tag gold">Your turn</b>}{' '}
        {'myMove' in game && game.unread && <b class="tag bad">Word for you</b>}{' '}
        {gameById(game.ruleset)?.name.concat(' · ')}
        {PHASES[game.phase]} · <span translate={false}>{game.code}</span> ·{' '}
        {new Date(game.updatedAt).toLocaleString('en-GB', {
          day: 'numeric',
          month: 'short',
          hour: '2-digit',
          minute: '2-digit',
        })}
      </p>
    </div>
    <div class="row">{children}</div>
  </li>
);

export function GameLists() {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setTick((before) => before + 1), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const { value: synced } = useLoaded(() => syncProfile(), []);
  useEffect(() => void refreshMine(), [tick, synced]);
  const loaded = myGames.value;
  const mine = loaded ?? [];
  const { value: listed, error } = useLoaded(() => publicGames(BASE), [tick]);
  const others = listed?.filter(({ code }) => !mine.some((game) => game.code === code)) ?? [];
  return (
    <>
      {mine.length > 0 && (
        <section class="paper games" aria-labelledby="my-games">
          <header class="row spread">
            <h2 id="my-games">My games</h2>
            {profile.value && (
              <a class="button quiet" href="profile">
                My devices
              </a>
            )}
          </header>
          <ul>
            {mine.map((game) => (
              <Row key={game.code} game={game}>
                <a class={`button${game.myMove ? ' main' : ''}`} href={`g/${game.code}`}>
                  {game.phase === 'over' ? 'Result' : 'Continue'}
                </a>
              </Row>
            ))}
          </ul>
          <PhraseOffer />
        </section>
      )}
      {loaded?.length === 0 && (
        <a class="button returning" href="profile">
          Played before? Get your games back
        </a>
      )}
      <section class="paper games" aria-labelledby="public-games">
        <h2 id="public-games">Public games</h2>
        {others.length === 0 && (
          <p class="aside">
            {error ? 'The server cannot be reached.' : 'None just now. A host can list a game here from its lobby.'}
          </p>
        )}
        <ul>
          {others.map((game) => (
            <Row key={game.code} game={game}>
              {game.open && (
                <a class="button main" href={`g/${game.code}`}>
                  Join
                </a>
              )}
              <a class="button" href={`g/${game.code}?watch`}>
                Watch
              </a>
            </Row>
          ))}
        </ul>
      </section>
    </>
  );
}
