// What Hard carries. It settles on the whole pack first, and then stores, fetches and buys its way there.
import {
  bundleOf,
  type Command,
  countOf,
  entryOf,
  type Inventory,
  ITEM_IDS,
  ITEMS,
  type ItemId,
  MAX_LEVEL,
  PACK_SLOTS,
  type PlayerView,
  planFor,
  roomFor,
  slotsUsed,
  stock,
  thingsIn,
} from '@monster-trainer/engine/ichi';
import { firstAllowed } from '../allowed.ts';
import { nextDrill, skillsWanted, toolsWanted } from '../expedition/preparation.ts';
import type { Major } from '../town/major.ts';

/** Most wanted first. `reserve` is what buying it must leave in the purse. */
export type Wish = [item: ItemId, count: number, reserve?: number];

/** What is kept back for the next gym, by how little a thing is needed. */
const RESERVE = { useful: 200, handy: 800, spare: 2000 };

const wanted = (...wishes: (Wish | false | undefined)[]): Wish[] => wishes.filter((wish) => !!wish);

/** The held item of the first legamon that lacks one. Tending hands it over, and the next is wished for. */
function heldItem({ open, trainer }: PlayerView): Wish | undefined {
  const typeOf = (species: string) => entryOf(open.almanac.species, species).types[0];
  const bare = trainer.team.find(({ held, species }) => !held || ITEMS[held].boosts !== typeOf(species));
  const item = bare && ITEM_IDS.find((id) => ITEMS[id].boosts === typeOf(bare.species));
  return item && [item, 1];
}

/** Syrum A adds a legamon's level to every blow, which is worth the turn from here on. */
const SYRUM_LEVEL = 3;

/** A team that has come this far meets legamon that a Superblock seldom holds. */
const MEGABLOCK_LEVEL = 3;

const dosesFor = ({ trainer }: PlayerView): number => trainer.team.filter(({ level }) => level >= SYRUM_LEVEL).length;

export const gymKit = (playerView: PlayerView): Wish[] =>
  wanted(
    heldItem(playerView),
    ['syrumA', dosesFor(playerView)],
    ['syrumX', 2, RESERVE.spare],
    ['syrumH', 2, RESERVE.handy],
  );

/** There is no shopping between rounds. */
export const leagueKit = (playerView: PlayerView): Wish[] =>
  wanted(heldItem(playerView), ['syrumA', dosesFor(playerView) + 2], ['syrumX', PACK_SLOTS], ['syrumA', PACK_SLOTS]);

/** `playerView` has everything that the trainer owns in its pack. */
export function trailKit(playerView: PlayerView, major: Exclude<Major, { type: 'challengeGym' }>): Wish[] {
  const { open, trainer } = playerView;
  const { nights, shelter, fire, light, threat } = planFor(playerView, major);
  const [camping, underground] = [nights.most > 0, light !== null];
  const plea = major.type === 'answerCall' && threat === null;
  const tools = toolsWanted(playerView, skillsWanted(playerView, major));
  const recruiting = !plea && trainer.team.length < open.rulings.teamSize;
  const block = trainer.team.some(({ level }) => level >= MEGABLOCK_LEVEL) ? 'megablock' : 'superblock';
  const evolving = trainer.team.some(
    ({ species, level, bond }) => level < MAX_LEVEL && bond < 6 && entryOf(open.almanac.species, species).evolvesTo,
  );
  return wanted(
    ['kebble', nights.most],
    camping && shelter !== 'roof' && ['tent', 1],
    underground && ['flashlight', 1],
    underground && ['rope', 1],
    camping && fire !== 'legamon' && ['matches', Math.max(1, Math.min(nights.most, countOf(trainer.pack, 'matches')))],
    ...(plea ? tools.map((tool): Wish => [tool, 1]) : []),
    threat !== null && ['syrumA', Math.min(1, dosesFor(playerView))],
    recruiting && [block, 2],
    heldItem(playerView),
    ...tools.map((tool): Wish => [tool, 1, RESERVE.handy]),
    !plea && [block, 3, RESERVE.handy],
    !plea && ['syrumA', Math.min(1, dosesFor(playerView)), RESERVE.useful],
    camping && recruiting && ['airHorn', 1, RESERVE.handy],
    evolving && ['hardCandy', 1, RESERVE.handy],
    camping && ['rope', 1, RESERVE.handy],
    !plea && ['gruffleMilk', 1, RESERVE.spare],
  );
}

/** As much of each wish as there is room and money for. Buying any of it, in order, leaves the answer the same. */
export function packFor({ trainer }: PlayerView, wishes: Wish[]): Inventory {
  const pack: Inventory = {};
  let purse = trainer.money;
  for (const [item, count, reserve = 0] of wishes) {
    const { price } = ITEMS[item];
    const owned = countOf(trainer.pack, item) + countOf(trainer.stored, item);
    while (countOf(pack, item) < count && roomFor(pack, item) > 0) {
      if (countOf(pack, item) >= owned) {
        if (purse - price < reserve) break;
        purse -= price;
      }
      stock(pack, item, 1);
    }
  }
  return pack;
}

/** The next step towards carrying `target`, or null. Other things stay in the pack until their room is needed. */
export function errandTowards(playerView: PlayerView, target: Inventory): Command | null {
  const { pack, stored } = playerView.trainer;
  const thing = thingsIn(target).find((each) => countOf(pack, each) < countOf(target, each));
  if (!thing) return null;
  const short = countOf(target, thing) - countOf(pack, thing);
  const slotsOf = (inventory: Inventory, each: typeof thing) => slotsUsed({ [each]: countOf(inventory, each) });
  const surplus = thingsIn(pack).find((each) => slotsOf(pack, each) > slotsOf(target, each));
  return firstAllowed(playerView, [
    thing in stored
      ? { type: 'fetch', thing, count: Math.min(short, countOf(stored, thing)) }
      : { type: 'buy', thing, count: Math.ceil(short / bundleOf(thing)) },
    surplus && { type: 'store', thing: surplus, count: countOf(pack, surplus) - countOf(target, surplus) },
  ]);
}

/** Once it has packed: its drills, and a routine that stops each morning while it has an Air Horn to blow. */
export function lastErrand(playerView: PlayerView, major: Major): Command | null {
  if (major.type === 'challengeGym') return null;
  const { routine, pack, team } = playerView.trainer;
  const morning = 'airHorn' in pack && team.length < playerView.open.rulings.teamSize ? 'ask' : 'go';
  if (routine.morning !== morning) return { type: 'setRoutine', ...routine, morning };
  return nextDrill(playerView, skillsWanted(playerView, major), RESERVE.useful);
}

/** The view of a trainer who carried all that they own, which no storing or fetching changes. */
export function withStorage(playerView: PlayerView): PlayerView {
  const { trainer } = playerView;
  const pack = { ...trainer.pack };
  for (const thing of thingsIn(trainer.stored)) stock(pack, thing, countOf(trainer.stored, thing));
  return { ...playerView, trainer: { ...trainer, pack, stored: {} } };
}
