import { Avatar } from '../../../../ui/Avatar.tsx';
import { count, named } from '../../../../ui/text.ts';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { placeName, wordMonth } from '../../words/terms.ts';
import { type CampaignContext, nameOf, nameThen } from '../context.ts';
import { Plate } from './Plate.tsx';

export function Cover({ campaign, title }: { campaign: CampaignContext; title: string }) {
  const { open, players, trainer } = campaign;
  const cast = Object.values(open.trainers).sort((one, other) => other.rank - one.rank);
  const figures = trainer?.team ?? cast.flatMap(({ team }) => team.slice(0, 1));
  return (
    <>
      <Plate almanac={open.almanac} scenery="plains" sky="dusk" figures={figures.map(({ species }) => species)} />
      <div class="story-title">
        <h1>{title}</h1>
        <p>{open.phase === 'over' ? 'The whole story' : `The story so far, to ${wordMonth(open.month)}`}</p>
        {open.champions.map((champion) => (
          <p key={champion.year}>
            <b>{named(nameThen(campaign, champion))}</b>, champion of year {champion.year}
          </p>
        ))}
      </div>
      <ul class="story-cast">
        {cast.map(({ seat, home, rank, badges, team }) => (
          <li key={seat}>
            {players[seat] && <Avatar seat={players[seat]} />}
            <p>
              <b>
                <bdi>{nameOf(campaign, seat)}</bdi>
              </b>
              <span>
                of {placeName(open, home)} · Rank {rank} · {count(badges.length, 'badge')}
              </span>
            </p>
            <div>
              {team.map(({ species }, at) => (
                <LegamonPicture key={at} almanac={open.almanac} species={species} />
              ))}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}
