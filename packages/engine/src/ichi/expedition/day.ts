// The day: weather, then an encounter, then camp. What it means for the goal is left to the goal's own rule.
import { seasonOf } from '../calendar.ts';
import { afterCallDay, attendCall } from './call.ts';
import { rollEncounter } from './encounter.ts';
import { afterRescueDay, isForestalled, search } from './rescue.ts';
import { afterRuinDay, descend } from './ruin.ts';
import { becomeStuck, causeOfPlight } from './stuck.ts';
import { rollWeighted } from './tables.ts';
import { afterTrackingDay, followTracks } from './track.ts';
import { afterTravelDay } from './travel.ts';
import { comeHome, type Trip } from './trip.ts';

function rollWeather({ move, seat, expedition }: Trip): void {
  const { rulings, month } = move.before;
  const { row: weather, roll } = rollWeighted(move.shownTo(seat), rulings.weather[seasonOf(month)]);
  expedition.weather = weather;
  move.tell([seat], { type: 'dayBroke', seat, day: expedition.day, weather, roll });
}

function spendDay(trip: Trip): void {
  const { goal } = trip.expedition;
  switch (goal.kind) {
    case 'travel':
      rollEncounter(trip, 'trail');
      break;
    case 'ruin':
      descend(trip);
      break;
    case 'track':
      followTracks(trip, goal);
      break;
    case 'rescue':
      search(trip);
      break;
    case 'call':
      attendCall(trip, goal);
      break;
    default:
      goal satisfies never;
  }
}

export function beginDay(trip: Trip): void {
  const { expedition } = trip;
  if (isForestalled(trip)) {
    comeHome(trip);
    return;
  }
  expedition.day++;
  expedition.horned = false;
  expedition.hidden.pace = 1;
  if (expedition.goal.kind !== 'ruin') rollWeather(trip);
  spendDay(trip);
}

/** `over`: the expedition is at an end. `lodged`: it goes on, with no need to camp. */
export type Evening = 'over' | 'camp' | 'lodged';

function eveningOf(trip: Trip): Evening {
  const { goal } = trip.expedition;
  switch (goal.kind) {
    case 'travel':
      return afterTravelDay(trip, goal);
    case 'ruin':
      return afterRuinDay(trip, goal);
    case 'track':
      return afterTrackingDay(trip);
    case 'rescue':
      return afterRescueDay(trip, goal);
    case 'call':
      return afterCallDay(trip, goal);
  }
}

/** Every encounter ends here, and only then is the trainer found to be stuck. */
export function endEncounter(trip: Trip): void {
  const { expedition } = trip;
  const { resume } = expedition.hidden;
  const cause = causeOfPlight(trip.trainer);
  expedition.hidden.scene = null;
  expedition.hidden.resume = null;
  expedition.leg = { at: resume ?? 'camp' };
  if (cause) becomeStuck(trip, cause);
  if (cause || resume) return;
  const evening = eveningOf(trip);
  if (evening === 'over') comeHome(trip);
  if (evening === 'lodged') beginDay(trip);
}
