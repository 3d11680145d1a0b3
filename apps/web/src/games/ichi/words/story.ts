// The words of the feud, the closures and the works, which the screens, the log and the Gazette share.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  type Change,
  type Closure,
  type DeedKind,
  kindOfSite,
  type Legacy,
  type Named,
  type PublicView,
  type Race,
  type Rulings,
  type Site,
  type Work,
  type WorkKind,
} from '@monster-trainer/engine/ichi';
import { atSite, sideName, WORK_NAMES, wordSite, workName } from '@monster-trainer/protocol/ichi';
import { capital, count, listOf, named } from '../../../ui/text.ts';
import { nameThen } from '../screens/context.ts';
import { monthName, wordMoney } from './terms.ts';

export { atSite, sideName, WORK_NAMES, wordSite, workName };

type Book = Pick<PublicView, 'region' | 'story' | 'rulings'>;
type Table = { players: Record<SeatId, { name: string }> };

export const wordNames = (table: Table, people: Named[]): string =>
  listOf(people.map((person) => named(nameThen(table, person))));

export const workUses = ({ trainingXp }: Rulings): Record<WorkKind, string> => ({
  waystation: 'Every night on its route is spent under a roof, with a warm meal, for nothing.',
  bridge: 'Its route is a day shorter, loses its own hazards, and is open from then on.',
  dig: 'Its ruin gives each trainer one more secret. It is unsealed and cleared of traps, and a winch hauls you out.',
  clinic: 'Every night on an expedition from its settlement, or on the way to it, is a full rest.',
  school: `Training in its settlement gives ${trainingXp} XP to the whole team.`,
  railway: 'Its route is open from then on, and can be ridden for a minor action, with any railways that join it.',
});

export const wordGivers = (table: Table, { givers }: Pick<Work, 'givers'>): string =>
  listOf(givers.map((giver) => `${named(nameThen(table, giver))} (${wordMoney(giver.amount)})`));

export function wordChange(open: Book, { is, site }: Change): string {
  const months = count(open.rulings.closureMonths, 'month');
  if (is === 'road') return 'A new route opens';
  if (is === 'fence') return `${wordSite(open, site)} is closed for ${months}`;
  if (is === 'seal') return `${wordSite(open, site)} is sealed for ${months}`;
  return `A ${WORK_NAMES[is].toLowerCase()} ${atSite(open, site)}`;
}

const CLOSURE_CAUSES: Record<Closure['cause'], string> = {
  sinkhole: 'closed by a sinkhole',
  mudslide: 'closed by a mudslide',
  fence: 'fenced off',
  seal: 'sealed',
};

export const wordClosure = ({ cause, until }: Closure): string =>
  `${CLOSURE_CAUSES[cause]} until the end of ${monthName(until)}`;

export const wordDeeds = ({ favourGift }: Rulings): Record<DeedKind, string> => ({
  journeys: 'finish any route',
  relics: 'find a remnant, or reach the bottom of any ruin',
  favours: `help a homesteader, settle a threat, answer a beacon, or give ${wordMoney(favourGift)} to a work`,
});

export const wordBoons = ({ kinshipBond, fortune }: Rulings): Record<Legacy['boon'], string> => ({
  companion: 'A rare legamon joins you, at the level of your best.',
  kinship: `Your whole team gains ${kinshipBond} Bond.`,
  passage: 'For a minor action, you may ride between any settlements that have a ruin.',
  fortune: `You come into ${wordMoney(fortune)}.`,
});

/** How a trainer comes to the magnates at a chapter's site. */
export function wordReaching(open: Book, site: Site): string {
  const verbs = { route: 'Travel', ruin: 'Reach the bottom of', settlement: 'Go to' };
  return `${verbs[kindOfSite(open.region, site)]} ${wordSite(open, site)}`;
}

export function wordRace(table: Table, { rulings }: Book, { digger, depth, winners, result }: Race): string {
  if (winners.length > 0) return `${wordNames(table, winners)} beat ${digger} to the bottom`;
  if (result === 'lost') return `${digger} got to the bottom first, and carted its secret away`;
  return `${digger} is ${depth} of ${rulings.raceDepths} depths down`;
}

/** All that the story has done to a route, a ruin or a settlement, for the map's notes. */
export function siteFacts(table: Table, open: Book, site: Site): string[] {
  const { feud, closures, races, works } = open.story;
  const [closure, race] = [closures[site], races[Number(site)]];
  return [
    ...(closure ? [capital(wordClosure(closure))] : []),
    ...(feud?.chapter?.site === site ? [`${sideName(open, 'baron')} and ${sideName(open, 'tycoon')} are here`] : []),
    ...(race && !race.result ? [`A race: ${wordRace(table, open, race)}`] : []),
    ...Object.values(works).flatMap((work) => (work.site === site && work.built !== null ? workName(table, work) : [])),
  ];
}
