// Ichi Plains' parts of the play screen.
import type { Place } from '@monster-trainer/engine/ichi';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { PlayScreen, type Surroundings } from '../../screens/play/PlayScreen.tsx';
import { onTv } from '../../screens/play/tv.ts';
import { playSound } from '../../stage/sound.ts';
import { useDraft } from '../../ui/draft.ts';
import { lazily } from '../../ui/loading.tsx';
import { useTitle } from '../../ui/Page.tsx';
import { RulebookButton } from '../papers/Rulebook.tsx';
import { Since } from '../papers/Since.tsx';
import { Standings } from '../papers/Standings.tsx';
import type { Sitting } from '../sitting.ts';
import { CampaignBoard } from '../stage/CampaignBoard.tsx';
import type { CampaignPlayback } from '../stage/playback.ts';
import type { Watching } from '../stage/staging.ts';
import { recapOf } from '../words/recap.ts';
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
import { Purse, TrainerSheet } from './sheets/TrainerSheet.tsx';
import { wordStatus } from './status.ts';
import { Proposals } from './town/Proposals.tsx';
import { useDesk } from './use-desk.ts';
import './campaign.css';
import './move/move.css';

const Finale = lazily(async () => (await import('../papers/Finale.tsx')).Finale);

interface CampaignScreenProps extends Surroundings {
  sitting: Sitting;
  playback: CampaignPlayback;
}

export function CampaignScreen({ sitting, playback, ...around }: CampaignScreenProps) {
  const { desk, step, opened, tab, setTab, since } = useDesk(sitting, playback);
  const { open, trainer } = desk.shown;
  const [watched, setWatched] = useState<Watching>(null);
  const [home, setHome] = useDraft<Place>('trainer:home', Number(Object.keys(sitting.open.region.settlements)[0]));
  const myMove = owesDecision(sitting);
  const asked = Object.values(sitting.own?.proposals ?? {}).filter(({ to }) => to === sitting.seat).length;
  useTitle(myMove ? '● Your move' : asked > 0 ? '● A proposal' : wordMonth(open.month));
  useEffect(() => {
    if (asked > 0) playSound('chime');
  }, [asked]);

  const { seat, players } = sitting;
  const lately = playback.recap.value;
  const lines = useMemo(() => seat && recapOf(lately, { open, players }, seat), [lately, players, seat]);

  const recapped = lines && open.phase !== 'over' && (trainer || lines.length > 0);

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
  const board = ended ? (
    <section class="paper ending" aria-label="The champion" {...{ tabIndex: 0 }}>
      <h2 class="unseen">How it ended</h2>
      <Finale sitting={sitting} />
    </section>
  ) : (
    <>
      <CampaignBoard
        playback={playback}
        players={sitting.players}
        watching={watching}
        highlight={myMove ? marksFor(sitting, step, home) : NO_MARKS}
        onPick={pick}
      />
      {sitting.seat && <Lately sitting={sitting} playback={playback} since={since} />}
    </>
  );
  const move = (
    <>
      <Proposals sitting={desk.sitting} />
      {myMove ? (
        <YourMove desk={desk} step={step} home={home} onHome={setHome} covered={opened !== null} />
      ) : (
        <Waiting desk={desk} watching={watching} onWatch={setWatched} />
      )}
    </>
  );
  const sheets =
    trainer && !onTv.value ? (
      <TrainerSheet desk={desk} trainer={trainer} />
    ) : (
      <section class="paper sheets ranks" aria-label="Standings" {...{ tabIndex: 0 }}>
        <h2>Standings</h2>
        <Standings sitting={{ ...sitting, open }} />
      </section>
    );
  return (
    <PlayScreen
      class="campaign"
      around={around}
      when={wordMonth(open.month)}
      status={myMove ? 'Your move' : wordStatus({ open, players: sitting.players })}
      deciding={myMove}
      turn={sitting.open.month}
      tabs={[
        { panel: 'play', icon: 'dice', text: 'Play', flagged: myMove || asked > 0 },
        { panel: 'sheets', icon: 'hunt', text: trainer ? 'Team' : 'Ranks', flagged: trainer?.team.some(hasXpToLevel) },
        { panel: 'papers', icon: 'book', text: 'Papers', flagged: toJudge(sitting) > 0 },
      ]}
      panel={tab}
      onPanel={setTab}
      rulebook={<RulebookButton rulings={open.rulings} />}
      track={<Calendar open={open} sitting={sitting} />}
      board={board}
      recap={recapped ? { lines, purse: trainer && <Purse money={trainer.money} /> } : null}
      move={move}
      log={<Log playback={playback} open={open} players={sitting.players} />}
      sheets={sheets}
      dock={<Dock desk={desk} />}
    >
      {opened && <Dialogs key={JSON.stringify(opened)} desk={desk} opened={opened} onWatch={watch} />}
      <Since sitting={sitting} />
    </PlayScreen>
  );
}
