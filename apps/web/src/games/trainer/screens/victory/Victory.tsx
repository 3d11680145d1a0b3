// The end of a game at a real table.

import { type Game, monsterTrainer } from '@monster-trainer/engine/trainer';
import { openReplay, trainerRoom } from '@monster-trainer/protocol';
import type { ComponentChildren } from 'preact';
import { Chat } from '../../../../table/chat/Chat.tsx';
import { Rematch } from '../../../../table/Rematch.tsx';
import { replayOf } from '../../../../table/replay/source.ts';
import { VerifyDice } from '../../../../table/replay/VerifyDice.tsx';
import type { TableProps } from '../../../../table/session.ts';
import { useLoaded } from '../../../../ui/loading.tsx';
import { Page } from '../../../../ui/Page.tsx';
import { TrainerReview } from '../../review/TrainerReview.tsx';
import type { TrainerSession } from '../../session.ts';
import { Log } from '../Log.tsx';
import { Celebration } from './Celebration.tsx';
import { LuckChart, LuckiestRoll, RankChart } from './Charts.tsx';

export function Victory({
  session,
  snapshot,
  game,
  tools,
}: TableProps<TrainerSession> & { game: Game; tools: ComponentChildren }) {
  const players = snapshot.table.seats;
  // Fetched again after a rejoin, in case the first try met the same outage.
  const { value: frames, error } = useLoaded(
    async () => openReplay(await replayOf(session.code), trainerRoom),
    [session.status.value.is === 'connected'],
  );
  const story = frames && { game, players, moves: frames };
  return (
    <Page title="The result" tools={tools}>
      <div class="victory">
        <Celebration game={game} players={players}>
          <Rematch session={session} snapshot={snapshot} />
        </Celebration>
        <div class="victory-panels">
          {!story && <p class="paper aside">{error ? error.message : 'Going over the game…'}</p>}
          {story && (
            <>
              <section class="paper stack victory-review">
                <h2>Review</h2>
                <TrainerReview frames={frames} watching={{ code: session.code }} />
              </section>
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
                <LuckiestRoll {...story} code={session.code} />
                <VerifyDice code={session.code} frames={frames} rules={monsterTrainer} />
              </section>
            </>
          )}
          <div class="paper victory-feed">
            <Chat session={session} snapshot={snapshot} />
          </div>
          <div class="paper victory-feed">
            <Log presenter={session.presenter} />
          </div>
        </div>
      </div>
    </Page>
  );
}
