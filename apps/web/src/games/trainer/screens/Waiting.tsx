import type { SeatId } from '@monster-trainer/engine/core';
import { battleOf, type Game, sideOf, waitingOn } from '@monster-trainer/engine/trainer';
import type { ComponentChildren } from 'preact';
import { Button } from '../../../ui/Button.tsx';
import { Emblem } from '../../../ui/Emblem.tsx';
import { wordDoing } from '../words/status.ts';
import type { Hand } from './hand.ts';
import type { Players } from './showing.ts';

interface WaitingProps {
  game: Game;
  players: Players;
  hand: Hand | null;
  tagsFor(seat: SeatId): ComponentChildren;
}

function AutoBattle({ hand }: { hand: Hand }) {
  const battle = battleOf(hand.game, hand.seat);
  if (!battle || hand.held) return null;
  const { auto } = battle[sideOf(battle, hand.seat)];
  return (
    <Button icon="bot" onClick={() => hand.play({ type: 'autoBattle', on: !auto })}>
      {auto ? 'Take back the fight' : 'Auto-battle'}
    </Button>
  );
}

export const Waiting = ({ game, players, hand, tagsFor }: WaitingProps) => (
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
    {hand && <AutoBattle hand={hand} />}
  </>
);
