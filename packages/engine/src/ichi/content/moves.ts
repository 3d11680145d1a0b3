// The moves: six of each type. The first physical and the first special one of a type are what its young start with.
import { type LegamonMove, type Tag, TYPES, type Type, type Workings } from './almanac.ts';
import { does, type MoveEffect } from './effects.ts';
import { keyed } from './ids.ts';

const { first, last, pierce, twice, leech, windUp, retreat, once, trap, weather } = does;
const { payoff, raise, lower, expose, sap, regain, heal, recoil, inflict } = does;

const physical = (power: number, ...effects: MoveEffect[]): Workings => ({ kind: 'physical', power, effects });
const special = (power: number, ...effects: MoveEffect[]): Workings => ({ kind: 'special', power, effects });
const status = (...effects: MoveEffect[]): Workings => ({ kind: 'status', power: 0, effects });

type Row = [name: string, workings: Workings, about: string, ...tags: Tag[]];

const ROWS: Record<Type, Row[]> = {
  fire: [
    ['Hot Iron', physical(3, inflict('burn')), 'Leaves a mark that any rancher could read.', 'mend'],
    ['Coal Kick', physical(4, first, recoil(3)), 'A hind foot, straight from the stove.', 'run'],
    ['Cinder Spit', special(-1, first), 'Lights a campfire at ten paces.', 'camp'],
    ['Grassfire', special(0, payoff('weather', 3), trap), 'A low red line that outruns a horse.', 'forage'],
    ['Blister', special(-1, inflict('burn'), lower('defence', 1)), 'It seems like nothing until later.', 'mend'],
    ['Dog Days', special(-1, weather), 'The air wobbles, and everything wants to catch.', 'camp'],
  ],
  light: [
    ['Glint', physical(-1, first, lower('attack', 1)), 'A flash in the eye, and a jab behind it.', 'track'],
    ['Sunup Charge', physical(3, payoff('fresh', 3), regain('stamina', 1)), 'Always comes out of the east.', 'run'],
    ['Lamplight', special(0, pierce), 'A hard white beam, good for small print.', 'lore'],
    ['Kindly Ray', special(-2, heal(3)), 'Cleans a wound or makes one, as required.', 'heal'],
    ['Burning Glass', special(1, inflict('burn'), payoff('weather', 3)), 'One bright dot, held very still.', 'camp'],
    ['High Noon', special(1, weather), 'Every shadow goes home.', 'track'],
  ],
  grass: [
    ['Burr Toss', physical(-1, twice), 'You will be picking them out for a week.', 'climb'],
    ['Bindweed Lash', physical(4, trap), 'Thirty feet of green rope with opinions.', 'climb'],
    [
      'Chaff Storm',
      special(1, payoff('weather', 3), regain('focus', 1)),
      'Threshes the foe, and the seed can be eaten.',
      'forage',
    ],
    ['Sage Smoke', special(0, lower('attack', 3)), 'Stings the eyes and clears the chest.', 'heal'],
    ['Taproot', special(-2, inflict('drain')), 'It finds water in anything.', 'dig'],
    ['Green-Up', special(-2, weather, heal(2)), 'A whole spring in about a minute.', 'forage'],
  ],
  water: [
    ['Tail Slosh', physical(2, sap('stamina', 2)), 'A wet slap heard across the valley.', 'swim'],
    ['Millrace', physical(3, retreat), 'Brings its own current, and rides it in.', 'swim'],
    ['Pump Handle', special(-1, raise('attack', 3)), 'Two dry coughs, then the whole well.', 'camp'],
    ['Gullywasher', special(3, last, payoff('weather', 3)), 'Moves the foe and some of the scenery.', 'dig'],
    ['Creek Song', status(inflict('sleep'), heal(5)), 'Water over stones, on and on.', 'charm'],
    ['Cloudburst', special(1, weather), 'The year’s rain, delivered at once.', 'swim'],
  ],
  electric: [
    ['Live Wire', physical(2, sap('focus', 2)), 'Everybody touches it once.', 'mend'],
    ['Cattle Prod', physical(0, first), 'Gets anything moving, friend or foe.', 'run'],
    ['Dot and Dash', special(-2, twice), 'Short shocks and long ones. It spells something rude.', 'lore'],
    ['Dry Lightning', special(0, pierce, payoff('weather', 3)), 'No cloud, no rain, no warning.', 'run'],
    ['Arc Weld', special(1, inflict('burn')), 'Joins iron, and is no kinder to hide.', 'mend'],
    ['Thunderhead', special(0, weather, raise('attack', 2)), 'The sky stacks up and hair stands on end.', 'swim'],
  ],
  ground: [
    ['Clod', physical(3, lower('attack', 3)), 'Dirt, thrown with feeling.', 'dig'],
    ['Posthole', physical(1, windUp, pierce), 'Goes down here and comes up under there.', 'dig'],
    ['Grit Blast', special(2, lower('defence', 3)), 'Takes the paint off a barn.', 'dig'],
    [
      'Ground Swell',
      special(1, payoff('weather', 3), sap('stamina', 2)),
      'A stamp that comes back with news of every footfall.',
      'track',
    ],
    ['Dry Wallow', special(-1, inflict('drain')), 'Thirsty dust that takes its share.', 'camp'],
    ['Dust Bowl', special(0, weather, raise('defence', 2)), 'Three farms pass overhead.', 'sneak'],
  ],
  metal: [
    ['Rail Spike', physical(1, pierce), 'Driven home in one. Holds in rock, too.', 'climb'],
    ['Anvil Drop', physical(6, last, lower('defence', 2)), 'Straightens whatever is under it.', 'mend'],
    ['Dinner Bell', special(-1, sap('focus', 2)), 'A clang that loosens teeth and gathers a crowd.', 'charm'],
    ['Buckshot', special(-2, twice), 'A sneeze full of tacks.', 'forage'],
    ['Ploughshare', physical(3, raise('defence', 3)), 'One long straight furrow, through the foe.', 'dig'],
    ['Rusty Nail', physical(2, inflict('poison'), sap('stamina', 1)), 'That ought to be looked at.', 'mend'],
  ],
  wind: [
    ['Hat Snatcher', physical(2, first), 'A swoop at about head height.', 'run'],
    ['Tumble', physical(2, raise('attack', 3)), 'Rolls in from a long way off, gathering speed.', 'run'],
    ['Updraught', special(1, retreat), 'The going up does no harm at all.', 'climb'],
    [
      'Downwind',
      special(0, payoff('weather', 2), regain('stamina', 1)),
      'A hard gust that brings every scent for miles.',
      'track',
    ],
    ['Porch Breeze', status(inflict('sleep'), regain('stamina', 1)), 'Warm, slow, and just after dinner.', 'camp'],
    ['Blue Norther', special(0, weather, sap('stamina', 1)), 'It gets in at every buttonhole.', 'swim'],
  ],
  combat: [
    ['Haymaker', physical(3, windUp, sap('stamina', 3)), 'Announced well ahead, and no easier for that.', 'dig'],
    ['Mule Kick', physical(4, payoff('slower', 2), sap('stamina', 1)), 'The last word in any argument.', 'climb'],
    ['Barn Raiser', physical(5, raise('attack', 3), expose('defence', 2)), 'Gets underneath and lifts.', 'mend'],
    ['Holler', special(-1, raise('attack', 3)), 'A shout with a shoulder behind it.', 'charm'],
    ['Bonesetter', special(-1, pierce), 'Knows just where a joint goes, in or out.', 'heal'],
    ['Long Clinch', physical(1, inflict('drain')), 'Leans on the foe and has a rest there.', 'climb'],
  ],
  mind: [
    ['Hunch', physical(0, pierce), 'Hits where the foe was about to be.', 'track'],
    ['Hard Stare', special(0, lower('defence', 3)), 'It knows what you did.', 'charm'],
    ['Tall Tale', special(1, sap('focus', 2)), 'Swallowing it hurts.', 'charm'],
    ['Old Memory', special(4, once), 'Somebody else’s, and very heavy.', 'lore'],
    ['Long Sermon', status(inflict('sleep'), raise('attack', 3)), 'And, seventeenthly.', 'lore'],
    ['Mirage', special(-1, weather, retreat), 'A lake appears, and nobody is sure of anything.', 'sneak'],
  ],
  dark: [
    ['Bushwhack', physical(0, first, payoff('fresh', 3)), 'That was not a bush.', 'sneak'],
    ['Low Blow', physical(4, payoff('weakened', 3), sap('stamina', 1)), 'Frowned on in three territories.', 'sneak'],
    ['Lonesome Howl', special(0, lower('attack', 3)), 'Makes the foe miss its mother.', 'track'],
    ['Lights Out', special(0, pierce, payoff('weather', 3)), 'A lump of midnight, thrown overarm.', 'sneak'],
    ['Rustle', special(-2, leech), 'Drives off the foe’s strength a few head at a time.', 'forage'],
    ['New Moon', special(1, weather), 'Night comes early and stays close.', 'sneak'],
  ],
  dragon: [
    ['Fossil Fang', physical(3, lower('defence', 3)), 'An old design that never needed changing.', 'lore'],
    ['Canyon Cutter', physical(2, pierce), 'Winds like a river and hits like one.', 'swim'],
    ['Rimrock Rake', physical(-1, twice), 'Claws that leave steps in a cliff.', 'climb'],
    ['Elder Roar', special(0, raise('attack', 3)), 'In a language that the hills remember.', 'lore'],
    ['Red Sky', special(5, expose('attack', 2)), 'A breath the colour of a warning.', 'lore'],
    ['Brimstone', special(2, inflict('burn')), 'Smells of eggs and judgement.', 'camp'],
  ],
  normal: [
    ['Shove', physical(2, sap('stamina', 2), lower('defence', 1)), 'Plain, honest and usually enough.', 'heal'],
    ['Stampede', physical(4, pierce, recoil(3)), 'It only takes one, if that one is sincere.', 'run'],
    ['Bellow', special(-1, raise('defence', 3)), 'Heard at the next farm, and answered.', 'charm'],
    ['Root Around', physical(2, regain('stamina', 1), heal(2)), 'Turns over the foe in case of turnips.', 'forage'],
    ['Cowlick', special(-2, leech), 'A tongue like a rasp. Wonderful for cuts.', 'heal'],
    [
      'Night Herding',
      status(inflict('sleep'), lower('defence', 3)),
      'The tune that drovers hum to settle the stock.',
      'charm',
    ],
  ],
  toxin: [
    ['Boot Surprise', physical(-1, first, inflict('poison')), 'This is why you shake them out.', 'sneak'],
    ['Bog Lunge', physical(3, payoff('status', 3), heal(2)), 'Comes up from under the green scum.', 'swim'],
    ['Alkali Spray', special(-1, lower('defence', 3)), 'Bitter, white and bad for leather.', 'heal'],
    ['Snake Oil', special(-2, inflict('poison'), heal(2)), 'A drop cures. It does not give a drop.', 'heal'],
    [
      'Locoweed',
      special(-2, inflict('poison'), sap('focus', 1)),
      'It knows every plant that you should not eat.',
      'forage',
    ],
    ['Bad Air', special(0, trap, payoff('status', 2)), 'What the canary was for.', 'track'],
  ],
};

const moveOf = (type: Type, [name, workings, about, ...tags]: Row): LegamonMove => ({
  name,
  about,
  type,
  tags,
  ...workings,
});

export const MOVES = keyed(
  TYPES.flatMap((type) => ROWS[type].map((row) => moveOf(type, row))),
  ({ name }) => name,
);
