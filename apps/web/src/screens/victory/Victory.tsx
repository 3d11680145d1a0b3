// The end of a game at a real table.
import type { Game } from '@monster-trainer/engine/trainer';
import type { ComponentChildren } from 'preact';
import { keepPass, myCounter, myName, storedPass } from '../../passes.ts';
import { goTo } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { Page } from '../../ui/Page.tsx';
import { Log } from '../game/Log.tsx';
import { fetchReplay } from '../replay/source.ts';
import { VerifyDice } from '../replay/VerifyDice.tsx';
import { Chat } from '../table/Chat.tsx';
import { type AtTable, isHost } from '../table/visit.ts';
import { Celebration } from './Celebration.tsx';
import { LuckChart, LuckiestRoll, RankChart } from './Charts.tsx';

function Rematch({ visit, here }: AtTable) {
  const { table, seat } = here;
  const mine = table.seats[seat ?? ''];
  const mayStart = !!mine || isHost(here);
  const follow = async () => {
    if (!table.rematch && !(await visit.ask({ type: 'rematch' }))) return;
    const code = visit.here.peek()?.table.rematch;
    if (!code) return;
    if (mine) [myName.value, myCounter.value] = [mine.name, mine.counter];
    // The same token, because whoever asked for the rematch is its host by that token.
    if (!storedPass(code)) keepPass(code, { token: visit.pass.peek().token, errand: mine && 'sit' });
    goTo(`g/${code}`);
  };
  return (
    <div class="rematch">
      <div class="row">
        {(mayStart || table.rematch) && (
          <Button look="main" icon="dice" onClick={follow}>
            Rematch
          </Button>
        )}
        <a class="button" href={`g/${table.code}/replay`}>
          <Icon name="play" />
          Replay
        </a>
      </div>
      <p aria-live="polite">
        {table.rematch
          ? 'A rematch is waiting. Everyone is welcome.'
          : !mayStart && 'If the players start a rematch, you can join it here.'}
      </p>
    </div>
  );
}

export function Victory({ visit, here, game, tools }: AtTable & { game: Game; tools: ComponentChildren }) {
  const players = here.table.seats;
  // Fetched again after a rejoin, in case the first try met the same outage.
  const { value: replay, error } = useLoaded(() => fetchReplay(visit.code), [visit.status.value.is === 'connected']);
  const story = replay && { game, players, moves: replay.frames };
  return (
    <Page title="The result" tools={tools}>
      <div class="victory">
        <Celebration game={game} players={players}>
          <Rematch visit={visit} here={here} />
        </Celebration>
        <div class="victory-panels">
          {!story && <p class="paper aside">{error ? error.message : 'Going over the game…'}</p>}
          {story && (
            <>
              <section class="paper stack">
                <h2>Rank over time</h2>
                <RankChart {...story} />
              </section>
              <section class="paper stack">
                <h2>Luck</h2>
                <LuckChart {...story} />
              </section>
              <section class="paper stack">
                <h2>The luckiest roll</h2>
                <LuckiestRoll {...story} code={visit.code} />
                <VerifyDice frames={replay.frames} />
              </section>
            </>
          )}
          <div class="paper victory-feed">
            <Chat visit={visit} here={here} />
          </div>
          <div class="paper victory-feed">
            <Log showing={visit.showing} />
          </div>
        </div>
      </div>
    </Page>
  );
}
