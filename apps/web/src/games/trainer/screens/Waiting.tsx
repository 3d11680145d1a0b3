import type { SeatId } from '@monster-trainer/engine/core';
import { battleOf, type Game, sideOf, waitingOn } from '@monster-trainer/engine/trainer';
import type { ComponentChildren } from 'preact';
import { Button } from '../../../ui/Button.tsx';
import { Emblem } from '../../../ui/Emblem.tsx';
import { MoveSign } from '../art/MoveSign.tsx';
import { wordDoing, wordDuelWait } from '../words/status.ts';
import { MOVE_NAMES } from '../words/terms.ts';
import { FreeActions } from './free/FreeActions.tsx';
import type { PlayerSeat } from './player-seat.ts';
import { nameIn, type Players } from './presenter.ts';

interface WaitingProps {
  game: Game;
  players: Players;
  mySeat: PlayerSeat | null;
  tagsFor(seat: SeatId): ComponentChildren;
}

function AutoBattle({ mySeat }: { mySeat: PlayerSeat }) {
  const battle = battleOf(mySeat.game, mySeat.seat);
  if (!battle || mySeat.held) return null;
  const { auto } = battle[sideOf(battle, mySeat.seat)];
  return (
    <Button icon="bot" onClick={() => mySeat.play({ type: 'autoBattle', on: !auto })}>
      {auto ? 'Take back the fight' : 'Auto-battle'}
    </Button>
  );
}

function DuelNote({ mySeat: { game, seat, sealed }, players }: { mySeat: PlayerSeat; players: Players }) {
  if (sealed)
    return (
      <p class="sealed">
        <MoveSign move={sealed.type} />
        <span>
          You chose <b>{MOVE_NAMES[sealed.type]}</b>
          {sealed.wild && ', going wild'}. It stays hidden until you have both chosen.
        </span>
      </p>
    );
  const note = wordDuelWait({ game, seat, nameOf: (other) => nameIn(players, other) });
  return note ? <p>{note}</p> : null;
}

export const Waiting = ({ game, players, mySeat, tagsFor }: WaitingProps) => (
  <>
    {mySeat && <DuelNote mySeat={mySeat} players={players} />}
    <ul class="waiting">
      {waitingOn(game).map((seat) => {
        const player = players[seat];
        return (
          player && (
            <li key={seat}>
              <Emblem counter={player.counter} />
              <span>
                <b>
                  <bdi>{player.name}</bdi>
                </b>{' '}
                is {wordDoing(game, seat)}
              </span>
              {tagsFor(seat)}
            </li>
          )
        );
      })}
    </ul>
    {mySeat && <AutoBattle mySeat={mySeat} />}
    {mySeat && <FreeActions mySeat={mySeat} />}
  </>
);
