// A ruin that has just come to light, and the race with a magnate's archaeologists to the bottom of it.
import { placesOf, stepsBetween } from '../../core/map.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Place } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Move } from '../move.ts';
import { payMoney } from '../rewards.ts';
import { baseFor } from '../setup/land.ts';
import { surveyRuin } from '../setup/surveys.ts';
import type { MagnateSide } from './story.ts';
import { addSway, namedAs } from './sway.ts';

/** What a card under a route counts for in steps, so that a ruin seldom lies under the drawing of one. */
const UNDER_A_ROUTE = 2.5;

/** On the free card nearest to `near`. Null when the map or the list of ruins is used up. */
export function uncover(move: Move, near: Place, patron: MagnateSide): Place | null {
  const { region, script, rulings } = move.game;
  const { map, settlements, ruins, routes } = region;
  const distance = (place: Place) =>
    stepsBetween(map, near, place) +
    (Object.values(routes).some(({ path }) => path.includes(place)) ? UNDER_A_ROUTE : 0);
  const [ruin] = placesOf(map)
    .filter((place) => !settlements[place] && !ruins[place])
    .sort((one, other) => distance(one) - distance(other));
  const found = script && ruin !== undefined && move.edit('script', 'buried').shift();
  if (!found) return null;

  const base = baseFor(map, Object.keys(settlements).map(Number), ruin);
  const { name: digger, look } = script.arc.magnates[patron].digger;
  const survey = surveyRuin(move.before, move.hidden, ruin, base);
  move.edit('region', 'ruins')[ruin] = { ...found, base };
  // It is shallow and tame, so that a young team can enter the race.
  move.edit('wilds', 'ruins')[ruin] = { ...survey, depths: rulings.raceDepths, remoteness: 1, secrets: [] };
  move.edit('story', 'races')[ruin] = { digger, look, patron, depth: 0, winners: [], result: null };
  move.tell('all', { type: 'ruinUncovered', ruin, name: found.name, digger, look });
  return ruin;
}

/** All who get to the bottom in the month that it is first reached have won, so that nobody loses by playing later. */
export function finishRace(move: Move, seat: SeatId, ruin: Place): void {
  const { story, rulings } = move.game;
  if (story.races[ruin]?.result !== null) return;
  const race = entryOf(move.edit('story', 'races'), ruin);
  race.winners.push(namedAs(move, seat));
  move.tell('all', { type: 'raceWon', seat, ruin, digger: race.digger });
  payMoney(move, seat, rulings.racePrize, 'race');
  addSway(move, seat, rulings.sway.race, 'race');
}

function dig(move: Move, ruin: Place): void {
  const { rulings, story } = move.game;
  const race = entryOf(move.edit('story', 'races'), ruin);
  if (race.winners.length > 0) {
    race.result = 'won';
    return;
  }
  const roll = { sides: 6, faces: move.table(1, 6) };
  if (roll.faces.every((face) => face <= rulings.digChance)) race.depth++;
  const { digger, look, depth, patron } = race;
  const bottom = depth >= rulings.raceDepths;
  move.tell('all', { type: 'diggersDug', ruin, digger, look, roll, depth, bottom });
  if (!bottom) return;
  race.result = 'lost';
  const chapter = story.feud?.chapter && move.edit('story', 'feud').chapter;
  if (chapter) chapter.own[patron] += rulings.sway.race;
}

/** The archaeologists' work of the month just past. */
export function runRaces(move: Move): void {
  for (const [ruin, { result }] of Object.entries(move.game.story.races)) if (!result) dig(move, Number(ruin));
}
