// Above a turn's choices: the Active Monster, and the free actions that are worth a look first.
import { type Monster, trainerOf } from '@monster-trainer/engine/trainer';
import { Picks } from '../../../../ui/fields.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { FreeActions } from '../free/FreeActions.tsx';
import type { PlayerSeat } from '../player-seat.ts';
import { Fame, StatLine, Traits } from '../sheets/Traits.tsx';
import type { Decision } from './decision.ts';

const pickOf = (monster: Monster) => ({
  value: monster.id,
  content: (
    <>
      <Portrait lazy monster={monster} />
      <span class="active-pick">
        <bdi>{monster.name}</bdi>
        <span>
          <Icon name={monster.type} />
          {monster.health}/{monster.stats.health}
          <Fame monster={monster} brief />
        </span>
      </span>
    </>
  ),
});

export function TeamBar({ mySeat, decision }: { mySeat: PlayerSeat; decision: Decision }) {
  const { game, seat } = mySeat;
  const { able, active, setActive } = decision;
  const turn = game.turns[seat];
  if (!turn || turn.step === 'ranch') return null;
  const monster = trainerOf(game, seat).team.find(({ id }) => id === (active ?? turn.active));
  const summary = monster && (
    <p class="active-summary">
      <bdi>{monster.name}</bdi>
      <Traits monster={monster} />
      <StatLine monster={monster} />
    </p>
  );
  const choosing = able.length > 1;
  return (
    <>
      <div class="team-bar" data-crowded={able.length > 2}>
        {choosing ? (
          <Picks hideLabel label="Active Monster" picks={able.map(pickOf)} value={active ?? ''} onPick={setActive} />
        ) : (
          <div class="sole-active">
            {monster && <Portrait lazy monster={monster} />}
            {summary ?? <p>Every Monster of yours has fainted.</p>}
          </div>
        )}
        <FreeActions mySeat={mySeat} brief />
      </div>
      {choosing && summary}
    </>
  );
}
