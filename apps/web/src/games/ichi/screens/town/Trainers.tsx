// The other trainers: where they are, their teams, and the way to a gift, a trade or a duel.

import type { SeatId } from '@monster-trainer/engine/core';
import { type Almanac, type Companion, entryOf } from '@monster-trainer/engine/ichi';
import { ThreadButton } from '../../../../table/writing/ThreadButton.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Emblem } from '../../../../ui/Emblem.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { count } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { wordRefusal } from '../../words/refusals.ts';
import { wordDoing } from '../../words/terms.ts';
import { nameOf } from '../context.ts';
import { Deed } from '../Deed.tsx';
import { optionsOf } from '../legal.ts';
import { Likeness } from '../sheets/LegamonCard.tsx';
import type { UiState } from '../ui-state.ts';
import { Proposals } from './Proposals.tsx';

const Companions = ({ almanac, team }: { almanac: Almanac; team: Companion[] }) => (
  <ul class="menagerie">
    {team.map((legamon) => (
      <li key={legamon.id}>
        <Likeness almanac={almanac} legamon={legamon} />
        <bdi>{legamon.name}</bdi>
        <small>
          Level {legamon.level} {entryOf(almanac.species, legamon.species).types.join('/')}
        </small>
      </li>
    ))}
  </ul>
);

function Dealings({ ui, to }: { ui: UiState; to: SeatId }) {
  const { campaign } = ui;
  const name = nameOf(campaign, to);
  const trade = optionsOf(campaign.choices, 'proposeTrade').find(({ command }) => command.to === to);
  const duels = optionsOf(campaign.choices, 'proposeDuel').filter(({ command }) => command.to === to);
  const reasons = new Set(
    [trade, ...duels]
      .flatMap((option) => (option?.shut ? [option.shut] : []))
      .map((shut) => wordRefusal(shut, campaign.open.almanac)),
  );
  return (
    <>
      <div class="deeds">
        {trade && !trade.shut && (
          <Button label={`Give or trade with ${name}`} onClick={() => ui.show({ is: 'trade', to })}>
            <Glyph name="trade" />
            Give or trade
          </Button>
        )}
        {duels.map(({ command, shut }) => {
          const text = command.auto ? 'Duel by bot' : 'Duel';
          return (
            !shut && (
              <Deed key={text} campaign={campaign} command={command} label={`${text} with ${name}`}>
                <Icon name={command.auto ? 'bot' : 'duel'} />
                {text}
              </Deed>
            )
          );
        })}
      </div>
      {reasons.size > 0 && <p class="aside">{[...reasons].join(' ')}</p>}
    </>
  );
}

export function Trainers({ ui }: { ui: UiState }) {
  const { campaign } = ui;
  const { open } = ui.shown;
  const others = open.seats.filter((seat) => seat !== campaign.seat);
  return (
    <Dialog title="Trainers" onClose={() => ui.show(null)}>
      <Proposals campaign={campaign} />
      {others.map((seat) => {
        const profile = open.trainers[seat];
        const player = campaign.players[seat];
        const name = nameOf({ open, players: campaign.players }, seat);
        return (
          <section key={seat} class="neighbour" aria-label={name}>
            <header class="row">
              {player && <Emblem counter={player.counter} />}
              <h3>
                <bdi>{name}</bdi>
              </h3>
              {profile && <span class="tag gold">Rank {profile.rank}</span>}
              {profile && profile.badges.length > 0 && <span class="tag">{count(profile.badges.length, 'badge')}</span>}
              {profile?.done && <span class="tag good">Done</span>}
            </header>
            <p class="aside">
              {player && player.name !== name && (
                <>
                  Played by <bdi>{player.name}</bdi>.{' '}
                </>
              )}
              {profile ? wordDoing(open, profile) : 'Making a character'}.
            </p>
            {profile && <Companions almanac={open.almanac} team={profile.team} />}
            <Dealings ui={ui} to={seat} />
            <ThreadButton seat={seat} kind="letter" />
          </section>
        );
      })}
      <p class="aside">
        {others.length === 0
          ? 'Nobody else is on the plains yet. Friends can join in any month.'
          : 'Trainers in one settlement may trade and duel. The loser of a duel pays half their money. In a duel by bot, a bot plays your side, so that nobody waits for you.'}
      </p>
    </Dialog>
  );
}
