// Words for a monster, read from the same genes as its picture and from its numbers.
import { pick, seededRandom } from '@monster-trainer/engine/core';
import type { Lore, Special, Stat } from '@monster-trainer/engine/trainer';
import type { Body } from '../../../art/creature/bodies.ts';
import type { Genes, Tail } from '../../../art/creature/genes.ts';
import { type MonsterLook, monsterGenes } from './monster.ts';

const BUILDS: Record<Body, string> = {
  fowl: 'plump flapper',
  puffball: 'winged puffball',
  griffin: 'four-footed flier',
  strider: 'long-necked flier',
  sprite: 'winged imp',
  prowler: 'crouching prowler',
  weasel: 'arch-backed slinker',
  serpent: 'winding sneak',
  creeper: 'six-legged tiptoer',
  lurker: 'hunched pickpocket',
  ox: 'barrel of a beast',
  hulk: 'knuckle-walker',
  potbelly: 'pot-bellied giant',
  longneck: 'long-necked plodder',
  tortoise: 'shell-backed plodder',
  frog: 'pond-squatter',
  newt: 'fin-backed wader',
  seal: 'flippered basker',
  guppy: 'fish on legs',
  paddler: 'web-footed waddler',
  mole: 'stout tunneller',
  badger: 'hump-backed burrower',
  grub: 'molehill-dweller',
  scrabbler: 'ball of claws',
  hopper: 'two-legged excavator',
  hound: 'four-footed friend',
  steed: 'high-stepper',
  beast: 'stout ambler',
  sitter: 'patient sitter',
  bird: 'round-bellied bird',
  biped: 'two-legged stroller',
  raptor: 'short-armed stomper',
  lizard: 'low-slung basker',
  snake: 'heap of coils',
  bug: 'six-legged busybody',
  spider: 'eight-legged knitter',
  crab: 'sideways scuttler',
  shelled: 'shell-backed stroller',
  snail: 'house-carrier',
  blob: 'wobbling dollop',
  ghost: 'small haunting',
  fish: 'fish out of water',
  squid: 'tangle of arms',
};

const TAILS: Record<Tail, string> = {
  none: 'no tail to speak of',
  wag: 'a tail that never stops',
  flowing: 'a well-brushed tail',
  thin: 'a bootlace of a tail',
  lizard: 'a long, ridged tail',
  sting: 'a sting in its tail',
  flame: 'its tail alight',
  paddle: 'a paddle for a tail',
  fan: 'a fan of a tail',
  streamer: 'streamers for a tail',
  spade: 'an arrow-tipped tail',
  tuft: 'a paintbrush tail',
  lamp: 'a night-light on its tail',
  brush: 'a splendid bushy tail',
  curl: 'a question mark of a tail',
  ringed: 'a ringed tail',
  club: 'a spiked club for a tail',
  pom: 'a pompom tail',
  thick: 'a doorstop of a tail',
  sprig: 'a tail in full leaf',
  fish: 'a forked tail',
  eel: 'a rudder of a tail',
  drill: 'a drill for a tail',
};

const WEAPONS: Record<Genes['weapon'], string> = {
  none: 'teeth',
  nasal: 'horn',
  horns: 'horns',
  antlers: 'antlers',
  ram: 'curled horns',
  spike: 'horn',
  prongs: 'prongs',
  tusks: 'tusks',
  fangs: 'fangs',
};

/** Up to 4d, up to 7d, up to 11d, and beyond. A * stands for the feature that the picture shows. */
const DESCRIPTORS: Record<Exclude<Stat, 'special'>, string[][]> = {
  attacking: [
    ['Mostly decorative *', 'Baby *, big dreams', 'Apologises after biting'],
    ['Handy with the *', 'Freshly sharpened *', 'Means it, on the whole'],
    ['Fence-splitting *', 'Settles things with the *', 'Not allowed near furniture'],
    ['The * of legend', 'Boulder-cracking *', 'Has a crater named after it'],
  ],
  defending: [
    ['Bruises like a peach', 'Soft nearly all over', 'Relies on being liked'],
    ['A sensible set of *', 'Hail-proof *', 'Just enough * to brag'],
    ['Clanks with *', 'Close-fitting *', 'Blunts other monsters'],
    ['A fortress of *', 'Wall-to-wall *', 'Has not noticed the battle'],
  ],
  dashing: [
    ['Gets there eventually', 'Overtaken by moss', 'Saves its energy'],
    ['Brisk when dinner is called', 'Keeps up, mostly', 'A tidy turn of speed'],
    ['Gone before you blink', 'Outruns the gossip', 'First to every picnic'],
    ['Arrives before it leaves', 'Loses its own shadow', 'A rumour in a dust cloud'],
  ],
  health: [
    ['Pocket-sized', 'Needs a scarf in June', 'The runt, and proud of it'],
    ['Eats its greens', 'Sound as an apple', 'Hale and well fed'],
    ['Big, and still growing', 'Has a second breakfast', 'Never had a sniffle'],
    ['Visible from the next town', 'Built like a barn', 'Will outlast the hills'],
  ],
  wildness: [
    ['Wipes its feet', 'Comes when called', 'Good as gold'],
    ['Hears only what suits it', 'A glint in the eye', 'Slightly ruffled'],
    ['Takes orders as hints', 'Has never met a comb', 'Glares at the weather'],
    ['Ate the last leash', 'A storm with a face', 'Obeys only the moon'],
  ],
};

