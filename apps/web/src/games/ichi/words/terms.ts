// The rulebook's words for things.

import {
  type Almanac,
  type Bonus,
  type Check,
  type CurioUse,
  curioId,
  ITEMS,
  type ItemId,
  isItem,
  type Land,
  type LegamonMove,
  type Modifier,
  type MoveId,
  manualMove,
  type Period,
  type Profile,
  type PublicView,
  type Roll,
  type Span,
  type Stat,
  type Status,
  type Subject,
  type Tag,
  type Thing,
  type Type,
  type Weather,
} from '@monster-trainer/engine/ichi';
import { placeName, roundName, speciesName } from '@monster-trainer/protocol/ichi';
import { capital, named } from '../../../ui/text.ts';
import { wordEffect, wordPower } from './effects.ts';
import { wordMonth } from './months.ts';

export { monthName, SEASON_NAMES } from './months.ts';
export { placeName, roundName, speciesName, wordMonth };

export const TAG_NAMES: Record<Tag, string> = {
  climb: 'Climb',
  swim: 'Swim',
  track: 'Track',
  sneak: 'Sneak',
  forage: 'Forage',
  heal: 'Heal',
  lore: 'Lore',
  charm: 'Charm',
  run: 'Run',
  mend: 'Mend',
  dig: 'Dig',
  camp: 'Camp',
};

export const STAT_NAMES: Record<Stat, string> = { hd: 'Hit Dice', stamina: 'Stamina', fd: 'Focus' };
export const STATUS_NAMES: Record<Status, string> = { burn: 'Burn', poison: 'Poison', sleep: 'Sleep', drain: 'Drain' };

export const WEATHER_NAMES: Record<Weather, string> = {
  clear: 'Clear',
  wind: 'Wind',
  rain: 'Rain',
  heat: 'Heat',
  snow: 'Snow',
  storm: 'Storm',
};

export const LAND_NAMES: Record<Land, string> = {
  plains: 'Plains',
  badlands: 'Badlands',
  forest: 'Forest',
  mountains: 'Mountains',
};

/** Why damage is changed, as briefly as a button or a caption says it. */
export const MODIFIER_LABELS: Record<Modifier['why'], string> = {
  power: 'power',
  level: 'level',
  payoff: 'pay-off',
  trait: 'trait',
  attack: 'attack',
  defence: 'defence',
  grit: 'Grit',
  woundUp: 'wound up',
  heldOn: 'held on',
  effective: 'effective',
  ineffective: 'ineffective',
  held: 'held item',
  field: 'weather',
  syrum: 'Syrum',
  halved: 'halved',
  pulled: 'pulled',
};

export const typeName = (type: Type): string => capital(type);
export const moveName = (almanac: Almanac, id: MoveId): string => almanac.moves[id]?.name ?? 'a move';
export const routeName = ({ region }: Pick<PublicView, 'region'>, id: string): string =>
  region.routes[id]?.name ?? 'an unopened route';

export function wordSubject(open: Pick<PublicView, 'region' | 'almanac'>, subject: Subject): string {
  if (subject.about === 'place') return placeName(open, subject.id);
  return subject.about === 'route' ? routeName(open, subject.id) : speciesName(open.almanac, subject.id);
}

/** "3 days", or "2 to 4 days". */
export const wordSpan = ({ least, most }: Span, unit: string): string =>
  `${least === most ? most : `${least} to ${most}`} ${unit}${most === 1 && least === 1 ? '' : 's'}`;

const THOUSANDS = /* @__PURE__ */ new Intl.NumberFormat('en-GB');

export const wordMoney = (amount: number): string => `${THOUSANDS.format(amount)}c`;
export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

function curioOf(almanac: Almanac, thing: Thing) {
  const id = curioId(thing);
  return id ? almanac.curios[id] : undefined;
}

export function thingName(almanac: Almanac, thing: Thing): string {
  if (isItem(thing)) return ITEMS[thing].name;
  const move = manualMove(thing);
  if (move) return `${almanac.moves[move]?.name ?? 'Training'} Manual`;
  return named(curioOf(almanac, thing)?.name ?? 'Curio');
}

/** "Rope", or "Kebble ×3". */
export const wordThings = (almanac: Almanac, thing: Thing, count: number): string =>
  `${thingName(almanac, thing)}${count === 1 ? '' : ` ×${count}`}`;

const ITEM_USES: Partial<Record<ItemId, string>> = {
  gruffleMilk: 'Heals 2d6 hp.',
  yummyJuice: 'Heals 1d6 hp.',
  aloe: 'Cures Burn.',
  antitoxin: 'Cures Poison.',
  airHorn: 'Cures Sleep, or calls up a wild legamon on the trail.',
  weedkiller: 'Cures Drain, or clears a plant that is in the way.',
  repel: '+2 to run away, for one expedition.',
  kebble: 'A day’s food for the whole team.',
  rope: 'A quick way out from underground.',
  flashlight: 'Lets you see in the dark.',
  matches: 'Lights a fire for a warm meal. Six to a box.',
  runningShoes: 'When you run, roll twice and keep the better.',
  tent: 'Shelter in anything short of a storm.',
  legablock: 'Catches on 1d6 over hp + level.',
  superblock: 'Catches on 2d6 over hp + level.',
  megablock: 'Catches on 3d6 over hp + level.',
  fatigueblock: 'Catches on a d8 over stamina + level.',
  puzzleblock: 'Catches on a d8 over focus + level.',
  prestigeblock: 'Catches on a d8 over level.',
  syrumA: 'Adds the legamon’s level to its damage, for this battle.',
  syrumS: '+1 stamina each round, for d6 rounds.',
  syrumF: '+1 focus each round, for d6 rounds.',
  syrumH: 'Heals d6 hp in each of the next 4 rounds.',
  syrumX: 'Syrums S, F and H at once for 2d6 rounds. Then the legamon is Struggling.',
  friendshipBracelet: 'Shows everyone who your best friend is.',
  hardCandy: '+1 Bond.',
};

