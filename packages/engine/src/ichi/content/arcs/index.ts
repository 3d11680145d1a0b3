// The arcs, of which a campaign is dealt one. They are lore, so nothing bound for the browser may import this.
import { draw, type Roller, rollOn } from '../../../core/dice.ts';
import type { Rulings } from '../../rulings.ts';
import type { Arc, Script } from '../../story/script.ts';
import { BURIED } from './buried.ts';
import { COMMISSIONER } from './commissioner.ts';
import { LEGACIES } from './legacies.ts';
import { OLDEST_THING } from './oldest-thing.ts';
import { STRAIGHT_LINE } from './straight-line.ts';

export const ARCS: Arc[] = [STRAIGHT_LINE, OLDEST_THING, COMMISSIONER];

/** `mystery` is the id of the campaign's own. One with no legacy written for it borrows another's. */
export function dealScript(
  { feudOpens, chapterMonths, firstSlide }: Pick<Rulings, 'feudOpens' | 'chapterMonths' | 'firstSlide'>,
  mystery: string,
  roller: Roller,
): Script {
  return {
    arc: rollOn(roller, ARCS),
    opens: feudOpens,
    months: chapterMonths,
    nextSlide: firstSlide,
    buried: draw(roller, BURIED),
    legacy: LEGACIES[mystery] ?? rollOn(roller, Object.values(LEGACIES)),
    had: {},
    fights: {},
    replies: {},
  };
}
