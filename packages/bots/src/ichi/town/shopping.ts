// What to buy before a major action. A thing is put away only for one that is wanted more, so shopping always ends.
import {
  type Command,
  countOf,
  entryOf,
  ITEM_IDS,
  ITEMS,
  type ItemId,
  manualMove,
  PACK_SLOTS,
  type PlayerView,
  planFor,
  slotsUsed,
  type Thing,
  thingsIn,
} from '@monster-trainer/engine/ichi';
import { firstAllowed } from '../allowed.ts';
import { nextDrill, skillsWanted, toolsWanted } from '../expedition/preparation.ts';
import type { Major } from './major.ts';

/** Most wanted first. `reserve` is what buying it must leave in the purse. */
type Wish = [item: ItemId, count: number, reserve?: number];

const TEAM_WANTED = 6;
/** What is left in the purse after each kind of luxury. */
const RESERVE = { block: 300, drill: 300, held: 500, tool: 500, blocks: 800, juice: 800, milk: 1500 };

/** Those that it has already are listed too, so that they are not put away. */
export function provisions(playerView: PlayerView, major: Major): Wish[] {
  if (major.type === 'challengeGym') return [];
  const { nights, shelter, fire, light, rope } = planFor(playerView, major);
  const wishes: (Wish | false)[] = [
    ['kebble', nights.most],
    shelter !== 'roof' && ['tent', 1],
    light !== null && ['flashlight', 1],
    rope !== null && ['rope', 1],
    fire !== 'legamon' && nights.most > 0 && ['matches', 1],
  ];
  return wishes.filter((wish) => wish !== false);
}

/** The blocks and the held item, which come before tools, and the medicine, which comes after. */
function luxuries({ open, trainer }: PlayerView, major: Major): [first: Wish[], last: Wish[]] {
  const { team, money, pack } = trainer;
  const bare = team.find(({ held }) => held === null);
  const type = bare && entryOf(open.almanac.species, bare.species).types[0];
  const held = ITEM_IDS.find((id) => type && ITEMS[id].boosts === type);
  const recruiting = major.type !== 'challengeGym' && team.length < TEAM_WANTED;
  const first: (Wish | false)[] = [
    recruiting && ['superblock', 1, 'legablock' in pack ? RESERVE.blocks : RESERVE.block],
    recruiting && !('superblock' in pack) && ['legablock', 1, RESERVE.block],
    recruiting && ['superblock', 2, RESERVE.blocks],
    !!held && [held, 1, RESERVE.held],
  ];
  const last: (Wish | false)[] = [
    ['gruffleMilk', 2, RESERVE.milk],
    money < RESERVE.milk && ['yummyJuice', 1, RESERVE.juice],
  ];
  return [first.filter((wish) => wish !== false), last.filter((wish) => wish !== false)];
}

/** A reckless trainer buys no food, shelter, fire, light or tools, and drills nobody. */
export function nextErrand(playerView: PlayerView, major: Major, reckless: boolean): Command | null {
  const { pack, stored, money } = playerView.trainer;
  const skills = reckless || major.type === 'challengeGym' ? [] : skillsWanted(playerView, major);
  const tools = toolsWanted(playerView, skills).map((tool): Wish => [tool, 1, RESERVE.tool]);
  const [first, last] = luxuries(playerView, major);
  const wishes = [...(reckless ? [] : provisions(playerView, major)), ...first, ...tools, ...last];
  const placeOf = (thing: Thing) => {
    const place = wishes.findIndex(([item]) => item === thing);
    return place < 0 ? wishes.length : place;
  };
  const [clutter] = thingsIn(pack)
    .filter((thing) => !manualMove(thing))
    .sort((a, b) => placeOf(b) - placeOf(a));
  for (const [place, [thing, wanted, reserve = 0]] of wishes.entries()) {
    const short = wanted - countOf(pack, thing);
    if (short <= 0) continue;
    const count = Math.min(short, Math.floor((money - reserve) / ITEMS[thing].price));
    const kept = Math.min(short, countOf(stored, thing));
    const purchase = firstAllowed(playerView, [
      { type: 'fetch', thing, count: kept },
      kept > 0 && { type: 'fetch', thing, count: 1 },
      { type: 'buy', thing, count },
      count > 0 && { type: 'buy', thing, count: 1 },
      (count > 0 || kept > 0) &&
        slotsUsed(pack) === PACK_SLOTS &&
        clutter &&
        placeOf(clutter) > place && { type: 'store', thing: clutter, count: countOf(pack, clutter) },
    ]);
    if (purchase) return purchase;
  }
  return nextDrill(playerView, skills, RESERVE.drill);
}
