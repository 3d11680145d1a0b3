// The base lines are each named for an animal, so their faces are chosen by hand. Any other look is left to chance.
import type { Genes } from '../../../../art/creature/genes.ts';

const like = (
  muzzle: Genes['muzzle'],
  ears: Genes['ears'],
  tail: Genes['tail'],
  eyes: Genes['eyes'],
  weapon: Genes['weapon'],
  skull: Genes['skull'],
  mask: Genes['mask'],
  wings: Genes['wings'] = 'feathered',
): Partial<Genes> => ({ muzzle, ears, tail, eyes, weapon, skull, mask, wings });

/** By `look`. */
export const LIKENESSES: Record<number, Partial<Genes>> = {
  101: like('button', 'round', 'tuft', 'glossy', 'fangs', 'cheeky', 'bib'), // a stoat
  102: like('beak', 'none', 'fan', 'glossy', 'none', 'round', 'none'), // a wren
  103: like('buck', 'long', 'pom', 'glossy', 'antlers', 'pear', 'blaze'), // a jackrabbit
  104: like('buck', 'round', 'thick', 'beady', 'none', 'wide', 'bib'), // a beaver
  105: like('snout', 'pointed', 'brush', 'bright', 'fangs', 'cheeky', 'bib'), // a coyote
  106: like('shrew', 'none', 'sprig', 'sleepy', 'none', 'pear', 'none'), // a mole
  107: like('snout', 'round', 'drill', 'beady', 'tusks', 'wide', 'blaze'), // a badger
  108: like('beak', 'plume', 'fan', 'bright', 'none', 'onion', 'none'), // a weathercock
  109: like('broad', 'floppy', 'pom', 'bright', 'ram', 'boxy', 'blaze'), // a goat
  110: like('beak', 'pointed', 'fan', 'ringed', 'none', 'wide', 'heart'), // an owl
  111: like('button', 'pointed', 'ringed', 'glossy', 'fangs', 'cheeky', 'bandit'), // a lynx
  112: like('jaw', 'fin', 'spade', 'bright', 'horns', 'boxy', 'none', 'leathery'), // a drake
  113: like('broad', 'floppy', 'tuft', 'lashed', 'horns', 'boxy', 'patch'), // a calf
  114: like('grin', 'none', 'drill', 'sleepy', 'fangs', 'wide', 'none'), // a rattler
  201: like('grin', 'none', 'fish', 'glossy', 'none', 'wide', 'bib'), // a toad
  202: like('buck', 'round', 'pom', 'beady', 'none', 'pear', 'bib'), // a prairie dog
  203: like('smile', 'feeler', 'spade', 'beady', 'tusks', 'round', 'cap'), // a scorpion
  204: like('smile', 'none', 'sprig', 'sleepy', 'none', 'round', 'none'), // a tortoise
  205: like('smile', 'feeler', 'lamp', 'lashed', 'none', 'round', 'heart', 'gauzy'), // a firefly
  206: like('button', 'round', 'pom', 'beady', 'none', 'round', 'bib'), // a bear
  207: like('bill', 'none', 'fan', 'sleepy', 'none', 'pear', 'heart'), // a vulture
  208: like('barbel', 'fin', 'fish', 'bright', 'none', 'wide', 'none'), // a fish
  209: like('smile', 'gills', 'eel', 'glossy', 'none', 'wide', 'none'), // a newt
  210: like('smile', 'leaf', 'sprig', 'sleepy', 'none', 'onion', 'cap'), // a cactus
  211: like('jaw', 'none', 'club', 'single', 'prongs', 'boxy', 'none'), // a lodestone
  212: like('beak', 'plume', 'streamer', 'bright', 'none', 'round', 'bandit'), // a roadrunner
  301: like('button', 'leaf', 'lamp', 'lashed', 'antlers', 'pear', 'blaze'), // a deer
  302: like('snout', 'pointed', 'tuft', 'bright', 'prongs', 'cheeky', 'bib'), // a thunder cub
  303: like('jaw', 'bat', 'spade', 'glossy', 'horns', 'wide', 'none'), // a wyrm
  304: like('trunk', 'none', 'club', 'beady', 'none', 'round', 'none'), // a kettle
  305: like('button', 'round', 'fish', 'glossy', 'none', 'round', 'heart'), // an otter
};