/** A modest talent, then a great one. */
const TALENTS: Record<Special, [string, string]> = {
  moneymaking: ['Finds pennies in cushions', 'Could sell mud to a swamp'],
  glory: ['Poses when watched', 'Draws a crowd by yawning'],
  riding: ['A bumpy but willing ride', 'Never spills your tea'],
  tracking: ['Can find a warm pie', 'Can smell last Tuesday'],
  stunning: ['A bit of a shock', 'Leaves foes seeing stars'],
  skinning: ['Picks at loose ends', 'Peels armour like an orange'],
  catching: ['Good at tripping things', 'Never lets go'],
  provoking: ['Pulls faces', 'Could annoy a statue'],
  predator: ['Practises its pounce', 'Top of the menu'],
};

const HABITS: Record<MonsterLook['type'], string[]> = {
  flying: [
    'It naps on weathervanes and wakes up lost.',
    'It is superb at flying and still working on landing.',
    'It steals washing to line its nest.',
    'It delivers letters, though never to the right house.',
    'It is afraid of heights and very brave about it.',
    'It looks down on everyone, but kindly.',
    'It flies south for the weekend.',
    'It races clouds and disputes the result.',
  ],
  stealthy: [
    'It has been behind you for some time.',
    'It hides perfectly, until it giggles.',
    'It knows where all the odd socks went.',
    'It is the reason the biscuit tin feels light.',
    'It won a game of hide-and-seek that is still going on.',
    'It sleeps in whichever hat you need next.',
    'It has an alibi, and nobody has asked.',
    'It never uses a door if there is a gap under it.',
  ],
  lumbering: [
    'It was once put on a map by mistake.',
    'Wherever it sits down, a pond follows.',
    'It steps round daisies and through walls.',
    'It firmly believes that it is a lap pet.',
    'Its snore is used as a foghorn.',
    'Birds have raised whole families on it.',
    'It has never been moved, except by music.',
    'It is still thinking about what you said last week.',
  ],
  amphibious: [
    'It reviews every puddle in person.',
    'It sings at dusk, and nobody can stop it.',
    'It regards any bath as an invitation.',
    'It blows bubbles when it is fibbing.',
    'It keeps a favourite pebble and will show you.',
    'It leaves wet footprints on ceilings, somehow.',
    'It has been asked to leave three fountains.',
    'It sulks in fine weather.',
  ],
  digging: [
    'It buries its treasures, and sometimes yours.',
    'It has views on turnips, mostly from below.',
    'It takes every lawn as a challenge.',
    'It knows a short cut, and it is always down.',
    'It considers the sky a design flaw.',
    'It is on first-name terms with the worms.',
    'It tidies its tunnels before guests fall in.',
    'It comes up in the wrong cellar and stays for tea.',
  ],
};

export function describe(monster: MonsterLook): Lore {
  const { type, special, look, stats } = monster;
  const genes = monsterGenes(monster);
  // One draw a phrase, in a fixed order, so that training one stat leaves the other phrases alone.
  const random = seededRandom(~look);
  const descriptor = (stat: keyof typeof DESCRIPTORS, feature = '') => {
    const tier = [4, 7, 11].filter((limit) => stats[stat] > limit).length;
    return pick(random, DESCRIPTORS[stat][tier] ?? []).replace('*', feature);
  };
  // A shell hides the markings.
  const pattern =
    genes.build === 'tortoise' || genes.build === 'shelled' ? 'plain' : genes.marking.replace('saddled', 'dark-backed');
  const coat = pattern === 'plain' ? genes.palette.name : `${pattern}, ${genes.palette.name}`;
  const wings = `${genes.wings} wings`;
  const built = genes.build === 'seal' ? TAILS.fish : genes.build === 'frog' && 'enormous thighs';
  const tail = (!genes.chosen.tail && built) || TAILS[genes.tail];
  const feature = genes.eyes === 'single' ? 'one enormous eye' : type === 'flying' ? pick(random, [wings, tail]) : tail;
  return {
    attacking: descriptor('attacking', WEAPONS[genes.weapon]),
    defending: descriptor('defending', genes.armour),
    dashing: descriptor('dashing'),
    health: descriptor('health'),
    wildness: descriptor('wildness'),
    special: TALENTS[special][stats.special > 6 ? 1 : 0],
    description: `${/^[aeiou]/.test(coat) ? 'An' : 'A'} ${coat} ${BUILDS[genes.build]} with ${feature}. ${pick(random, HABITS[type])}`,
  };
}
