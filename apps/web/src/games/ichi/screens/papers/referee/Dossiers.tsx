// Every trainer's sheet and whereabouts, each with the way to set it right.

import {
  activeOf,
  battleOf,
  countOf,
  INJURY_SLOTS,
  type Inventory,
  ITEMS,
  type Legamon,
  maxHp,
  type PublicView,
  partyOf,
  poolOf,
  type RefereeView,
  STATS,
  sideFor,
  type Trainer,
  thingsIn,
} from '@monster-trainer/engine/ichi';
import { ThreadButton } from '../../../../../table/writing/ThreadButton.tsx';
import { listOf, named } from '../../../../../ui/text.ts';
import { LegamonPicture } from '../../../art/LegamonPicture.tsx';
import { STUCK_CAUSES } from '../../../words/events/expedition.ts';
import {
  moveName,
  placeName,
  routeName,
  STAT_NAMES,
  STATUS_NAMES,
  speciesName,
  WEATHER_NAMES,
  wordDoing,
  wordMoney,
  wordThings,
} from '../../../words/terms.ts';
import { type CampaignContext, nameOf } from '../../context.ts';
import { Blank, Facts, Fold, TrainerName } from '../parts.tsx';
import { SetRight } from './SetRight.tsx';

function LegamonCard({ open: { almanac }, legamon }: { open: PublicView; legamon: Legamon }) {
  const { name, species, level, xp, bond, hp, moves, held, statuses, struggling } = legamon;
  return (
    <li class="paper-card">
      <h4 class="byline">
        <LegamonPicture almanac={almanac} species={species} class="dossier-picture" />
        <bdi>{name}</bdi>
      </h4>
      <Facts
        facts={{
          [`Level ${level}`]: `${speciesName(almanac, species)}, ${xp} XP, Bond ${bond}`,
          Health: listOf([
            `${hp} of ${maxHp(legamon)} hp`,
            ...statuses.map((status) => STATUS_NAMES[status]),
            ...(struggling ? ['Struggling'] : []),
          ]),
          Dice: STATS.map((stat) => `${poolOf(legamon, stat)} ${STAT_NAMES[stat]}`).join(', '),
          Moves: listOf(moves.map((id) => moveName(almanac, id))),
          Holds: held && ITEMS[held].name,
        }}
      />
    </li>
  );
}

function wordExpedition({ expedition }: Trainer): string | null {
  if (!expedition) return null;
  const { day, progress, hidden, returning, weather, leg } = expedition;
  const facing =
    leg.at === 'meeting' ? `, facing ${named(leg.meeting.title)}` : leg.at === 'camp' ? ', making camp' : '';
  return `Day ${day} (${WEATHER_NAMES[weather].toLowerCase()}), ${progress} of ${hidden.length} along${returning ? ', on the way back' : ''}${facing}`;
}

function Dossier({
  campaign,
  referee,
  trainer,
}: {
  campaign: CampaignContext;
  referee: RefereeView;
  trainer: Trainer;
}) {
  const { open } = campaign;
  const { seat, injuries, scars, knows, took, plight } = trainer;
  const profile = open.trainers[seat];
  const party = partyOf(referee, seat);
  const battle = battleOf(referee.battles, seat);
  const [ours, foe] =
    battle?.away.seat === seat ? [battle.away, battle.home] : [battle && sideFor(battle, seat), battle?.away];
  const things = (held: Inventory) =>
    listOf(thingsIn(held).map((thing) => wordThings(open.almanac, thing, countOf(held, thing))));
  const brief = ({ name, level }: Legamon) => `${named(name)} (level ${level})`;
  const title = (
    <span class="dossier-title">
      <TrainerName campaign={campaign} seat={seat} />
      <span class="aside">{profile && wordDoing(open, profile)}</span>
    </span>
  );
  return (
    <Fold title={title}>
      <Facts
        facts={{
          Journey: wordExpedition(trainer),
          Party: party && listOf(party.members.map((member) => nameOf(campaign, member))),
          Battle: battle && foe && `Round ${battle.round}, against ${brief(activeOf(foe))} on ${activeOf(foe).hp} hp`,
          Stuck: plight && STUCK_CAUSES[plight.cause],
          'This month': `Major action ${took.major ? 'taken' : 'free'}, minor ${took.minor ? 'taken' : 'free'}`,
          Standing: `Rank ${trainer.rank}, with ${wordMoney(trainer.money)}`,
          Badges: listOf(trainer.badges.map((place) => placeName(open, place))),
          Knack: open.almanac.knacks[trainer.knack]?.name,
          Injuries: `${injuries + scars} of ${INJURY_SLOTS}${scars > 0 ? `, ${scars} for good` : ''}`,
          Pack: things(trainer.pack) || 'Empty',
          Storage: things(trainer.stored),
          Boarded: listOf(trainer.boarded.map(brief)),
          Missing: listOf(trainer.parted.map(({ legamon, route }) => `${brief(legamon)} on ${routeName(open, route)}`)),
          Routes: listOf(Object.keys(knows.routes).map((id) => routeName(open, id))),
          Secrets: listOf(Object.values(knows.secrets).map((secret) => named(secret.title))),
        }}
      />
      <ul class="paper-cards">
        {(ours?.team ?? trainer.team).map((legamon) => (
          <LegamonCard key={legamon.id} open={open} legamon={legamon} />
        ))}
      </ul>
      <ThreadButton seat={seat} kind="letter" />
      <SetRight campaign={campaign} referee={referee} trainer={trainer} />
    </Fold>
  );
}

export function Dossiers({ campaign, referee }: { campaign: CampaignContext; referee: RefereeView }) {
  const trainers = Object.values(referee.trainers);
  if (trainers.length === 0) return <Blank>Nobody has made a trainer yet.</Blank>;
  return (
    <div>
      {trainers.map((trainer) => (
        <Dossier key={trainer.seat} campaign={campaign} referee={referee} trainer={trainer} />
      ))}
    </div>
  );
}
