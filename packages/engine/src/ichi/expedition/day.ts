// The day: weather, then an encounter, then camp. What it means for the goal is left to the goal's own rule.

import { seasonOf } from '../calendar.ts';
import { payForCompany } from '../party/shares.ts';
import { afterCallDay, attendCall } from './call.ts';
import { comeHome, contextOf, type Evening, type ExpeditionContext, everyone } from './context.ts';
import { rollEncounter } from './encounter.ts';
import { afterRescueDay, search } from './rescue.ts';
import { isForestalled } from './rescue-scene.ts';
import { afterRuinDay, descend } from './ruin.ts';
import { countFallen } from './stuck.ts';
import { rollWeighted } from './tables.ts';
import { afterTrackingDay, followTracks } from './track.ts';
import { afterTravelDay } from './travel.ts';

function rollWeather({ move, seat, expedition }: ExpeditionContext): void {
  const { rulings, month } = move.before;
  const { row: weather, roll } = rollWeighted(move.shownTo(seat), rulings.weather[seasonOf(month)]);
  expedition.weather = weather;
  move.tell([seat], { type: 'dayBroke', seat, day: expedition.day, weather, roll });
}

/** Whether the day has brought an encounter for the player to deal with. */
function spendDay(context: ExpeditionContext): boolean {
  const { goal } = context.expedition;
  switch (goal.kind) {
    case 'travel':
      return rollEncounter(context, 'trail');
    case 'ruin':
      return descend(context);
    case 'track':
      return followTracks(context, goal);
    case 'rescue':
      return search(context);
    case 'call':
      attendCall(context, goal);
      return true;
  }
}

export function beginDay(context: ExpeditionContext): void {
  const { expedition } = context;
  if (isForestalled(context)) {
    comeHome(context);
    return;
  }
  expedition.day++;
  expedition.horned = false;
  expedition.hidden.pace = 1;
  if (expedition.goal.kind !== 'ruin') rollWeather(context);
  if (!spendDay(context)) endEncounter(context);
}

function eveningOf(context: ExpeditionContext): Evening {
  const { goal } = context.expedition;
  switch (goal.kind) {
    case 'travel':
      return afterTravelDay(context, goal);
    case 'ruin':
      return afterRuinDay(context, goal);
    case 'track':
      return afterTrackingDay(context);
    case 'rescue':
      return afterRescueDay(context);
    case 'call':
      return afterCallDay(context, goal);
  }
}

/** Every encounter ends here, and only then is the trainer found to be stuck. */
export function endEncounter(ended: ExpeditionContext): void {
  const { expedition } = ended;
  const { resume, herd } = expedition.hidden;
  if (herd) {
    // The encounter goes on until every member has done with their own legamon.
    delete herd[ended.seat];
    return;
  }
  expedition.hidden.scene = null;
  expedition.hidden.resume = null;
  delete expedition.hidden.votes;
  expedition.leg = { at: resume ?? 'camp' };
  countFallen(ended);
  const [standing] = everyone(ended);
  if (!standing || resume) return;
  const context = contextOf(standing.move, standing.seat);
  const evening = eveningOf(context);
  if (evening === 'over') {
    payForCompany(context);
    comeHome(context);
  }
  if (evening === 'lodged') beginDay(context);
}
