import { type SealedBids, sealedBids } from '@monster-trainer/engine/auction';
import { auctionRoom } from '@monster-trainer/protocol/auction';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import { useMemo } from 'preact/hooks';
import { useArrivingReplay } from '../../../table/replay/arrival.ts';
import { ReplayPlayer } from '../../../table/replay/ReplayPlayer.tsx';
import type { ReplayProps } from '../../../table/replay/source.ts';
import { AuctionPlayback } from '../session.ts';
import { AuctionScreen } from './AuctionScreen.tsx';

const movedIn = ({ table: { move }, events }: ReplayFrame<SealedBids>) => ({ move, events });

export function AuctionReplay(props: ReplayProps) {
  const replay = useArrivingReplay(props, auctionRoom);
  const playback = useMemo(() => new AuctionPlayback(), []);
  return (
    <ReplayPlayer
      replay={replay}
      rules={sealedBids}
      playback={playback}
      jump={({ table }, history) => playback.jump(table.game, history.map(movedIn))}
      play={(frame) => frame.table.game && playback.play(movedIn(frame), frame.table.game)}
      screen={(controls, { table }) => <AuctionScreen playback={playback} seats={table.seats} heading={controls} />}
    />
  );
}
