// A created place on the map, where it is visited as a ruin is.
import { rollOn } from '../../core/dice.ts';
import { placesOf } from '../../core/map.ts';
import type { Place, Region } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { MadePlace } from '../creations/creation.ts';
import type { Move } from '../move.ts';
import { baseFor } from '../setup/land.ts';
import { surveyRuin } from '../setup/surveys.ts';

export const freeCards = ({ map, settlements, ruins }: Region): Place[] =>
  placesOf(map).filter((place) => !settlements[place] && !ruins[place]);

/** The settlement from which a place on this card would be visited. */
export const baseOf = ({ map, settlements }: Region, place: Place): Place =>
  baseFor(map, Object.keys(settlements).map(Number), place);

/** The card that a created place has, if it is on the map. */
export function cardOfPlace(ruins: Record<Place, { made?: string }>, id: string): Place | null {
  const found = Object.entries(ruins).find(([, { made }]) => made === id);
  return found ? Number(found[0]) : null;
}

/** Writes a place over its ruin, which is how a correction reaches the map too. Its one secret keeps its number. */
export function describePlace(move: Move, place: Place, { name, about, picture, depths, species, secret }: MadePlace) {
  const ruins = move.edit('region', 'ruins');
  ruins[place] = { name, about, base: entryOf(ruins, place).base, created: true, ...(picture && { picture }) };
  const survey = entryOf(move.edit('wilds', 'ruins'), place);
  survey.depths = depths;
  if (species.length > 0) survey.species = [...species];
  if (secret === '') return;
  const secrets = move.edit('wilds', 'secrets');
  const [index = secrets.length] = survey.secrets;
  survey.secrets = [index];
  secrets[index] = { title: name, text: secret, clue: about };
}

/** On a free card, which the dice choose if nobody has. False if there is none. */
export function placeSite(move: Move, id: string, chosen?: Place): boolean {
  const { region, creations } = move.game;
  const creation = creations[id];
  const free = freeCards(region);
  if (creation?.kind !== 'place' || free.length === 0) return false;
  const place = chosen ?? rollOn(move.table, free);
  const { name, about } = creation.body;
  const base = baseOf(region, place);
  move.edit('region', 'ruins')[place] = { name, about, base };
  move.edit('wilds', 'ruins')[place] = { ...surveyRuin(move.before, move.hidden, place, base), secrets: [], made: id };
  describePlace(move, place, creation.body);
  const site = { site: String(place), once: false };
  move.set('cues', move.newId(), { what: id, level: null, angry: false, for: site, met: {} });
  move.tell('all', { type: 'placeFound', place, name });
  return true;
}
