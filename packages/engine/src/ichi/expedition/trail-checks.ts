// The checks of an expedition, from what the trainer can see, so that a screen shows the very check that is rolled.

import type { Weather } from '../calendar.ts';
import type { Trainer } from '../campaign.ts';
import { type Bonus, type Check, type Checker, checkFor } from '../check.ts';
import { type Almanac, entryOf, type SpeciesId, type Tag, type Type } from '../content/almanac.ts';
import { isAble } from '../legamon.ts';
import { hasGear, partyBonuses } from '../party/fellows.ts';
import type { PublicView } from '../view-types.ts';
import type { ExpeditionView } from './expedition.ts';

export type Book = Pick<PublicView, 'almanac' | 'rulings' | 'region'>;
type Traveller = Checker & Pick<Trainer, 'knows'>;

export const REPEL_BONUS = 2;

/** In a ruin, the depth that the trainer is at. */
export const depthOf = ({ progress }: ExpeditionView): number => Math.max(1, progress);

export const isDark = (trainer: Checker, expedition: ExpeditionView): boolean =>
  expedition.scenery === 'ruin' && depthOf(expedition) > 1 && !hasGear(trainer, expedition, 'flashlight');

export const hasType = (almanac: Almanac, { team }: Pick<Trainer, 'team'>, type: Type): boolean =>
  team.some((legamon) => isAble(legamon) && entryOf(almanac.species, legamon.species).types.includes(type));

/** What would light a fire. A legamon comes first, since it uses nothing up. */
export function fireFrom(almanac: Almanac, trainer: Checker): 'legamon' | 'matches' | null {
  if (hasType(almanac, trainer, 'fire')) return 'legamon';
  return 'matches' in trainer.pack ? 'matches' : null;
}

export const researchBonus = ({ rulings }: Book, researched: boolean): Bonus[] =>
  researched ? [{ why: 'research', amount: rulings.researchBonus }] : [];

function weatherBonus({ rulings }: Book, weather: Weather, tag: Tag): Bonus[] {
  const amount = rulings.weatherChecks?.[weather]?.[tag];
  return amount ? [{ why: 'weather', amount }] : [];
}

/** Any check made on an expedition. `foreseen`: research told of this hazard. */
export function trailCheck(
  book: Book,
  trainer: Checker,
  expedition: ExpeditionView,
  tag: Tag,
  foreseen = false,
): Check {
  const extra = [...researchBonus(book, foreseen), ...weatherBonus(book, expedition.weather, tag)];
  extra.push(...partyBonuses(book, trainer, expedition, tag));
  if (isDark(trainer, expedition)) extra.push({ why: 'dark', amount: -book.rulings.darkPenalty });
  if (expedition.repel && tag === 'run') extra.push({ why: 'repel', amount: REPEL_BONUS });
  return checkFor(book.almanac, trainer, tag, extra);
}

/** Research into the species or into its route helps. */
export function trackingCheck(
  book: Book,
  trainer: Traveller,
  route: string,
  species: SpeciesId,
  expedition?: ExpeditionView,
): Check {
  const researched = species in trainer.knows.species || trainer.knows.routes[route]?.researched === true;
  return checkFor(book.almanac, trainer, 'track', [
    ...researchBonus(book, researched),
    ...weatherBonus(book, expedition?.weather ?? 'clear', 'track'),
    ...(expedition ? partyBonuses(book, trainer, expedition, 'track') : []),
  ]);
}

/** Null where shelter is sure: underground, or in a Tent in anything short of a storm. */
export function shelterCheck(book: Book, trainer: Checker, expedition: ExpeditionView): Check | null {
  const sure =
    expedition.scenery === 'ruin' || (hasGear(trainer, expedition, 'tent') && expedition.weather !== 'storm');
  return sure ? null : trailCheck(book, trainer, expedition, 'camp');
}

/** The way out of a ruin. Null with a Rope. */
export const climbingCheck = (book: Book, trainer: Checker, expedition: ExpeditionView): Check | null =>
  hasGear(trainer, expedition, 'rope') ? null : trailCheck(book, trainer, expedition, 'climb');
