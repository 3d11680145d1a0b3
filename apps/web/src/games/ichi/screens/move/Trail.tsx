// A day of an expedition: where it stands, what has turned up, and the ways to meet it.

import {
  type Command,
  countOf,
  depthOf,
  type ExpeditionView,
  entryOf,
  type Halt,
  haltsAtCamp,
  haltsInMorning,
  hasGear,
  ITEMS,
  isDark,
  isItem,
  type Legamon,
  leadOf,
  maxHp,
  type PlayerView,
  shelterCheck,
} from '@monster-trainer/engine/ichi';
import { named, percent } from '../../../../ui/text.ts';
import { WeatherIcon } from '../../art/WeatherIcon.tsx';
import { typesWhere } from '../../words/actions/index.ts';
import { explainCheck, WEATHER_NAMES } from '../../words/terms.ts';
import { callOf } from '../context.ts';
import { type Option, optionsOf } from '../legal.ts';
import { TryButton } from '../own-plan/TryButton.tsx';
import { Likeness, Types } from '../sheets/LegamonCard.tsx';
import { Injuries } from '../sheets/TrainerSheet.tsx';
import type { UiState } from '../ui-state.ts';
import { TraitNote } from './battle/MoveList.tsx';
import { Meeting } from './Meeting.tsx';
import { Offers } from './Offers.tsx';
import { RoutineForm } from './RoutineForm.tsx';
import './trail.css';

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
  if (!check)
    return expedition.scenery === 'ruin'
      ? 'The ruin is shelter enough.'
      : `${'tent' in trainer.pack ? 'Your' : 'A friend’s'} Tent is shelter.`;
  const why = hasGear(trainer, expedition, 'tent')
    ? 'A storm tests even a Tent'
    : 'With no Tent, shelter takes a check';
  return `${why}. ${explainCheck(check)}.`;
}

const HALTS: Record<Halt, string> = {
  lastKebble: 'This is your last Kebble, with more nights ahead.',
  hungry: 'You have Kebble, and foraging may fail again.',
  injuries: 'One more injury would leave you Stuck and Helpless.',
  hurt: 'Your legamon are badly hurt. If they all faint, you are stuck.',
  sleepless: 'You got no rest, and another such night will injure you.',
  dark: 'It is dark below, and you have no Flashlight: −1 to checks, and more traps.',
};

/** The day has stopped for a reason, which comes with whatever could be done about it. */
function Stakes({ ui, playerView: { open, trainer }, expedition }: Omit<TrailProps, 'suggestion'>) {
  const halts =
    expedition.leg.at === 'camp' ? haltsAtCamp(trainer, expedition) : haltsInMorning(open, trainer, expedition);
  if (halts.length === 0) return null;
  const lead = leadOf(trainer.team);
  const fittest = trainer.team.reduce((best, each) => (each.hp > best.hp ? each : best), lead);
  const remedies: Option[] = halts.includes('hurt')
    ? [
        ...optionsOf(ui.campaign.choices, 'useItem').filter(
          ({ command }) =>
            command.legamon === lead.id && isItem(command.item) && ITEMS[command.item].shelf === 'healing',
        ),
        ...optionsOf(ui.campaign.choices, 'lead').filter(
          ({ command }) => command.legamon === fittest.id && fittest !== lead,
        ),
      ]
    : [];
  return (
    <>
      <p class="warning">
        {halts.map((halt) => HALTS[halt]).join(' ')}
        {halts.includes('hurt') && ` ${named(lead.name)} leads, with ${lead.hp} of ${maxHp(lead)} hp.`}
      </p>
      <Offers ui={ui} options={remedies.filter(({ shut }) => !shut)} />
    </>
  );
}

function Day({
  playerView: { open, own, trainer },
  expedition,
}: {
  playerView: PlayerView;
  expedition: ExpeditionView;
}) {
  const { goal, threat, day, length } = expedition;
  const progress = wordProgress(expedition);
  const isPlea = goal.kind === 'call' && callOf({ open, own }, goal.call)?.kind === 'homesteader';
  return (
    <p class="row facts">
      <span class="tag">
        Day {day}
        {(threat || isPlea) && ` of ${threat ? length : open.rulings.pleaTries}`}
      </span>
      {expedition.scenery !== 'ruin' && (
        <span class={`tag${expedition.weather === 'storm' ? ' bad' : ''}`}>
          <WeatherIcon weather={expedition.weather} />
          {WEATHER_NAMES[expedition.weather]}
        </span>
      )}
      {progress && <span class="tag">{progress}</span>}
      {goal.kind !== 'call' && <span class="tag">{countOf(trainer.pack, 'kebble')} Kebble</span>}
      {threat && (
        <span class="tag bad">
          Level {threat.level}, fury +{threat.fury}
        </span>
      )}
      {threat && threat.worn > 0 && (
        <span class="tag good">Worn: −{percent(threat.worn * open.rulings.wearShare)} hp</span>
      )}
      {threat && threat.soothed > 0 && <span class="tag good">Soothed{threat.soothed > 1 && ' twice'}</span>}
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
  const facts = <Day playerView={playerView} expedition={expedition} />;
  // The stage's sign has the day and the weather, and a phone has little room above the first choice.
  const factsLast =
    leg.at === 'sighting' || (leg.at === 'meeting' && !expedition.threat?.worn && !expedition.threat?.soothed);
  return (
    <>
      {!factsLast && facts}
      {(leg.at === 'camp' || leg.at === 'crossroads') && (
        <Stakes ui={ui} playerView={playerView} expedition={expedition} />
      )}
      {leg.at === 'sighting' && <Sighting playerView={playerView} legamon={leg.legamon} />}
      {leg.at === 'sighting' && <TraitNote almanac={playerView.open.almanac} species={leg.legamon.species} />}
      {leg.at === 'camp' && (
        <p class="aside">
          {wordShelter(playerView, expedition)}{' '}
          {playerView.trainer.restless > 0
            ? 'Another night without rest fills an injury slot.'
            : 'A night without rest is −1 to tomorrow’s checks.'}
        </p>
      )}
      {leg.at === 'meeting' ? (
        <Meeting
          key={`${expedition.day} ${leg.meeting.title}`}
          {...{ ui, playerView, expedition, suggestion }}
          meeting={leg.meeting}
          others={options}
        />
      ) : (
        <Offers ui={ui} options={options} suggestion={suggestion} />
      )}
      {leg.at === 'sighting' && <TryButton ui={ui} at="trail" />}
      {factsLast && facts}
      {expedition.goal.kind !== 'call' && <RoutineForm campaign={ui.campaign} routine={playerView.trainer.routine} />}
    </>
  );
}
