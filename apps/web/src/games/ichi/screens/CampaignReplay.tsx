// A campaign's replay, as a spectator would have seen it.
import { type IchiPlains, rollsIn } from '@monster-trainer/engine/ichi';
import { ichiRoom } from '@monster-trainer/protocol/ichi';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { useArrivingReplay } from '../../../table/replay/arrival.ts';
import { ReplayPlayer } from '../../../table/replay/ReplayPlayer.tsx';
import type { ReplayProps } from '../../../table/replay/source.ts';
import { CampaignReview } from '../review/CampaignReview.tsx';
import { LuckChart } from '../review/LuckChart.tsx';
import { CampaignPlayback } from '../stage/playback.ts';
import { CampaignScreen } from './CampaignScreen.tsx';
import { type CampaignContext, seenBy } from './context.ts';

function viewIn({ table }: ReplayFrame<IchiPlains>) {
  if (!table.game) throw new Error(`Move ${table.move} has no campaign`);
  return { open: table.game, seat: null, secret: null };
}

const toldIn = ({ table: { move }, events }: ReplayFrame<IchiPlains>) => ({ move, events });

const cannot = async () => false;
const POWERLESS = {
  code: '',
  host: false,
  choices: [],
  sending: false,
  unanswered: [],
  play: cannot,
  order: cannot,
};

export function CampaignReplay(props: ReplayProps) {
  const replay = useArrivingReplay(props, ichiRoom);
  const { frames } = replay;
  const playback = useMemo(() => new CampaignPlayback(), []);
  const screen = (controls: ComponentChildren, frame: ReplayFrame<IchiPlains>) => {
    const campaign: CampaignContext = {
      ...POWERLESS,
      now: () => frame.table.pausedAt ?? frame.at,
      paused: frame.table.paused,
      ...seenBy(viewIn(frame), frame.table),
    };
    return <CampaignScreen campaign={campaign} playback={playback} heading={controls} />;
  };
  return (
    <ReplayPlayer
      replay={replay}
      playback={playback}
      jump={(frame, history) => playback.jump(viewIn(frame), history.map(toldIn))}
      play={(frame) => playback.play(toldIn(frame), viewIn(frame))}
      rules={{ rollsIn }}
      charts={<LuckChart frames={frames} />}
      review={(watching) => <CampaignReview frames={frames} watching={watching} />}
      screen={screen}
    />
  );
}
