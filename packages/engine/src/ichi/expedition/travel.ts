// Travel a route: day by day to the settlement at its other end. The first to finish it charts it.

import { copyOf } from '../../core/draft.ts';
import { entryOf } from '../content/almanac.ts';
import type { Rule } from '../move.ts';
import { payMoney, payRank } from '../rewards.ts';
import { type Evening, type ExpeditionContext, everyone, wholeParty } from './context.ts';
import type { GoalOf } from './expedition.ts';
import { makeWay } from './pace.ts';
import { PLOTS } from './plots/index.ts';
import { setOut, waysToSetOut } from './set-out.ts';

export const CHARTING_MONEY = 200;

export const travel: Rule<'travel'> = {
  offer: (playerView) =>
    waysToSetOut(playerView, () =>
      Object.entries(playerView.open.region.routes).map(([route, { from, to }]) => [
        { type: 'travel', route },
        [from, to].includes(playerView.trainer.place) ? null : 'notFromHere',
      ]),
    ),
  resolve(move, seat, { route }) {
    const { region, wilds } = move.before;
    const { place, knows } = move.trainer(seat);
    const ends = entryOf(region.routes, route);
    const to = ends.from === place ? ends.to : ends.from;
    setOut(move, seat, {
      goal: { kind: 'travel', route, to },
      towards: entryOf(region.settlements, to).name,
      route,
      length: entryOf(wilds.surveys, route).days,
      known: route in knows.routes,
    });
  },
};

function learnSurvey({ move, trainer: { knows }, expedition }: ExpeditionContext, route: string): void {
  const survey = copyOf(entryOf(move.before.wilds.surveys, route));
  const known = knows.routes[route];
  const heardOf = Boolean(known?.rare) || (survey.rare !== null && knows.species[survey.rare]?.includes(route));
  const rare = heardOf || expedition.hidden.metRare ? survey.rare : null;
  knows.routes[route] = { ...survey, rare, researched: known?.researched ?? false, travelled: true };
}

/** All who finish it in the month that it is first finished share the credit. */
function chart({ move, seat }: ExpeditionContext, id: string): void {
  const route = entryOf(move.edit('region', 'routes'), id);
  route.charted ??= move.game.month;
  if (route.charted !== move.game.month) return;
  move.tell('all', { type: 'charted', seat, route: id, name: route.name });
  payRank(move, seat, 'charting');
  payMoney(move, seat, CHARTING_MONEY, 'charting');
}

export function afterTravelDay(context: ExpeditionContext, { route, to }: GoalOf<'travel'>): Evening {
  const { move, seat, expedition } = context;
  const { hidden, progress: before } = expedition;
  makeWay(expedition);
  if (expedition.returning) return expedition.progress === 0 ? 'over' : 'camp';

  const halfway = Math.ceil(hidden.length / 2);
  if (before < halfway && expedition.progress >= halfway) {
    move.tell([seat], { type: 'landmark', seat, passage: entryOf(move.before.wilds.surveys, route).landmark });
  }
  if (expedition.progress < hidden.length) return 'camp';
  hidden.achieved = true;
  for (const member of wholeParty(context)) {
    member.trainer.place = to;
    learnSurvey(member, route);
  }
  for (const member of everyone(context)) {
    chart(member, route);
    for (const plot of PLOTS) plot.arrives?.(member, route);
  }
  return 'over';
}
