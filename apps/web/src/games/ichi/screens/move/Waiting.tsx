// The move panel while no decision is owed: who is awaited, what can still be done, and what there is to watch.

import type { Battle, Side } from '@monster-trainer/engine/ichi';
import { Button } from '../../../../ui/Button.tsx';
import { wordDay } from '../../../../ui/dates.ts';
import { Emblem } from '../../../../ui/Emblem.tsx';
import { Picks } from '../../../../ui/fields.tsx';
import { named } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import type { WatchTarget } from '../../stage/staging.ts';
import { wordDoing } from '../../words/terms.ts';
import { type CampaignContext, nameOf, playerViewOf } from '../context.ts';
import { optionsOf } from '../legal.ts';
import { StoryStrip } from '../story/StoryStrip.tsx';
import { AfterTheCrown } from '../town/HostControls.tsx';
import { onAuto, type UiState } from '../ui-state.ts';
import { SealedChoice } from './battle/BotOrders.tsx';
import { Errands } from './Month.tsx';
import { Offer } from './Offers.tsx';
import { AwaitingRescue } from './Stuck.tsx';

interface WaitingProps {
  ui: UiState;
  /** A battle's id, 'map', or null to follow the action. */
  watching: WatchTarget;
  onWatch(watching: WatchTarget): void;
}

function wordMatch(campaign: CampaignContext, { home, away }: Battle): string {
  const name = (side: Side) => named(side.seat ? nameOf(campaign, side.seat) : side.name || 'a wild legamon');
  return `${name(home)} v ${name(away)}`;
}

function WatchPicks({ ui: { campaign, shown }, watching, onWatch }: WaitingProps) {
  const battles = Object.values(shown.open.battles);
  if (campaign.own?.battle || (battles.length === 0 && watching === null)) return null;
  const picks = [
    { value: null, content: 'The action' },
    { value: 'map', content: 'The map' },
    ...battles.map((battle) => ({ value: battle.id, content: wordMatch(campaign, battle) })),
  ];
  return <Picks<WatchTarget> label="Watch" picks={picks} value={watching} onPick={onWatch} />;
}

function Awaited({ ui: { campaign, shown } }: { ui: UiState }) {
  const { open } = shown;
  return (
    <ul class="waiting" aria-label="Still playing">
      {open.waiting.map((seat) => {
        const counter = campaign.players[seat]?.counter;
        const profile = open.trainers[seat];
        const until = campaign.players[seat]?.awayUntil;
        const doing = profile ? wordDoing(open, profile) : 'Making a character';
        return (
          <li key={seat}>
            {counter && <Emblem counter={counter} />}
            <span>
              <b>
                <bdi>{nameOf(campaign, seat)}</bdi>
              </b>{' '}
              <span class="aside">{until ? `Away until ${wordDay(until)}` : doing}</span>
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Waiting(props: WaitingProps) {
  const { ui } = props;
  const { campaign } = ui;
  const playerView = playerViewOf(campaign);
  const plight = playerView?.trainer.plight;
  const auto = optionsOf(campaign.choices, 'autoBattle').find(
    ({ command, shut }) => !shut && command.on !== onAuto(campaign),
  );
  // Not while the final is still being played out on the board.
  const crowned = campaign.open.phase === 'crowned' && ui.shown.open.phase === 'crowned';
  return (
    <>
      {playerView?.trainer.done && campaign.open.phase === 'month' && !plight && <h2>Your month is done</h2>}
      {crowned && campaign.host && <AfterTheCrown campaign={campaign} give={campaign.order} />}
      {crowned && !campaign.host && <p>The host may end the campaign here, or carry on for another year.</p>}
      {campaign.open.phase === 'league' && !campaign.own?.battle && (
        <Button onClick={() => ui.show({ is: 'bracket' })}>
          <Glyph name="league" />
          See the bracket
        </Button>
      )}
      {playerView && (
        <div class="offers">
          {plight && <AwaitingRescue ui={ui} playerView={playerView} plight={plight} />}
          <SealedChoice campaign={campaign} />
          {auto && <Offer ui={ui} command={auto.command} />}
          {campaign.open.phase === 'month' && <StoryStrip ui={ui} />}
          <Errands ui={ui} />
        </div>
      )}
      <WatchPicks {...props} />
      <Awaited ui={ui} />
    </>
  );
}
