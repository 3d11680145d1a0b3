import { type MonsterTrainer, monsterTrainer } from '@monster-trainer/engine/trainer';
import { type ReplayFrame, trainerRoom } from '@monster-trainer/protocol';
import { useMemo } from 'preact/hooks';
import { useArrivingReplay } from '../../../table/replay/arrival.ts';
import { ReplayPlayer } from '../../../table/replay/ReplayPlayer.tsx';
import type { ReplayProps } from '../../../table/replay/source.ts';
import { TrainerReview } from '../review/TrainerReview.tsx';
import { GameScreen } from './GameScreen.tsx';
import { GamePresenter } from './presenter.ts';
import { LuckChart, RankChart } from './victory/Charts.tsx';

const movedIn = ({ table, notices, events }: ReplayFrame<MonsterTrainer>) => ({ move: table.move, notices, events });

export function TrainerReplay(props: ReplayProps) {
  const replay = useArrivingReplay(props, trainerRoom);
  const { frames } = replay;
  const presenter = useMemo(() => new GamePresenter(), []);
  const { game, seats: players = {} } = frames.at(-1)?.table ?? {};
  const charts = game && (
    <>
      <LuckChart game={game} players={players} moves={frames} />
      <RankChart game={game} players={players} moves={frames} />
    </>
  );
  return (
    <ReplayPlayer
      replay={replay}
      playback={presenter.playback}
      jump={({ table }, history) => {
        presenter.playback.formerRules.value = table.formerRules === true;
        presenter.jump(table.game, table.seats, history.map(movedIn));
      }}
      play={(frame) => {
        presenter.playback.formerRules.value = frame.table.formerRules === true;
        presenter.play(movedIn(frame), frame.table.game, frame.table.seats);
      }}
      rules={monsterTrainer}
      charts={charts}
      review={(watching) => <TrainerReview frames={frames} watching={watching} />}
      screen={(controls) => <GameScreen presenter={presenter} mySeat={null} heading={controls} />}
    />
  );
}
