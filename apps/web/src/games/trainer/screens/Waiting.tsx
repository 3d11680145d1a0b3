import type { SeatId } from '@monster-trainer/engine/core';
import { battleOf, type Game, sideOf, waitingOn } from '@monster-trainer/engine/trainer';
import type { ComponentChildren } from 'preact';
import { Button } from '../../../ui/Button.tsx';
import { Emblem } from '../../../ui/Emblem.tsx';
import { wordDoing } from '../words/status.ts';
import type { PlayerSeat } from './player-seat.ts';
import type { Players } from './presenter.ts';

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

export const Waiting = ({ game, players, mySeat, tagsFor }: WaitingProps) => (
  <>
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
  </>
);
