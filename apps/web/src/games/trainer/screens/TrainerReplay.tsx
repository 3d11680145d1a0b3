import { type MonsterTrainer, monsterTrainer } from '@monster-trainer/engine/trainer';
import { openReplay, type ReplayFrame, trainerRoom } from '@monster-trainer/protocol';
import { useMemo } from 'preact/hooks';
import { ReplayPlayer } from '../../../table/replay/ReplayPlayer.tsx';
import type { ReplayProps } from '../../../table/replay/source.ts';
import { TrainerReview } from '../review/TrainerReview.tsx';
import { GameScreen } from './GameScreen.tsx';
import { Showing } from './showing.ts';
import { LuckChart, RankChart } from './victory/Charts.tsx';

const movedIn = ({ table, notices, events }: ReplayFrame<MonsterTrainer>) => ({ move: table.move, notices, events });

export function TrainerReplay(props: ReplayProps) {
  const frames = useMemo(() => openReplay(props.text, trainerRoom), []);
  const showing = useMemo(() => new Showing(), []);
  const { game, seats: players = {} } = frames.at(-1)?.table ?? {};
  const charts = game && (
    <>
      <LuckChart game={game} players={players} moves={frames} />
      <RankChart game={game} players={players} moves={frames} />
    </>
  );
  return (
    <ReplayPlayer
      {...props}
      frames={frames}
      playback={showing.playback}
      jump={({ table }, history) => showing.jump(table.game, table.seats, history.map(movedIn))}
      play={(frame) => showing.play(movedIn(frame), frame.table.game, frame.table.seats)}
      rules={monsterTrainer}
      charts={charts}
      review={(watching) => <TrainerReview frames={frames} watching={watching} />}
      screen={(controls) => <GameScreen showing={showing} hand={null} heading={controls} />}
    />
  );
}
