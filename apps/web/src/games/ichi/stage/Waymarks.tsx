// The sign over the trail: where it leads, the day and its weather, and how far there is to go.
import type { Goal, PublicView } from '@monster-trainer/engine/ichi';
import { boxStyle, pointStyle, shifted } from '../../../stage/layout/box.ts';
import { playerAt } from '../../../stage/players.ts';
import { Avatar } from '../../../ui/Avatar.tsx';
import { WeatherIcon } from '../art/WeatherIcon.tsx';
import { placeName, speciesName, WEATHER_NAMES } from '../words/terms.ts';
import type { CampaignScene } from './scene.ts';
import type { Company, Trail } from './staging.ts';

function wordGoal(open: PublicView, goal: Goal): string {
  switch (goal.kind) {
    case 'travel':
      return `To ${placeName(open, goal.to)}`;
    case 'ruin':
      return placeName(open, goal.ruin);
    case 'track':
      return `Tracking ${speciesName(open.almanac, goal.species)}`;
    case 'rescue':
      return 'To the beacon';
    case 'call':
      if (goal.inTown) return 'At the edge of town';
      return open.calls[goal.call]?.kind === 'threat' ? 'A wild threat' : 'Answering a call';
  }
}

function wordCompany(open: PublicView, company: Company): string | null {
  if (company.is === 'legamon') return `${speciesName(open.almanac, company.species)}, level ${company.level}`;
  return 'title' in company ? company.title : null;
}

export function Waymarks({ scene, trail }: { scene: CampaignScene; trail: Trail }) {
  const { open, ground, players, view, tray } = scene;
  const { goal, day, weather, progress, length, returning, depth, company } = trail;
  const underground = trail.scenery === 'ruin';
  const player = playerAt(players, view.seat);
  // An unknown end is shown a little way ahead, with a question mark.
  const stops = Math.max(progress, length ?? progress + 2);
  const met = wordCompany(open, company);
  return (
    <>
      <div class="trail-room" style={boxStyle(ground.scenery)}>
        <section class="stage-plate trail-sign" aria-label="The trail">
          <div class="stage-plate-line">
            <bdi class="stage-name">{returning ? 'Heading back' : wordGoal(open, goal)}</bdi>
            <span class="trail-day">
              {underground ? `Depth ${depth}` : `Day ${Math.max(1, day)}`}
              {!underground && <WeatherIcon weather={weather} />}
              {underground ? trail.dark && ', dark' : WEATHER_NAMES[weather]}
            </span>
          </div>
          <div class="trail-way" role="img" aria-label={`${progress} of ${length ?? 'an unknown number of'} stages`}>
            {Array.from({ length: stops + 1 }, (_, stop) => (
              <i key={stop} data-passed={stop <= progress} data-unknown={length === null && stop > progress} />
            ))}
            <span class="trail-walker" style={{ left: `${(100 * progress) / Math.max(1, stops)}%` }}>
              {player && <Avatar seat={player} />}
            </span>
          </div>
        </section>
      </div>
      {met && !tray && (
        <bdi class="stage-outcome trail-met" style={pointStyle(shifted(ground.right, 0, ground.em * 1.5))}>
          {met}
        </bdi>
      )}
    </>
  );
}
