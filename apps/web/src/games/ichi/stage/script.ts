// A move, as a script for the stage: for each event, what is on stage around it and how long it takes.
import { type BattleEvent, companyIn, type Event, rollsIn } from '@monster-trainer/engine/ichi';
import type { Timing } from '../../../stage/playback.ts';
import { captionOf } from '../words/actions/index.ts';
import { battleAfter, battleDuring, trailAfter, turnedTo } from './midway.ts';
import { isCeremony, isGreat } from './occasions.ts';
import { isChosen, isOfBattle, type RevealedChoice, revealOf } from './reveal.ts';
import {
  ALONE,
  type CampaignView,
  type StageContent,
  stageFor,
  THE_MAP,
  trailOf,
  type WatchTarget,
} from './staging.ts';

export interface ScriptedEvent {
  event: Event;
  /** While its dice are in the air, and once they have been read. */
  during: StageContent;
  after: StageContent;
  /** Null if it takes no time. */
  timing: Timing | null;
  /** Set on a step that only shows a round's choices. Its event is the round's first, which has its own step next. */
  reveal?: RevealedChoice[];
}

/** In milliseconds at normal speed. An event that turns out to have no dice skips its roll. */
type Timings = Partial<Record<Event['type'], [roll: number, result: number]>>;

const IN_BATTLE: Timings = {
  battleBegan: [0, 1100],
  roundBegan: [520, 0],
  attacked: [820, 620],
  usedMove: [760, 320],
  woundUp: [0, 800],
  affected: [0, 560],
  dozed: [0, 600],
  breathed: [0, 520],
  suffered: [0, 520],
  shookOff: [420, 320],
  dosed: [560, 620],
  syrumWorked: [420, 380],
  syrumWoreOff: [0, 520],
  blockThrown: [1300, 800],
  sentOut: [0, 620],
  befriending: [800, 950],
  running: [680, 620],
  fainted: [0, 720],
  stoodBack: [0, 500],
  battleEnded: [0, 1300],
};

const ON_THE_TRAIL: Timings = {
  dayBroke: [520, 750],
  descended: [0, 800],
  met: [0, 500],
  sighted: [0, 800],
  approached: [760, 950],
  checked: [680, 700],
  camped: [0, 1300],
  landmark: [0, 1200],
  remnant: [0, 1200],
  secret: [0, 1800],
  injured: [0, 800],
  delayed: [0, 700],
  shortcut: [0, 700],
  turnedBack: [0, 600],
  fell: [0, 1000],
  stuck: [0, 1400],
  returned: [0, 900],
};

/** The viewer's own, over whatever is on stage. */
const ANYWHERE: Timings = {
  evolving: [1100, 2600],
  itemUsed: [560, 500],
  consequence: [620, 900],
  lifeRisked: [1000, 1100],
  rangerSought: [900, 1000],
  aftermath: [700, 1000],
};

const REVEAL: Timing = { roll: 0, result: 800 };
const BADGE: Timing = { roll: 0, result: 2600 };
/** The opening of a great battle, and the close of one that ends in a catch. */
const OCCASION: Timing = { roll: 0, result: 2000 };

/** For any other event whose action gives its dice a caption. */
const CAPTIONED: Timing = { roll: 620, result: 700 };

/** What befalls the party is staged for all of it, and what befalls one member's legamon only for them. */
const isShared = (event: Event, seat: string): boolean => event.type in ON_THE_TRAIL && companyIn(event).includes(seat);

function timed(event: Event, timings: Timings): Timing | null {
  const [rolling, result] = timings[event.type] ?? [0, 0];
  // A status move flies at its target whether or not it is resisted.
  const roll = rollsIn(event).length > 0 || event.type === 'usedMove' ? rolling : 0;
  return roll + result > 0 ? { roll, result } : null;
}

/** `next` is what will be watched after the move. If that battle begins in it, it takes the stage as soon as that is free. */
export function scriptOf(
  before: CampaignView,
  events: readonly Event[],
  view: CampaignView,
  watching: WatchTarget,
  next: WatchTarget,
): ScriptedEvent[] {
  const { seat, open } = view;
  const later = trailOf(view);
  let stage = stageFor(before, watching);
  // Whether the stage is free to follow the viewer's own doings.
  const following = watching !== 'map' && stage.battle?.id !== watching;

  function inBattle(event: BattleEvent): ScriptedEvent {
    if (event.type === 'battleBegan') {
      const { opening } = event;
      const own =
        seat !== null && [opening.home, opening.away, ...(opening.allies ?? [])].some((side) => side.seat === seat);
      const awaited = event.battle === next && (!stage.battle || stage.ending);
      if (awaited || (own && following)) stage = { ...THE_MAP, trail: stage.trail, battle: opening };
    }
    if (stage.battle?.id !== event.battle) return { event, during: stage, after: stage, timing: null };
    const battle = battleDuring(turnedTo(stage.battle, event), event, open.almanac);
    const after = {
      battle: battleAfter(battle, event),
      ending: event.type === 'battleEnded' ? event.result : stage.ending,
      caughtIn: event.type === 'blockThrown' && event.caught ? event.item : stage.caughtIn,
      trail: stage.trail && trailAfter(stage.trail, event, later),
    };
    const great =
      event.type === 'battleBegan'
        ? isGreat(open, battle)
        : event.type === 'battleEnded' && event.result.how === 'caught';
    return { event, during: { ...stage, battle }, after, timing: great ? OCCASION : timed(event, IN_BATTLE) };
  }

  function elsewhere(event: Event): ScriptedEvent {
    // Anybody's is worth showing to a spectator who is looking at nothing else.
    const attended = isCeremony(event) && (event.seat === seat || (seat === null && watching === null));
    if (attended) return { event, during: stage, after: stage, timing: timed(event, ANYWHERE) ?? BADGE };
    if (!('seat' in event) || seat === null || (event.seat !== seat && !isShared(event, seat)))
      return { event, during: stage, after: stage, timing: null };
    if (event.type === 'setOut' && following && later) {
      stage = { ...THE_MAP, trail: { ...later, day: 1, progress: 0, weather: 'clear', company: ALONE } };
    }
    // An injury is told in the thick of a battle too, which it must not take off the stage.
    const onTrail = stage.trail && (!stage.battle || stage.ending) ? timed(event, ON_THE_TRAIL) : null;
    if (onTrail) stage = { ...THE_MAP, trail: stage.trail };
    const after = { ...stage, trail: stage.trail && trailAfter(stage.trail, event, later) };
    return {
      event,
      during: stage,
      after,
      timing: onTrail ?? timed(event, ANYWHERE) ?? (captionOf(event) && CAPTIONED),
    };
  }

  let roundIsShown = false;

  function revealBefore(event: BattleEvent, index: number): ScriptedEvent[] {
    const { battle } = stage;
    if (battle?.id !== event.battle) return [];
    if (event.type === 'roundBegan') roundIsShown = false;
    if (roundIsShown || !isChosen(event)) return [];
    roundIsShown = true;
    const reveal = revealOf(battle, events.slice(index));
    const chosen = { ...stage, battle: { ...battle, awaiting: [] } };
    return reveal ? [{ event, during: chosen, after: chosen, timing: REVEAL, reveal }] : [];
  }

  return events.flatMap((event, index) => {
    const steps = isOfBattle(event) ? [...revealBefore(event, index), inBattle(event)] : [elsewhere(event)];
    stage = steps.at(-1)?.after ?? stage;
    return steps;
  });
}
