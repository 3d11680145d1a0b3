// The champion's celebration, and how everyone finished.
import { useEffect, useRef } from 'preact/hooks';
import { trophySvg } from '../../../../art/trophy.ts';
import { useFanfare } from '../../../../stage/music/use-music.ts';
import { ShareButton } from '../../../../table/share/ShareButton.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { count, named } from '../../../../ui/text.ts';
import { placeName, wordMonth } from '../../words/terms.ts';
import { type CampaignContext, nameThen } from '../context.ts';
import { Legacy } from '../story/Verdicts.tsx';
import { Podium } from './Podium.tsx';
import { Lineup } from './parts.tsx';
import { Standings } from './Standings.tsx';
import './finale.css';

export function Finale({ campaign }: { campaign: CampaignContext }) {
  const { open } = campaign;
  const champion = open.champions.findLast(({ seat }) => seat !== null);
  const present = champion?.seat ? open.trainers[champion.seat] : undefined;
  // The champion may since have been lost, and the seat be playing another.
  const profile = present?.name === champion?.name ? present : undefined;
  const draw = open.bracket?.year === champion?.year ? open.bracket : null;
  const heading = useRef<HTMLHeadingElement>(null);
  useFanfare(champion !== undefined);
  useEffect(() => {
    heading.current?.focus();
  }, []);
  return (
    <div class="papers">
      <section class="proclamation">
        <p class="proclamation-over">{champion ? `Champion of IPRIC, Year ${champion.year}` : wordMonth(open.month)}</p>
        {champion && !draw && <Picture class="proclamation-cup" svg={trophySvg()} />}
        <h3 ref={heading} tabIndex={-1}>
          {champion?.seat ? named(nameThen(campaign, champion)) : 'The trail ends here'}
        </h3>
        {draw && <Podium campaign={campaign} draw={draw} />}
        <p>
          {profile
            ? `Of ${placeName(open, profile.home)}, with ${count(profile.badges.length, 'badge')} and Rank ${profile.rank}. The best there ever was, until somebody proves otherwise.`
            : !champion && 'No trainer of ours took the cup, but the plains are better mapped than they were.'}
        </p>
        {profile && <Lineup almanac={open.almanac} team={profile.team} />}
      </section>
      <ShareButton card={async () => (await import('../share-cards.ts')).leagueCard(campaign, draw)}>
        Share the result
      </ShareButton>
      <Standings campaign={campaign} />
      <Legacy campaign={campaign} />
    </div>
  );
}
