// The hidden world, all of it rolled on the hidden stream.

import { draw, type Roller, rollOn } from '../../core/dice.ts';
import { dealPlans } from '../battle/plans.ts';
import type { Region, Survey, Wilds } from '../campaign.ts';
import { type Almanac, entryOf, type SpeciesId } from '../content/almanac.ts';
import type { Mystery, Passage } from '../content/lore.ts';
import { linesOf, type Makings, routeId } from './region.ts';
import { furtherRoutes, isHomely } from './routes.ts';
import { surveyRoute, surveyRuin } from './surveys.ts';

const GYM_TEAM = 6;

/** Gives a home on an open route to every line that the surveys left out, a pack's among them. */
function settleStrays(almanac: Almanac, region: Region, wilds: Wilds, roller: Roller): void {
  const open = Object.entries(region.routes).map(([id, { land }]) => ({ land, survey: entryOf(wilds.surveys, id) }));
  const homesOf = (id: SpeciesId | null) =>
    open.filter(({ survey }) => survey.rare === id || (id !== null && survey.species.includes(id))).length;
  const isVacant = ({ rare }: Survey) => rare === null || homesOf(rare) > 1;
  for (const [id, { stage, rare, lands }] of Object.entries(almanac.species)) {
    if (stage !== 1 || homesOf(id) > 0) continue;
    const vacant = rare ? open.filter(({ survey }) => isVacant(survey)) : open;
    const fitting = vacant.filter(({ land }) => lands.includes(land));
    if (vacant.length === 0) rollOn(roller, Object.values(wilds.ruins)).species.push(id);
    else {
      const { survey } = rollOn(roller, fitting.length > 0 ? fitting : vacant);
      if (rare) survey.rare = id;
      else survey.species.push(id);
    }
  }
}

/** Every line of the type takes its turn before any comes again. */
function gymTeam(lines: SpeciesId[], roller: Roller): SpeciesId[] {
  const team: SpeciesId[] = [];
  while (team.length < GYM_TEAM) team.push(...draw(roller, lines));
  return team.slice(0, GYM_TEAM);
}

export function dealWilds(makings: Makings, region: Region, mystery: Mystery, roller: Roller): Wilds {
  const { almanac, lore, rulings } = makings;
  const open = Object.values(region.routes);
  const towns = Object.keys(region.settlements).map(Number);
  const later = furtherRoutes(region.map, towns, lore, open, rulings.unopenedRoutes, roller);
  const unopened = later.map((route, index) => ({ id: routeId(open.length + index), route }));

  const surveys: Wilds['surveys'] = {};
  const landmarks: Passage[] = [];
  for (const [id, route] of [
    ...Object.entries(region.routes),
    ...unopened.map(({ id, route }) => [id, route] as const),
  ]) {
    surveys[id] = surveyRoute(makings, roller, route, isHomely(route, open), landmarks);
    landmarks.push(surveys[id].landmark);
  }

  const order = draw(roller, [...mystery.secrets.keys()]);
  const ruins = draw(roller, Object.entries(region.ruins)).map(([place, { base }], index, all) => {
    const secrets = order.filter((_, turn) => turn % all.length === index);
    return [place, { ...surveyRuin({ ...makings, region }, roller, Number(place), base), secrets }];
  });
  const gymTeams = Object.entries(region.settlements).flatMap(([place, { gym }]) =>
    gym ? [[place, gymTeam(linesOf(almanac, gym.type), roller)]] : [],
  );
  const wilds: Wilds = {
    surveys,
    unopened,
    ruins: Object.fromEntries(ruins),
    secrets: mystery.secrets,
    pieces: mystery.secrets.length,
    answer: mystery.answer,
    relics: mystery.relics,
    gymTeams: Object.fromEntries(gymTeams),
    gymPlans: dealPlans(Object.keys(Object.fromEntries(gymTeams)), roller),
    waiting: [],
  };
  settleStrays(almanac, region, wilds, roller);
  return wilds;
}
