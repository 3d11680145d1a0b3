// The table during a campaign: the board, with the calendar, the sheets, the move, the log and the papers around it.
import type { Place } from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MuteButton } from '../../screens/game/Comforts.tsx';
import { leaveTv, onTv } from '../../screens/game/tv.ts';
import { playSound } from '../../stage/sound.ts';
import { Button } from '../../ui/Button.tsx';
import { lazily } from '../../ui/loading.tsx';
import { HomeLink, useTitle } from '../../ui/Page.tsx';
import { RulebookButton } from '../papers/Rulebook.tsx';
import { Since } from '../papers/Since.tsx';
import { Standings } from '../papers/Standings.tsx';
import type { Sitting } from '../sitting.ts';
import { CampaignBoard } from '../stage/CampaignBoard.tsx';
import type { CampaignPlayback } from '../stage/playback.ts';
import type { Watching } from '../stage/staging.ts';
import { wordMonth } from '../words/terms.ts';
import { Calendar } from './Calendar.tsx';
import { Dialogs } from './Dialogs.tsx';
import { Dock, toJudge } from './Dock.tsx';
import { owesDecision } from './desk.ts';
import { Lately } from './Lately.tsx';
import { Log } from './Log.tsx';
import { marksFor, NO_MARKS } from './marks.ts';
import { Waiting } from './move/Waiting.tsx';
import { YourMove } from './move/YourMove.tsx';
import { hasXpToLevel } from './sheets/LegamonCard.tsx';
import { TrainerSheet } from './sheets/TrainerSheet.tsx';
import { wordStatus } from './status.ts';
import { Tabs } from './Tabs.tsx';
import { Proposals } from './town/Proposals.tsx';
import { useDesk } from './use-desk.ts';
import '../../screens/game/game.css';
import '../../screens/game/move/move.css';
import './campaign.css';
import './move/move.css';

const Finale = lazily(async () => (await import('../papers/Finale.tsx')).Finale);

interface CampaignScreenProps {
  sitting: Sitting;
  playback: CampaignPlayback;
  paused?: boolean;
  tools?: ComponentChildren;
  /** Shown at the top of the move panel, always. */
  heading?: ComponentChildren;
  /** Shown in the move panel when there is no decision to make. */
  sidelines?: ComponentChildren;
  overBoard?: ComponentChildren;
  chat?: { panel: ComponentChildren; heard: number };
}

export function CampaignScreen(props: CampaignScreenProps) {
  const { sitting, playback, paused, tools, heading, sidelines, overBoard, chat } = props;
  const { desk, step, opened, tab, setTab, since } = useDesk(sitting, playback);
  const { open, trainer } = desk.shown;
  const [watched, setWatched] = useState<Watching>(null);
  const [home, setHome] = useState<Place>(() => Number(Object.keys(sitting.open.region.settlements)[0]));
  const myMove = owesDecision(sitting);
  const asked = Object.values(sitting.own?.proposals ?? {}).filter(({ to }) => to === sitting.seat).length;
  useTitle(myMove ? '● Your move' : asked > 0 ? '● A proposal' : wordMonth(open.month));
  // A month in which this player was the last to finish is followed by the next with no wait between them.
  useEffect(() => {
    if (!myMove) return;
    playSound('chime');
    setTab((now) => (now === 'chat' ? now : 'play'));
  }, [myMove, sitting.open.month]);
  useEffect(() => {
    if (asked > 0) playSound('chime');
  }, [asked]);

  const watching = myMove || (watched !== 'map' && !open.battles[watched ?? '']) ? null : watched;
  const watch = (battle: string) => {
    setWatched(battle);
    desk.show(null);
  };
  const pick = (picked: { route: string } | { place: Place }) => {
    if ('route' in picked) desk.show({ is: 'route', route: picked.route });
    else if (myMove && !sitting.trainer && open.region.settlements[picked.place]) setHome(picked.place);
    else desk.show({ is: 'place', place: picked.place });
  };
  const ended = open.phase === 'over' || open.phase === 'crowned';
  const status = paused ? 'Paused' : myMove ? 'Your move' : wordStatus({ open, players: sitting.players });
  const flagged = { play: myMove || asked > 0, sheets: trainer?.team.some(hasXpToLevel), papers: toJudge(sitting) > 0 };
  return (
    <div class={`game campaign${onTv.value ? ' tv' : ''}`} data-tab={tab} data-deciding={myMove}>
      <header class="bar">
        <HomeLink />
        <h1 class={`status${myMove ? ' mine' : ''}`}>
          <span>{wordMonth(open.month)}</span> <b>{status}</b>
        </h1>
        <span class="unseen" aria-live="assertive">
          {myMove && 'Your move'}
        </span>
        <div class="tools">
          <MuteButton />
          {onTv.value ? (
            <Button look="quiet" icon="exit" label="Leave TV view" onClick={leaveTv} />
          ) : (
            <RulebookButton rulings={open.rulings} />
          )}
          {tools}
        </div>
      </header>
      <main>
        <Calendar open={open} sitting={sitting} />
        <div class="board">
          {ended ? (
            <section class="paper ending" aria-label="The champion" {...{ tabIndex: 0 }}>
              <h2 class="unseen">How it ended</h2>
              <Finale sitting={sitting} />
            </section>
          ) : (
            <CampaignBoard
              playback={playback}
              players={sitting.players}
              watching={watching}
              highlight={myMove ? marksFor(sitting, step, home) : NO_MARKS}
              onPick={pick}
            />
          )}
          {!ended && sitting.seat && <Lately sitting={sitting} playback={playback} since={since} />}
          {overBoard}
        </div>
        <div class="right">
          <section class="paper panel-move" aria-label="Play" tabIndex={-1}>
            {heading}
            <Proposals sitting={desk.sitting} />
            {myMove ? (
              <YourMove desk={desk} step={step} home={home} onHome={setHome} covered={opened !== null} />
            ) : (
              <>
                <Waiting desk={desk} watching={watching} onWatch={setWatched} />
                {sidelines}
              </>
            )}
          </section>
          <div class="paper panel-log">
            <Log playback={playback} open={open} players={sitting.players} />
          </div>
        </div>
        <div class="left">
          {trainer && !onTv.value ? (
            <TrainerSheet desk={desk} trainer={trainer} />
          ) : (
            <section class="paper sheets ranks" aria-label="Standings" {...{ tabIndex: 0 }}>
              <h2>Standings</h2>
              <Standings sitting={{ ...sitting, open }} />
            </section>
          )}
          {chat && <div class="paper panel-chat">{chat.panel}</div>}
        </div>
        <Dock desk={desk} />
        <Tabs open={tab} flagged={flagged} hasTeam={trainer !== null} heard={chat?.heard} onOpen={setTab} />
      </main>
      {opened && <Dialogs key={JSON.stringify(opened)} desk={desk} opened={opened} onWatch={watch} />}
      <Since sitting={sitting} />
    </div>
  );
}
