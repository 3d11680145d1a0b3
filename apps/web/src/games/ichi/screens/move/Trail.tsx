// A day of an expedition: where it stands, what has turned up, and the ways to meet it.
import {
  type Command,
  countOf,
  depthOf,
  type ExpeditionView,
  entryOf,
  isDark,
  type Legamon,
  type PlayerView,
  shelterCheck,
} from '@monster-trainer/engine/ichi';
import { Face } from '../../art/Face.tsx';
import { WeatherIcon } from '../../art/WeatherIcon.tsx';
import { typesWhere } from '../../words/actions/index.ts';
import { explainCheck, WEATHER_NAMES } from '../../words/terms.ts';
import { optionsOf } from '../legal.ts';
import { Likeness, Types } from '../sheets/LegamonCard.tsx';
import { Injuries } from '../sheets/TrainerSheet.tsx';
import type { UiState } from '../ui-state.ts';
import { Offers } from './Offers.tsx';

const DECISIONS = typesWhere(({ trail }) => trail === 'decision');
const TOOLS = typesWhere(({ trail }) => trail === 'tool');

export function titleOf({ leg, goal }: ExpeditionView): string {
  if (leg.at === 'meeting') return leg.meeting.title;
  if (leg.at === 'sighting') return `A wild ${leg.legamon.name}`;
  if (leg.at === 'camp') return 'Make camp';
  return goal.kind === 'ruin' ? 'Deeper, or out?' : 'On, or back?';
}

function wordProgress(journey: ExpeditionView): string | null {
  const { goal, progress, length, returning } = journey;
  if (goal.kind === 'ruin') return `Depth ${depthOf(journey)}${length ? ` of ${length}` : ''}`;
  if (returning) return `${progress} to go back`;
  return length && goal.kind !== 'call' ? `${progress} of ${length} done` : null;
}

function wordShelter({ open, trainer }: PlayerView, journey: ExpeditionView): string {
  const check = shelterCheck(open, trainer, journey);
  if (!check) return journey.scenery === 'ruin' ? 'The ruin is shelter enough.' : 'Your Tent is shelter.';
  const why = 'tent' in trainer.pack ? 'A storm tests even a Tent' : 'With no Tent, shelter takes a check';
  return `${why}. ${explainCheck(check)}.`;
}

function Day({ playerView: { trainer }, journey }: { playerView: PlayerView; journey: ExpeditionView }) {
  const progress = wordProgress(journey);
  return (
    <p class="row facts">
      <span class="tag">Day {journey.day}</span>
      {journey.scenery !== 'ruin' && (
        <span class={`tag${journey.weather === 'storm' ? ' bad' : ''}`}>
          <WeatherIcon weather={journey.weather} />
          {WEATHER_NAMES[journey.weather]}
        </span>
      )}
      {progress && <span class="tag">{progress}</span>}
      <span class="tag">{countOf(trainer.pack, 'kebble')} Kebble</span>
      {isDark(trainer, journey) && <span class="tag bad">Dark</span>}
      {trainer.restless > 0 && <span class="tag bad">Tired</span>}
      {journey.repel && <span class="tag good">Repel</span>}
      {trainer.injuries + trainer.scars > 0 && <Injuries trainer={trainer} />}
    </p>
  );
}

function Sighting({ playerView: { open, trainer }, legamon }: { playerView: PlayerView; legamon: Legamon }) {
  return (
    <div class="scene-card">
      <Likeness almanac={open.almanac} legamon={legamon} />
      <div>
        <p class="row facts">
          <span class="tag">Level {legamon.level}</span>
          <Types almanac={open.almanac} species={legamon.species} />
          <span class="tag">Calm</span>
          {!trainer.legamonicon.includes(legamon.species) && <span class="tag gold">New</span>}
        </p>
        <p class="tale">{entryOf(open.almanac.species, legamon.species).about}</p>
      </div>
    </div>
  );
}

interface TrailProps {
  ui: UiState;
  playerView: PlayerView;
  journey: ExpeditionView;
  suggestion: Command | null;
}

export function Trail({ ui, playerView, journey, suggestion }: TrailProps) {
  const { choices } = ui.campaign;
  const { leg } = journey;
  const options = [
    ...DECISIONS.flatMap((type) => optionsOf(choices, type)),
    ...TOOLS.flatMap((type) => optionsOf(choices, type)).filter(({ shut }) => shut?.code !== 'needsThing'),
  ];
  return (
    <>
      <Day playerView={playerView} journey={journey} />
      {leg.at === 'meeting' && (
        <div class="scene-card">
          {leg.meeting.look !== null && <Face look={leg.meeting.look} />}
          <p class="tale">{leg.meeting.text}</p>
        </div>
      )}
      {leg.at === 'sighting' && <Sighting playerView={playerView} legamon={leg.legamon} />}
      {leg.at === 'camp' && (
        <p class="aside">
          {wordShelter(playerView, journey)}{' '}
          {playerView.trainer.restless > 0
            ? 'Another night without rest fills an injury slot.'
            : 'A night without rest is −1 to tomorrow’s checks.'}
        </p>
      )}
      <Offers ui={ui} options={options} suggestion={suggestion} />
    </>
  );
}
