// The move panel while no decision is owed: who is awaited, what can still be done, and what there is to watch.
import type { Battle, Side } from '@monster-trainer/engine/ichi';
import { Button } from '../../../ui/Button.tsx';
import { Emblem } from '../../../ui/Emblem.tsx';
import { Picks } from '../../../ui/fields.tsx';
import { named } from '../../../words/terms.ts';
import { Glyph } from '../../Glyph.tsx';
import { nameOf, type Sitting } from '../../sitting.ts';
import type { Watching } from '../../stage/staging.ts';
import { wordDoing } from '../../words/terms.ts';
import { type Desk, onAuto, playerViewOf } from '../desk.ts';
import { optionsOf } from '../legal.ts';
import { AfterTheCrown } from '../town/HostControls.tsx';
import { Errands } from './Month.tsx';
import { Offer } from './Offers.tsx';
import { AwaitingRescue } from './Stuck.tsx';

interface WaitingProps {
  desk: Desk;
  /** A battle's id, 'map', or null to follow the action. */
  watching: Watching;
  onWatch(watching: Watching): void;
}

function wordMatch(sitting: Sitting, { home, away }: Battle): string {
  const name = (side: Side) => named(side.seat ? nameOf(sitting, side.seat) : side.name || 'a wild legamon');
  return `${name(home)} v ${name(away)}`;
}

function WatchPicks({ desk: { sitting, shown }, watching, onWatch }: WaitingProps) {
  const battles = Object.values(shown.open.battles);
  if (sitting.own?.battle || (battles.length === 0 && watching === null)) return null;
  const picks = [
    { value: null, content: 'The action' },
    { value: 'map', content: 'The map' },
    ...battles.map((battle) => ({ value: battle.id, content: wordMatch(sitting, battle) })),
  ];
  return <Picks<Watching> label="Watch" picks={picks} value={watching} onPick={onWatch} />;
}

function Awaited({ desk: { sitting, shown } }: { desk: Desk }) {
  const { open } = shown;
  return (
    <ul class="waiting" aria-label="Still playing">
      {open.waiting.map((seat) => {
        const counter = sitting.players[seat]?.counter;
        const profile = open.trainers[seat];
        return (
          <li key={seat}>
            {counter && <Emblem counter={counter} />}
            <span>
              <b>
                <bdi>{nameOf(sitting, seat)}</bdi>
              </b>{' '}
              <span class="aside">{profile ? wordDoing(open, profile) : 'Making a character'}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Waiting(props: WaitingProps) {
  const { desk } = props;
  const { sitting } = desk;
  const playerView = playerViewOf(sitting);
  const plight = playerView?.trainer.plight;
  const auto = optionsOf(sitting.choices, 'autoBattle').find(
    ({ command, shut }) => !shut && command.on !== onAuto(sitting),
  );
  // Not while the final is still being played out on the board.
  const crowned = sitting.open.phase === 'crowned' && desk.shown.open.phase === 'crowned';
  return (
    <>
      {playerView?.trainer.done && sitting.open.phase === 'month' && !plight && <h2>Your month is done</h2>}
      {crowned && sitting.host && <AfterTheCrown sitting={sitting} give={sitting.order} />}
      {crowned && !sitting.host && <p>The host may end the campaign here, or carry on for another year.</p>}
      {sitting.open.phase === 'league' && !sitting.own?.battle && (
        <Button onClick={() => desk.show({ is: 'bracket' })}>
          <Glyph name="league" />
          See the bracket
        </Button>
      )}
      {playerView && (
        <div class="offers">
          {plight && <AwaitingRescue desk={desk} playerView={playerView} plight={plight} />}
          {auto && <Offer desk={desk} command={auto.command} />}
          <Errands desk={desk} />
        </div>
      )}
      <WatchPicks {...props} />
      <Awaited desk={desk} />
    </>
  );
}
