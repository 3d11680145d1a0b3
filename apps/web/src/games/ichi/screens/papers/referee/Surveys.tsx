// The hidden world: routes, ruins, gym teams, and who was here before.
import {
  type PublicView,
  type Route,
  type RuinSurvey,
  type Survey,
  type Wilds,
  yearOf,
} from '@monster-trainer/engine/ichi';
import { listOf } from '../../../../../ui/text.ts';
import { TypeTag } from '../../../art/TypeTag.tsx';
import { LAND_NAMES, placeName, speciesName, TAG_NAMES } from '../../../words/terms.ts';
import type { CampaignContext } from '../../context.ts';
import { DesignList } from '../Designs.tsx';
import { Answer } from '../Discoveries.tsx';
import { Facts, Fold, Lineup } from '../parts.tsx';

const dangersOf = ({ almanac }: PublicView, { hazards, species, remoteness }: Survey | RuinSurvey) => ({
  Hazards: listOf(hazards.map(({ title, tags }) => `${title} (${tags.map((tag) => TAG_NAMES[tag]).join(', ')})`)),
  Species: listOf(species.map((id) => speciesName(almanac, id))),
  Remoteness: String(remoteness),
});

function RouteCard({ open, route, survey, state }: { open: PublicView; route: Route; survey?: Survey; state: string }) {
  return (
    <li class="paper-card">
      <h4>{route.name}</h4>
      <p class="aside">
        {placeName(open, route.from)} to {placeName(open, route.to)} · {LAND_NAMES[route.land]} · {state}
      </p>
      {survey && (
        <Facts
          facts={{
            Days: String(survey.days),
            ...dangersOf(open, survey),
            Rare: survey.rare && speciesName(open.almanac, survey.rare),
            Landmark: `${survey.landmark.title}. ${survey.landmark.text}`,
          }}
        />
      )}
    </li>
  );
}

export function Surveys({ campaign, wilds }: { campaign: CampaignContext; wilds: Wilds }) {
  const { open } = campaign;
  const hidingPlace = (secret: number) =>
    Object.entries(wilds.ruins).find(([, ruin]) => ruin.secrets.includes(secret))?.[0];
  return (
    <div>
      <Fold title="Open routes">
        <ul class="paper-cards">
          {Object.entries(open.region.routes).map(([id, route]) => (
            <RouteCard
              key={id}
              open={open}
              route={route}
              survey={wilds.surveys[id]}
              state={route.charted === null ? 'uncharted' : 'charted'}
            />
          ))}
        </ul>
      </Fold>
      {wilds.unopened.length > 0 && (
        <Fold title="Routes yet to open">
          <ul class="paper-cards">
            {wilds.unopened.map(({ id, route }, index) => (
              <RouteCard
                key={id}
                open={open}
                route={route}
                survey={wilds.surveys[id]}
                state={`opens in Year ${yearOf(open.month) + index + 1}`}
              />
            ))}
          </ul>
        </Fold>
      )}
      <Fold title="Ruins">
        <ul class="paper-cards">
          {Object.entries(open.region.ruins).map(([place, { name, about, base }]) => {
            const survey = wilds.ruins[Number(place)];
            return (
              <li key={place} class="paper-card">
                <h4 dir="auto">{name}</h4>
                <p dir="auto">{about}</p>
                {survey && (
                  <Facts
                    facts={{ From: placeName(open, base), Depths: String(survey.depths), ...dangersOf(open, survey) }}
                  />
                )}
              </li>
            );
          })}
        </ul>
      </Fold>
      <Fold title="Gym teams">
        <ul class="paper-cards">
          {Object.entries(open.region.settlements).map(
            ([place, { name, gym }]) =>
              gym && (
                <li key={place} class="paper-card">
                  <h4>{name}</h4>
                  <p class="row">
                    {gym.leader} <TypeTag type={gym.type} />
                  </p>
                  <Lineup
                    almanac={open.almanac}
                    team={(wilds.gymTeams[Number(place)] ?? []).map((species) => ({ species }))}
                  />
                </li>
              ),
          )}
        </ul>
      </Fold>
      <Fold title="Who was here before">
        <Answer answer={wilds.answer} />
        <ul class="paper-cards">
          {wilds.secrets.map(({ title, text, clue }, index) => {
            const place = hidingPlace(index);
            return (
              <li key={index} class="paper-card">
                <h4 dir="auto">{title}</h4>
                <p dir="auto">{text}</p>
                <Facts facts={{ 'Lies in': place && placeName(open, Number(place)), Clue: clue }} />
              </li>
            );
          })}
        </ul>
        <Facts facts={{ Remnants: wilds.relics.join(' ') }} />
      </Fold>
      {wilds.waiting.length > 0 && (
        <Fold title="Approved designs, yet to appear">
          <DesignList campaign={campaign} designs={wilds.waiting} />
        </Fold>
      )}
    </div>
  );
}