const helpsWith = (tags: Tag[], how = ''): string =>
  tags.length > 0
    ? ` ${how}+1 to ${new Intl.ListFormat('en-GB').format(tags.map((tag) => TAG_NAMES[tag]))} checks.`
    : '';

/** "Fire, special +1: goes first". */
export const wordMoveKind = (move: LegamonMove): string =>
  [`${typeName(move.type)}, ${wordPower(move)}`, move.effects.map((effect) => wordEffect(effect, move.type)).join('; ')]
    .filter(Boolean)
    .join(': ');

/** What a printed item does, without the checks that it helps with. */
export const itemUse = (item: ItemId): string => ITEM_USES[item] ?? `Held: +2 to ${ITEMS[item].boosts} damage.`;

export function thingAbout(almanac: Almanac, thing: Thing): string {
  if (isItem(thing))
    return (
      itemUse(thing) + helpsWith(ITEMS[thing].tags ?? []) + helpsWith(ITEMS[thing].spentOn ?? [], 'Or use it up for ')
    );
  const taught = manualMove(thing);
  const move = taught && almanac.moves[taught];
  if (move) return `Teaches ${move.name} (${wordMoveKind(move)}) to one legamon, as a minor action.`;
  const curio = curioOf(almanac, thing);
  if (!curio) return 'Nobody knows what it is for.';
  return named(curio.about) + (curio.use ? ` ${wordUse(curio.use)}` : '') + helpsWith(curio.tag ? [curio.tag] : []);
}

function wordUse(use: CurioUse): string {
  if (use.is === 'heal') return `Outside battle, heals ${use.amount}d6 hp.`;
  if (use.is === 'xp') return `Gives a legamon ${use.amount} XP.`;
  return use.is === 'cure' ? 'Outside battle, cures every status.' : '+1 Bond.';
}

const BONUS_REASONS = {
  research: 'for research',
  tired: 'for a night without rest',
  dropped: 'for dropping something',
  repel: 'for Repel',
  dark: 'for the dark',
  weather: 'for the weather',
  party: 'for a friend’s help',
  carrying: 'for carrying a friend',
} satisfies Record<Exclude<Bonus, { name: string }>['why'], string>;

/** "+1 for Rope". */
export function wordBonus(bonus: Bonus): string {
  if (!('name' in bonus)) return `${signed(bonus.amount)} ${BONUS_REASONS[bonus.why]}`;
  const name = named(bonus.name);
  const reason = {
    legamon: `${name}’s help`,
    move: `the move ${name}`,
    item: name,
    knack: `the ${name} Knack`,
    bond: name,
    friend: name,
    judged: name,
  };
  return `${signed(bonus.amount)} for ${reason[bonus.why]}`;
}

/** "Climb 3 in 6: +1 for Rope, +1 for Pip's help". */
export function explainCheck({ tag, target, bonuses, advantage }: Check): string {
  const reasons = [
    ...bonuses.map(wordBonus),
    ...(advantage ? [tag === 'run' ? 'two tries for Running Shoes' : 'two tries'] : []),
  ];
  const capped = 1 + bonuses.reduce((sum, { amount }) => sum + amount, 0) > target ? ' (a 6 always fails)' : '';
  return `${TAG_NAMES[tag]} ${target} in 6${capped}${reasons.length > 0 ? `: ${reasons.join(', ')}` : ''}`;
}

/** "Climb, 3 in 6". */
export const wordOdds = ({ tag, target }: Pick<Check, 'tag' | 'target'>): string => `${TAG_NAMES[tag]}, ${target} in 6`;

/** "4", or "4, 2 and 6". */
export const wordFaces = ({ faces }: Pick<Roll, 'faces'>): string =>
  new Intl.ListFormat('en-GB').format(faces.map(String));

/** The name of a round of IPRIC, by how many entrants it began with. */

export function wordDuration(minutes: number): string {
  const [amount, unit] =
    minutes % 1440 === 0 ? [minutes / 1440, 'day'] : minutes % 60 === 0 ? [minutes / 60, 'hour'] : [minutes, 'minute'];
  return `${amount} ${unit}${amount === 1 ? '' : 's'}`;
}

/** Where a trainer is and what they are at, as far as everyone knows. */
export function wordDoing(open: Pick<PublicView, 'region'>, { doing, place, route, ruin, party }: Profile): string {
  const town = placeName(open, place);
  const out = route ? `on ${routeName(open, route)}` : ruin === null ? `near ${town}` : `in ${placeName(open, ruin)}`;
  const doings: Record<Profile['doing'], string> = {
    town: `In ${town}`,
    meeting: `At the edge of ${town}`,
    gym: `Challenging the gym at ${town}`,
    duel: `Battling a fellow trainer in ${town}`,
    league: 'Battling in IPRIC',
    stuck: `Stuck and Helpless ${out}`,
    travel: `Travelling ${out}`,
    ruin: `Down ${out}`,
    track: `Tracking a legamon ${out}`,
    rescue: 'Riding to a beacon',
    call: 'Answering a call for help',
  };
  return party && party.length > 1 ? `${doings[doing]}, in a party of ${party.length}` : doings[doing];
}

export const wordPeriod = ({ month, round }: Period): string =>
  round > 0 ? `Round ${round} of IPRIC` : wordMonth(month);
