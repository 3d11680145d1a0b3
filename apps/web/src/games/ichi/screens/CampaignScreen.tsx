// Ichi Plains' parts of the play screen.

import { awaitsJudge, type Place } from '@monster-trainer/engine/ichi';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { playSound } from '../../../stage/sound.ts';
import { PlayScreen, type PlaySlots } from '../../../table/play/PlayScreen.tsx';
import { onTv } from '../../../table/play/tv.ts';
import { useDraft } from '../../../ui/draft.ts';
import { lazily } from '../../../ui/loading.tsx';
import { useTitle } from '../../../ui/Page.tsx';
import { CampaignBoard } from '../stage/CampaignBoard.tsx';
import type { CampaignPlayback } from '../stage/playback.ts';
import type { WatchTarget } from '../stage/staging.ts';
import { recapOf } from '../words/recap.ts';
import { wordMonth } from '../words/terms.ts';
import { Calendar } from './Calendar.tsx';
import { type CampaignContext, playerViewOf } from './context.ts';
import { Dialogs } from './Dialogs.tsx';
import { Dock, toJudge } from './Dock.tsx';
import { Lately } from './Lately.tsx';
import { Log } from './Log.tsx';
import { marksFor, NO_MARKS } from './marks.ts';
import { Beacons } from './move/Beacons.tsx';
import { Waiting } from './move/Waiting.tsx';
import { YourMove } from './move/YourMove.tsx';
import { PlanStrip } from './own-plan/PlanStrip.tsx';
import { RulebookButton } from './papers/RulebookButton.tsx';
import { Since } from './papers/Since.tsx';
import { Standings } from './papers/Standings.tsx';
import { AboveTheMove, BelowTheMove } from './party/Party.tsx';
import { AwayNote, DeadlineNote } from './post/ByPost.tsx';
import { hasXpToLevel } from './sheets/LegamonCard.tsx';
import { Purse, TrainerSheet } from './sheets/TrainerSheet.tsx';
import { wordStatus, wordWhen } from './status.ts';
import { Proposals } from './town/Proposals.tsx';
import { owesDecision } from './ui-state.ts';
import { useCrowning } from './use-crowning.ts';
import { useUiState } from './use-ui-state.ts';
import './campaign.css';
import './move/move.css';

const Finale = lazily(async () => (await import('./papers/Finale.tsx')).Finale);
const Crowning = lazily(async () => (await import('./papers/Crowning.tsx')).Crowning);

interface CampaignScreenProps extends PlaySlots {
  campaign: CampaignContext;
  playback: CampaignPlayback;
}

export function CampaignScreen({ campaign, playback, ...around }: CampaignScreenProps) {
  const { ui, step, opened, tab, setTab, since } = useUiState(campaign, playback);
  const { open, trainer } = ui.shown;
  const [watched, setWatched] = useState<WatchTarget>(null);
  const [home, setHome] = useDraft<Place>('trainer:home', Number(Object.keys(campaign.open.region.settlements)[0]));
  const myMove = owesDecision(campaign);
  // The listed choices stay on offer while a plan waits, but nobody is waiting for one.
  const playerView = playerViewOf(campaign);
  const onHold = myMove && !!playerView && awaitsJudge(playerView);
  const wanted = myMove && !onHold;
  const asked =
    Object.values(campaign.own?.proposals ?? {}).filter(({ to }) => to === campaign.seat).length +
    (campaign.own?.invitations.length ?? 0);
  useTitle(wanted ? '● Your move' : asked > 0 ? '● A proposal' : wordMonth(open.month));
  useEffect(() => {
    if (asked > 0) playSound('chime');
  }, [asked]);

  const { seat, players } = campaign;
  const lately = playback.recap.value;
  const lines = useMemo(() => seat && recapOf(lately, { open, players }, seat), [lately, players, seat]);

  const recapped = lines && open.phase !== 'over' && (trainer || lines.length > 0);

  const watching = myMove || (watched && watched !== 'map' && !open.battles[watched]) ? null : watched;
  const watch = (battle: string) => {
    setWatched(battle);
    ui.show(null);
  };
  const pick = (picked: { route: string } | { place: Place }) => {
    if ('route' in picked) ui.show({ is: 'route', route: picked.route });
    else if (myMove && !campaign.trainer && open.region.settlements[picked.place]) setHome(picked.place);
    else ui.show({ is: 'place', place: picked.place });
  };
  const crowning = useCrowning(ui);
  const ended = open.phase === 'over' || open.phase === 'crowned';
  const board = ended ? (
    <section class="paper ending" aria-label="The champion" {...{ tabIndex: 0 }}>
      <h2 class="unseen">How it ended</h2>
      <Finale campaign={campaign} />
    </section>
  ) : (
    <>
      <CampaignBoard
        playback={playback}
        players={campaign.players}
        watching={watching}
        highlight={myMove ? marksFor(campaign, step, home) : NO_MARKS}
        onPick={pick}
      />
      {campaign.seat && <Lately campaign={campaign} playback={playback} since={since} />}
      {crowning.draw && step.at === 'menu' && (
        <section class="paper ending" aria-label="The champion" {...{ tabIndex: 0 }}>
          <h2 class="unseen">How IPRIC ended</h2>
          <Crowning ui={ui} draw={crowning.draw} onDone={crowning.putAway} />
        </section>
      )}
    </>
  );
  const move = (
    <>
      {step.at === 'menu' && <AwayNote ui={ui} />}
      <Proposals campaign={ui.campaign} />
      {step.at === 'menu' && <PlanStrip ui={ui} />}
      {step.at === 'menu' && <Beacons ui={ui} />}
      <AboveTheMove ui={ui} step={step} />
      {myMove ? (
        <YourMove ui={ui} step={step} home={home} onHome={setHome} covered={opened !== null} />
      ) : (
        <Waiting ui={ui} watching={watching} onWatch={setWatched} />
      )}
      <BelowTheMove ui={ui} />
      {step.at === 'menu' && <DeadlineNote ui={ui} />}
    </>
  );
  const sheets =
    trainer && !onTv.value ? (
      <TrainerSheet ui={ui} trainer={trainer} />
    ) : (
      <section class="paper sheets ranks" aria-label="Standings" {...{ tabIndex: 0 }}>
        <h2>Standings</h2>
        <Standings campaign={{ ...campaign, open }} />
      </section>
    );
  return (
    <PlayScreen
      class="campaign"
      around={around}
      when={wordWhen(open)}
      status={wanted ? 'Your move' : onHold ? 'Awaiting a ruling' : wordStatus({ open, players: campaign.players })}
      deciding={wanted}
      turn={campaign.open.month}
      tabs={[
        { panel: 'play', icon: 'dice', text: 'Play', flagged: wanted || asked > 0 },
        { panel: 'sheets', icon: 'hunt', text: trainer ? 'Team' : 'Ranks', flagged: trainer?.team.some(hasXpToLevel) },
        { panel: 'papers', icon: 'book', text: 'Papers', flagged: toJudge(campaign) > 0 },
      ]}
      panel={tab}
      onPanel={setTab}
      rulebook={<RulebookButton rulings={open.rulings} />}
      track={<Calendar open={open} campaign={campaign} />}
      board={board}
      recap={recapped ? { lines, purse: trainer && <Purse money={trainer.money} /> } : null}
      move={move}
      log={<Log playback={playback} open={open} players={campaign.players} />}
      sheets={sheets}
      dock={<Dock ui={ui} />}
    >
      {opened && <Dialogs key={JSON.stringify(opened)} ui={ui} opened={opened} onWatch={watch} />}
      <Since campaign={campaign} />
    </PlayScreen>
  );
}
