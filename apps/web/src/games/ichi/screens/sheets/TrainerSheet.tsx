// The player's own trainer: purse, Rank, injuries, pack and team.

import { entryOf, INJURY_SLOTS, type OwnTrainer, QUALIFYING_RANK } from '@monster-trainer/engine/ichi';
import { FaceButton } from '../../../../table/face/FaceButton.tsx';
import { Avatar } from '../../../../ui/Avatar.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { count } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { TAG_NAMES, wordMoney } from '../../words/terms.ts';
import { nameOf } from '../context.ts';
import { BotOrders } from '../move/battle/BotOrders.tsx';
import { RoutineForm } from '../move/RoutineForm.tsx';
import { TermsOnTheSheet } from '../party/Party.tsx';
import type { UiState } from '../ui-state.ts';
import { LegamonCard } from './LegamonCard.tsx';
import { Pack } from './Pack.tsx';
import { Progress } from './Vitals.tsx';
import './sheets.css';

export function Injuries({ trainer: { injuries, scars } }: { trainer: OwnTrainer }) {
  const words = `${injuries + scars} of ${INJURY_SLOTS} injury slots filled${scars > 0 ? `, ${scars} for good` : ''}`;
  return (
    <span class="injuries" role="img" aria-label={words} title={words}>
      {Array.from({ length: INJURY_SLOTS }, (_, slot) => (
        <i key={slot} class={slot < scars ? 'scarred' : slot < scars + injuries ? 'filled' : ''}>
          <Glyph name={slot < scars ? 'scar' : 'injury'} />
        </i>
      ))}
    </span>
  );
}

export const Purse = ({ money }: { money: number }) => (
  <b class="money">
    <Icon name="coins" />
    {wordMoney(money)}
  </b>
);

export function TrainerSheet({ ui, trainer }: { ui: UiState; trainer: OwnTrainer }) {
  const { open } = ui.shown;
  const { players } = ui.campaign;
  const player = players[trainer.seat];
  const knack = entryOf(open.almanac.knacks, trainer.knack);
  return (
    <section class="paper sheets trainer-sheet" aria-label="Your trainer">
      <header>
        {player &&
          (ui.campaign.trainer ? <FaceButton name={player.name} counter={player.counter} /> : <Avatar seat={player} />)}
        <h2>
          <bdi>{nameOf({ open, players }, trainer.seat)}</bdi>
        </h2>
        <Purse money={trainer.money} />
      </header>
      <div class="trainer-standing">
        <Progress name="Rank" value={trainer.rank} most={QUALIFYING_RANK} />
        <Injuries trainer={trainer} />
      </div>
      <p class="row">
        <span class="tag">
          {knack.name}: +2 {TAG_NAMES[knack.tag]}
        </span>
        {trainer.badges.length > 0 && (
          <span class="tag gold">
            <Glyph name="gymBadge" />
            {count(trainer.badges.length, 'badge')}
          </span>
        )}
        {trainer.restless > 0 && <span class="tag bad">Tired: −1 to checks</span>}
      </p>
      <Pack almanac={open.almanac} pack={trainer.pack} onOpen={(thing) => ui.show({ is: 'thing', thing })} />
      <ul class="legamon-cards" aria-label="Team">
        {trainer.team.map((legamon) => (
          <li key={legamon.id}>
            <LegamonCard
              almanac={open.almanac}
              legamon={legamon}
              onOpen={() => ui.show({ is: 'legamon', id: legamon.id })}
            />
          </li>
        ))}
      </ul>
      <RoutineForm campaign={ui.campaign} routine={ui.campaign.trainer?.routine ?? trainer.routine} />
      <BotOrders campaign={ui.campaign} />
      <TermsOnTheSheet ui={ui} />
    </section>
  );
}
