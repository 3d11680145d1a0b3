// Monster Trainer's parts of the play screen.
import type { SeatId } from '@monster-trainer/engine/core';
import { battleOf, type Command } from '@monster-trainer/engine/trainer';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { PlayScreen, type PlaySlots } from '../../../table/play/PlayScreen.tsx';
import type { Panel } from '../../../table/play/Tabs.tsx';
import { DialogReminder } from '../../../ui/Dialog.tsx';
import { useTitle } from '../../../ui/Page.tsx';
import { Board } from '../stage/Board.tsx';
import { wordRound, wordWaiting } from '../words/status.ts';
import { useDesign } from './builder/use-design.ts';
import { FreeDialogs } from './free/FreeActions.tsx';
import { Log } from './Log.tsx';
import { useDecision } from './move/decision.ts';
import { YourMove } from './move/YourMove.tsx';
import { Purse } from './Purse.tsx';
import { owesDecision, type PlayerSeat } from './player-seat.ts';
import { type GamePresenter, nameIn } from './presenter.ts';
import { RankTrack } from './RankTrack.tsx';
import { Sheets } from './sheets/Sheets.tsx';
import { RulebookButton } from './Term.tsx';
import { Waiting } from './Waiting.tsx';

interface GameScreenProps extends PlaySlots {
  presenter: GamePresenter;
  /** Null for anyone who only watches. */
  mySeat: PlayerSeat | null;
  /** A move to suggest in place of the bot's. */
  advice?: Command;
  tagsFor?(seat: SeatId): ComponentChildren;
}

export function GameScreen({ presenter, mySeat, advice, tagsFor = () => null, ...around }: GameScreenProps) {
  const { playback } = presenter;
  const [panel, setPanel] = useState<Panel>('play');
  const game = playback.shown.value;
  const players = presenter.players.value;
  const owed = mySeat && owesDecision(mySeat) ? mySeat : null;
  const designing = useDesign(mySeat);
  const decision = useDecision(owed, players, designing, advice);
  const myTurn = owed !== null;
  useTitle(myTurn ? '● Your turn' : game ? wordRound(game) : undefined);
  if (!game) return null;

  // The glow of the cards in reach would give away a Travel roll that is still tumbling.
  const picking = owed && game.turns[owed.seat]?.step === owed.game.turns[owed.seat]?.step ? decision : null;
  const trainer = mySeat && game.trainers[mySeat.seat];
  const recap = trainer && {
    purse: <Purse coins={trainer.coins} lastMove={mySeat.lastMove} />,
    lines: presenter.own.value.map(({ id, text, move, kind }) => ({
      id,
      text,
      fresh: move >= mySeat.lastMove,
      weighty: kind !== 'aside',
    })),
  };
  const nameOf = (seat: SeatId) => nameIn(players, seat);
  // The layout keeps its shape until the stage has shown the last blow.
  const battle = mySeat && (battleOf(mySeat.game, mySeat.seat) ?? battleOf(game, mySeat.seat));
  const reminder = owed && (owed.timer ? tagsFor(owed.seat) : <span class="tag gold">Your turn</span>);
  const screen = (
    <PlayScreen
      class={`trainer${battle ? ' fighting' : ''}${battle?.kind === 'duel' ? ' duelling' : ''}`}
      around={around}
      when={wordRound(game)}
      status={myTurn ? 'Your turn' : wordWaiting(game, nameOf)}
      deciding={myTurn}
      turn={owed?.game.round}
      tabs={[
        { panel: 'play', icon: 'dice', text: 'Play', flagged: myTurn },
        { panel: 'sheets', icon: 'people', text: 'Trainers' },
      ]}
      panel={panel}
      onPanel={setPanel}
      rulebook={<RulebookButton rulings={game.rulings} />}
      track={<RankTrack game={game} players={players} me={mySeat?.seat} />}
      board={
        <Board
          playback={playback}
          players={players}
          targets={picking?.targets ?? []}
          marked={picking?.marked ?? null}
          onPick={(place) => picking?.pick(place)}
        />
      }
      recap={recap}
      move={
        owed && decision ? (
          <YourMove mySeat={owed} decision={decision} tags={tagsFor(owed.seat)} />
        ) : (
          !around.paused && <Waiting game={game} players={players} mySeat={mySeat} tagsFor={tagsFor} />
        )
      }
      log={<Log presenter={presenter} />}
      sheets={<Sheets game={game} players={players} mySeat={mySeat} tagsFor={tagsFor} />}
    >
      {mySeat && <FreeDialogs mySeat={mySeat} deciding={{ game: mySeat.game, seat: mySeat.seat, nameOf }} />}
    </PlayScreen>
  );
  return <DialogReminder value={reminder}>{screen}</DialogReminder>;
}
