// The moves: six of each type.
import { type LegamonMove, type Status, type Tag, TYPES, type Type } from './almanac.ts';
import { keyed } from './ids.ts';

type Row = [name: string, does: 'physical' | 'special' | 'weather' | Status, about: string, ...tags: Tag[]];

const ROWS: Record<Type, Row[]> = {
  fire: [
    ['Hot Iron', 'physical', 'Leaves a mark that any rancher could read.', 'mend'],
    ['Coal Kick', 'physical', 'A hind foot, straight from the stove.'],
    ['Cinder Spit', 'special', 'Lights a campfire at ten paces.', 'camp'],
    ['Grassfire', 'special', 'A low red line that outruns a horse.'],
    ['Blister', 'burn', 'It seems like nothing until later.'],
    ['Dog Days', 'weather', 'The air wobbles, and everything wants to catch.'],
  ],
  light: [
    ['Glint', 'physical', 'A flash in the eye, and a jab behind it.'],
    ['Sunup Charge', 'physical', 'Always comes out of the east.', 'run'],
    ['Lamplight', 'special', 'A hard white beam, good for small print.', 'lore'],
    ['Kindly Ray', 'special', 'Cleans a wound or makes one, as required.', 'heal'],
    ['Burning Glass', 'burn', 'One bright dot, held very still.'],
    ['High Noon', 'weather', 'Every shadow goes home.', 'track'],
  ],
  grass: [
    ['Burr Toss', 'physical', 'You will be picking them out for a week.'],
    ['Bindweed Lash', 'physical', 'Thirty feet of green rope with opinions.', 'climb'],
    ['Chaff Storm', 'special', 'Threshes the foe, and the seed can be eaten.', 'forage'],
    ['Sage Smoke', 'special', 'Stings the eyes and clears the chest.', 'heal'],
    ['Taproot', 'drain', 'It finds water in anything.', 'dig'],
    ['Green-Up', 'weather', 'A whole spring in about a minute.', 'forage'],
  ],
  water: [
    ['Tail Slosh', 'physical', 'A wet slap heard across the valley.', 'swim'],
    ['Millrace', 'physical', 'Brings its own current, and rides it in.', 'swim'],
    ['Pump Handle', 'special', 'Two dry coughs, then the whole well.'],
    ['Gullywasher', 'special', 'Moves the foe and some of the scenery.', 'dig'],
    ['Creek Song', 'sleep', 'Water over stones, on and on.', 'charm'],
    ['Cloudburst', 'weather', 'The year’s rain, delivered at once.'],
  ],
  electric: [
    ['Live Wire', 'physical', 'Everybody touches it once.'],
    ['Cattle Prod', 'physical', 'Gets anything moving, friend or foe.', 'run'],
    ['Dot and Dash', 'special', 'Short shocks and long ones. It spells something rude.', 'lore'],
    ['Dry Lightning', 'special', 'No cloud, no rain, no warning.'],
    ['Arc Weld', 'burn', 'Joins iron, and is no kinder to hide.', 'mend'],
    ['Thunderhead', 'weather', 'The sky stacks up and hair stands on end.'],
  ],
  ground: [
    ['Clod', 'physical', 'Dirt, thrown with feeling.'],
    ['Posthole', 'physical', 'Goes down here and comes up under there.', 'dig'],
    ['Grit Blast', 'special', 'Takes the paint off a barn.'],
    ['Ground Swell', 'special', 'A stamp that comes back with news of every footfall.', 'track'],
    ['Dry Wallow', 'drain', 'Thirsty dust that takes its share.', 'camp'],
    ['Dust Bowl', 'weather', 'Three farms pass overhead.', 'sneak'],
  ],
  metal: [
    ['Rail Spike', 'physical', 'Driven home in one. Holds in rock, too.', 'climb'],
    ['Anvil Drop', 'physical', 'Straightens whatever is under it.', 'mend'],
    ['Dinner Bell', 'special', 'A clang that loosens teeth and gathers a crowd.', 'charm'],
    ['Buckshot', 'special', 'A sneeze full of tacks.'],
    ['Ploughshare', 'physical', 'One long straight furrow, through the foe.', 'dig'],
    ['Rusty Nail', 'poison', 'That ought to be looked at.'],
  ],
  wind: [
    ['Hat Snatcher', 'physical', 'A swoop at about head height.'],
    ['Tumble', 'physical', 'Rolls in from a long way off, gathering speed.', 'run'],
    ['Updraught', 'special', 'The going up does no harm at all.', 'climb'],
    ['Downwind', 'special', 'A hard gust that brings every scent for miles.', 'track'],
    ['Porch Breeze', 'sleep', 'Warm, slow, and just after dinner.'],
    ['Blue Norther', 'weather', 'It gets in at every buttonhole.'],
  ],
  combat: [
    ['Haymaker', 'physical', 'Announced well ahead, and no easier for that.'],
    ['Mule Kick', 'physical', 'The last word in any argument.'],
    ['Barn Raiser', 'physical', 'Gets underneath and lifts.', 'mend'],
    ['Holler', 'special', 'A shout with a shoulder behind it.'],
    ['Bonesetter', 'special', 'Knows just where a joint goes, in or out.', 'heal'],
    ['Long Clinch', 'drain', 'Leans on the foe and has a rest there.', 'climb'],
  ],
  mind: [
    ['Hunch', 'physical', 'Hits where the foe was about to be.', 'track'],
    ['Hard Stare', 'special', 'It knows what you did.'],
    ['Tall Tale', 'special', 'Swallowing it hurts.', 'charm'],
    ['Old Memory', 'special', 'Somebody else’s, and very heavy.', 'lore'],
    ['Long Sermon', 'sleep', 'And, seventeenthly.', 'lore'],
    ['Mirage', 'weather', 'A lake appears, and nobody is sure of anything.', 'sneak'],
  ],
  dark: [
    ['Bushwhack', 'physical', 'That was not a bush.', 'sneak'],
    ['Low Blow', 'physical', 'Frowned on in three territories.'],
    ['Lonesome Howl', 'special', 'Makes the foe miss its mother.'],
    ['Lights Out', 'special', 'A lump of midnight, thrown overarm.', 'sneak'],
    ['Rustle', 'drain', 'Drives off the foe’s strength a few head at a time.', 'forage'],
    ['New Moon', 'weather', 'Night comes early and stays close.'],
  ],
  dragon: [
    ['Fossil Fang', 'physical', 'An old design that never needed changing.'],
    ['Canyon Cutter', 'physical', 'Winds like a river and hits like one.', 'swim'],
    ['Rimrock Rake', 'physical', 'Claws that leave steps in a cliff.', 'climb'],
    ['Elder Roar', 'special', 'In a language that the hills remember.', 'lore'],
    ['Red Sky', 'special', 'A breath the colour of a warning.'],
    ['Brimstone', 'burn', 'Smells of eggs and judgement.'],
  ],
  normal: [
    ['Shove', 'physical', 'Plain, honest and usually enough.'],
    ['Stampede', 'physical', 'It only takes one, if that one is sincere.', 'run'],
    ['Bellow', 'special', 'Heard at the next farm, and answered.'],
    ['Root Around', 'physical', 'Turns over the foe in case of turnips.', 'forage'],
    ['Cowlick', 'special', 'A tongue like a rasp. Wonderful for cuts.', 'heal'],
    ['Night Herding', 'sleep', 'The tune that drovers hum to settle the stock.', 'charm'],
  ],
  toxin: [
    ['Boot Surprise', 'physical', 'This is why you shake them out.', 'sneak'],
    ['Bog Lunge', 'physical', 'Comes up from under the green scum.', 'swim'],
    ['Alkali Spray', 'special', 'Bitter, white and bad for leather.'],
    ['Snake Oil', 'poison', 'A drop cures. It does not give a drop.', 'heal'],
    ['Locoweed', 'poison', 'It knows every plant that you should not eat.', 'forage'],
    ['Bad Air', 'special', 'What the canary was for.'],
  ],
};

function moveOf(type: Type, [name, does, about, ...tags]: Row): LegamonMove {
  const plain = does === 'physical' || does === 'special' || does === 'weather';
  return { name, about, type, tags, ...(plain ? { kind: does } : { kind: 'status', status: does }) };
}

export const MOVES = keyed(
  TYPES.flatMap((type) => ROWS[type].map((row) => moveOf(type, row))),
  ({ name }) => name,
);
