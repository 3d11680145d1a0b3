// The top of an IPRIC: the Champion between the runner-up and the beaten semi-finalists.
import { type Bracket, type Placing, placingsIn } from '@monster-trainer/engine/ichi';
import { trophySvg } from '../../../../art/trophy.ts';
import { Avatar } from '../../../../ui/Avatar.tsx';
import { Picture } from '../../../../ui/Picture.tsx';
import { capital } from '../../../../ui/text.ts';
import { Face } from '../../art/Face.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { wordPlace } from '../../words/league.ts';
import { type CampaignContext, nameThen } from '../context.ts';
import './podium.css';

function Laureate({ campaign, entrant }: { campaign: CampaignContext; entrant: Placing['entrant'] }) {
  const player = entrant.seat ? campaign.players[entrant.seat] : undefined;
  const [ace] = entrant.team.toSorted((one, other) => other.level - one.level);
  return (
    <span class="laureate">
      {ace && <LegamonPicture almanac={campaign.open.almanac} species={ace.species} />}
      <span class="byline">
        {player ? <Avatar seat={player} /> : <Face look={entrant.look} />}
        <bdi>{nameThen(campaign, entrant)}</bdi>
      </span>
    </span>
  );
}

export function Podium({ campaign, draw }: { campaign: CampaignContext; draw: Bracket }) {
  const placings = placingsIn(draw);
  return (
    <ol class="dais">
      {[1, 2, 3].map((step) => (
        <li key={step} class={`dais-${step}`}>
          {placings
            .filter(({ place }) => place === step)
            .map(({ entrant }, at) => (
              <Laureate key={at} campaign={campaign} entrant={entrant} />
            ))}
          <b class="dais-step">
            {step === 1 && <Picture class="dais-cup" svg={trophySvg()} />}
            {capital(wordPlace(step))}
          </b>
        </li>
      ))}
    </ol>
  );
}
