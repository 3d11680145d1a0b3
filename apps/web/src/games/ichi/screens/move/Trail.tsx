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

function wordProgress(expedition: ExpeditionView): string | null {
  const { goal, progress, length, returning } = expedition;
  if (goal.kind === 'ruin') return `Depth ${depthOf(expedition)}${length ? ` of ${length}` : ''}`;
  if (returning) return `${progress} to go back`;
  return length && goal.kind !== 'call' ? `${progress} of ${length} done` : null;
}

function wordShelter({ open, trainer }: PlayerView, expedition: ExpeditionView): string {
  const check = shelterCheck(open, trainer, expedition);
  if (!check) return expedition.scenery === 'ruin' ? 'The ruin is shelter enough.' : 'Your Tent is shelter.';
  const why = 'tent' in trainer.pack ? 'A storm tests even a Tent' : 'With no Tent, shelter takes a check';
  return `${why}. ${explainCheck(check)}.`;
}

function Day({ playerView: { trainer }, expedition }: { playerView: PlayerView; expedition: ExpeditionView }) {
  const progress = wordProgress(expedition);
  return (
    <p class="row facts">
      <span class="tag">Day {expedition.day}</span>
      {expedition.scenery !== 'ruin' && (
        <span class={`tag${expedition.weather === 'storm' ? ' bad' : ''}`}>
          <WeatherIcon weather={expedition.weather} />
          {WEATHER_NAMES[expedition.weather]}
        </span>
      )}
      {progress && <span class="tag">{progress}</span>}
      <span class="tag">{countOf(trainer.pack, 'kebble')} Kebble</span>
      {isDark(trainer, expedition) && <span class="tag bad">Dark</span>}
      {trainer.restless > 0 && <span class="tag bad">Tired</span>}
      {expedition.repel && <span class="tag good">Repel</span>}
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
  expedition: ExpeditionView;
  suggestion: Command | null;
}

export function Trail({ ui, playerView, expedition, suggestion }: TrailProps) {
  const { choices } = ui.campaign;
  const { leg } = expedition;
  const options = [
    ...DECISIONS.flatMap((type) => optionsOf(choices, type)),
    ...TOOLS.flatMap((type) => optionsOf(choices, type)).filter(({ shut }) => shut?.code !== 'needsThing'),
  ];
  return (
    <>
      <Day playerView={playerView} expedition={expedition} />
      {leg.at === 'meeting' && (
        <div class="scene-card">
          {leg.meeting.look !== null && <Face look={leg.meeting.look} />}
          <p class="tale">{leg.meeting.text}</p>
        </div>
      )}
      {leg.at === 'sighting' && <Sighting playerView={playerView} legamon={leg.legamon} />}
      {leg.at === 'camp' && (
        <p class="aside">
          {wordShelter(playerView, expedition)}{' '}
          {playerView.trainer.restless > 0
            ? 'Another night without rest fills an injury slot.'
            : 'A night without rest is −1 to tomorrow’s checks.'}
        </p>
      )}
      <Offers ui={ui} options={options} suggestion={suggestion} />
    </>
  );
}
