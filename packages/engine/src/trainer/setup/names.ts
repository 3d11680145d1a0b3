// Generated names. They follow from a look, so they cost no dice.
import { pick, seededRandom } from '../../core/random.ts';
import type { MonsterType, Stats } from '../monster.ts';

const words = (list: string): string[] => list.split(' ');

const HOMES: Record<MonsterType, string[]> = {
  flying: words('Gale Cirro Plume Breeze Nimbo Kite Squall Aero Eddy Lofty Cloud Quill Thermo Gusta Dawn Swoop'),
  stealthy: words('Dusk Murk Slink Umbra Hush Sable Shade Mist Wisp Gloam Velvet Soot Prowl Thistle Moth Inkle'),
  lumbering: words(
    'Boulder Thud Oaken Rumble Dolmen Hulka Moss Crag Barrow Tumble Loam Grumble Timber Bumble Cairn Tor',
  ),
  amphibious: words('Puddle Brook Lily Drizzle Eel Marsh Ripple Kelp Bubble Fen Sploosh Reed Tide Gurgle Silt Dew'),
  digging: words(
    'Delve Burrow Gravel Tuber Flint Rubble Trowel Clod Grub Tunnel Shale Ochre Root Pebble Furrow Quarry',
  ),
};

const TALENTS = {
  attacking: words('fang jaw tusk snap gnash chomp horn bite maw nip'),
  defending: words('shell plate hide mail guard husk scale helm back buckle'),
  dashing: words('skip dart whisk hop zip bolt shank skitter flit dash'),
  health: words('belly lump paunch pudge bulk heart munch loaf dumple chunk'),
};

/** The first half comes from the Type, the second from the best stat. */
export function monsterName({ type, look, stats }: { type: MonsterType; look: number; stats: Stats }): string {
  const random = seededRandom(look);
  const talents = ['attacking', 'defending', 'dashing', 'health'] as const;
  const best = talents.reduce((top, stat) => (stats[stat] > stats[top] ? stat : top));
  return pick(random, HOMES[type]) + pick(random, TALENTS[best]);
}

const CALLINGS = words(
  'Captain Baker Ranger Professor Tinker Sheriff Doctor Admiral Farmer Maestro Courier Sergeant Beekeeper Pilot Judge Scout',
);
const SURNAMES = words(
  'Ashgrove Okoro Pimm Vasquez Tanaka Larkspur Nadeem Quince Ferro Halloway Mbeki Sorrel Ivanov Bramwell Chandra Duval ' +
    'Eskola Farrow Gallo Huang Juniper Kowal Lindqvist Moreau',
);

export function rivalName(look: number): string {
  const random = seededRandom(look);
  return `${pick(random, CALLINGS)} ${pick(random, SURNAMES)}`;
}
