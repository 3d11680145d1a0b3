// The animals that a description may name, each as parts.
import type { LookPart, LookParts, PartValue } from '@monster-trainer/engine/core';
import { wordTable } from '../../words.ts';

export interface Animal {
  parts: LookParts;
  /** The parts that it is known by, which it lends to a cross. */
  marks: LookPart[];
}

/** What an animal has unless it says otherwise, so that nothing odd is left over from the seed. */
const PLAIN: LookParts = {
  skull: 'round',
  eyes: 'glossy',
  horns: 'none',
  wings: 'none',
  marking: 'plain',
  mask: 'none',
  fur: 'smooth',
  armour: 'scales',
};

/** It is known by its `known` parts, and by any of its first four that `marks` names. */
const animal = (
  [body, muzzle, ears, tail, coat]: [
    PartValue<'body'>,
    PartValue<'muzzle'>,
    PartValue<'ears'>,
    PartValue<'tail'>,
    PartValue<'coat'>?,
  ],
  marks: LookPart[],
  known: LookParts = {},
  rest: LookParts = {},
): Animal => ({
  parts: { ...PLAIN, body, muzzle, ears, tail, ...(coat && { coat }), ...known, ...rest },
  marks: [...marks, ...(Object.keys(known) as LookPart[])],
});

const BLACK = 'jet-black';
const STRIPED: LookParts = { marking: 'striped', markColour: BLACK };
const SCALY: LookParts = { marking: 'scaly', eyes: 'slit' };
const FEATHERED: LookParts = { wings: 'feathered' };

export const ANIMALS = wordTable<Animal>({
  'dog doggy doggo puppy pup hound canine mutt beagle labrador retriever terrier spaniel pug bulldog dachshund': animal(
    ['hound', 'dog', 'floppy', 'wag', 'biscuit'],
    ['muzzle', 'tail', 'body'],
  ),
  'corgi husky shiba collie dingo': animal(
    ['hound', 'dog', 'pointed', 'wag', 'marmalade'],
    ['muzzle', 'tail'],
    {},
    { mask: 'blaze' },
  ),
  poodle: animal(['hound', 'dog', 'floppy', 'pom', 'snow-white'], ['muzzle'], { fur: 'woolly' }),
  dalmatian: animal(['hound', 'dog', 'floppy', 'wag', 'snow-white'], ['muzzle'], {
    marking: 'spotted',
    markColour: BLACK,
  }),
  'wolf lupine coyote jackal hyena hellhound direwolf': animal(
    ['hound', 'snout', 'pointed', 'brush', 'slate-grey'],
    ['muzzle', 'tail', 'ears'],
    {},
    { skull: 'cheeky', mask: 'bib', eyes: 'bright', horns: 'fangs' },
  ),
  werewolf: animal(
    ['biped', 'snout', 'pointed', 'brush', 'sooty'],
    ['muzzle', 'ears'],
    { fur: 'shaggy', horns: 'fangs' },
    { eyes: 'bright' },
  ),
  'fox foxy vixen vulpine kitsune fennec': animal(
    ['hound', 'snout', 'pointed', 'brush', 'marmalade'],
    ['ears', 'tail', 'muzzle'],
    {},
    { skull: 'cheeky', mask: 'bib' },
  ),
  'cat kitten kitty feline tabby moggy': animal(
    ['sitter', 'cat', 'pointed', 'curl'],
    ['muzzle', 'ears', 'tail'],
    {},
    { skull: 'wide', eyes: 'slit' },
  ),
  'lion lioness leonine manticore sphinx chimera': animal(
    ['hound', 'cat', 'round', 'tuft', 'golden'],
    ['tail', 'body'],
    { fur: 'mane' },
    { horns: 'fangs' },
  ),
  'tiger tigress sabertooth sabretooth': animal(['hound', 'cat', 'round', 'ringed', 'marmalade'], ['tail'], STRIPED, {
    skull: 'cheeky',
    horns: 'fangs',
  }),
  'leopard cheetah jaguar lynx ocelot bobcat': animal(['hound', 'cat', 'round', 'curl', 'honey'], ['muzzle'], {
    marking: 'spotted',
    markColour: 'chocolate',
  }),
  'panther puma cougar': animal(['hound', 'cat', 'round', 'curl', BLACK], ['muzzle', 'tail'], { eyes: 'slit' }),
  'horse pony foal stallion mare colt steed equine mustang centaur kelpie': animal(
    ['steed', 'horse', 'pricked', 'flowing', 'chestnut'],
    ['body', 'muzzle'],
    { fur: 'flowing' },
    { accent: 'chocolate' },
  ),
  'donkey mule': animal(['steed', 'horse', 'long', 'tuft', 'slate-grey'], ['ears', 'muzzle']),
  unicorn: animal(
    ['steed', 'horse', 'pricked', 'flowing', 'snow-white'],
    [],
    { horns: 'spike', fur: 'flowing' },
    { accent: 'candy-pink', eyes: 'lashed' },
  ),
  'pegasus alicorn': animal(['steed', 'horse', 'pricked', 'flowing', 'snow-white'], ['body'], FEATHERED, {
    fur: 'flowing',
  }),
  zebra: animal(['steed', 'horse', 'pricked', 'tuft', 'snow-white'], [], STRIPED, {
    fur: 'crest',
    accent: BLACK,
    belly: 'silver',
  }),
  'deer stag elk moose reindeer fawn doe antelope gazelle': animal(
    ['steed', 'snout', 'pricked', 'pom', 'chestnut'],
    [],
    { horns: 'antlers', marking: 'dappled' },
  ),
  giraffe: animal(
    ['steed', 'horse', 'pricked', 'tuft', 'honey'],
    ['body'],
    { marking: 'patched', markColour: 'chestnut' },
    { horns: 'prongs', accent: 'chestnut' },
  ),
  'llama alpaca camel': animal(
    ['steed', 'button', 'pricked', 'pom', 'cream'],
    ['body'],
    { fur: 'woolly' },
    { eyes: 'sleepy' },
  ),
  'goat ram ibex satyr': animal(['hound', 'horse', 'floppy', 'pom', 'cream'], [], { horns: 'ram' }),
  'sheep lamb ewe': animal(['beast', 'button', 'floppy', 'pom', 'snow-white'], [], { fur: 'woolly' }),
  'cow calf cattle bovine': animal(['beast', 'broad', 'floppy', 'tuft', 'snow-white'], ['muzzle'], {
    marking: 'patched',
    markColour: BLACK,
    horns: 'horns',
  }),
  'bull ox oxen bison buffalo yak minotaur': animal(
    ['beast', 'broad', 'floppy', 'tuft', 'chocolate'],
    ['muzzle'],
    { horns: 'horns' },
    { skull: 'boxy' },
  ),
  'pig piglet piggy hog swine': animal(
    ['beast', 'hog', 'pointed', 'curl', 'candy-pink'],
    ['muzzle', 'tail'],
    {},
    { eyes: 'beady' },
  ),
  'boar warthog': animal(
    ['beast', 'hog', 'pointed', 'tuft', 'chocolate'],
    ['muzzle'],
    { horns: 'tusks' },
    { fur: 'crest' },
  ),
  'elephant tapir anteater': animal(['beast', 'trunk', 'flap', 'tuft', 'slate-grey'], ['muzzle', 'ears']),
  'mammoth mastodon': animal(['beast', 'trunk', 'flap', 'tuft', 'chocolate'], ['muzzle'], {
    fur: 'shaggy',
    horns: 'tusks',
  }),
  'rhino rhinoceros': animal(
    ['beast', 'broad', 'pricked', 'tuft', 'slate-grey'],
    [],
    { horns: 'nasal' },
    { eyes: 'beady' },
  ),
  'hippo hippopotamus capybara': animal(['beast', 'broad', 'round', 'pom'], ['muzzle', 'body'], {}, { eyes: 'sleepy' }),
  'bear grizzly teddy cub ursine wombat': animal(
    ['beast', 'button', 'round', 'pom', 'chocolate'],
    ['body', 'ears'],
    {},
    { eyes: 'beady' },
  ),
  polarbear: animal(['beast', 'button', 'round', 'pom', 'snow-white'], ['body', 'ears']),
  panda: animal(
    ['sitter', 'button', 'round', 'pom', 'snow-white'],
    ['ears'],
    { mask: 'bandit', markColour: 'sooty' },
    { marking: 'saddled', eyes: 'bright' },
  ),
  'koala sloth': animal(['sitter', 'button', 'flap', 'none', 'slate-grey'], ['ears'], { eyes: 'sleepy' }),
  'raccoon racoon lemur tanuki': animal(
    ['hound', 'snout', 'pointed', 'ringed', 'silver'],
    ['tail'],
    { mask: 'bandit' },
    { skull: 'cheeky', eyes: 'bright', markColour: 'sooty' },
  ),
  redpanda: animal(['hound', 'cat', 'pointed', 'ringed', 'rust-red'], ['tail'], { mask: 'bib' }, { skull: 'cheeky' }),
  'badger skunk wolverine': animal(['beast', 'snout', 'round', 'brush', 'sooty'], [], { mask: 'blaze' }),
  'weasel ferret otter stoat mink mongoose meerkat': animal(
    ['lizard', 'cat', 'round', 'thick', 'chestnut'],
    ['body'],
    {},
    { mask: 'bib' },
  ),
  'rabbit bunny hare': animal(['sitter', 'buck', 'long', 'pom'], ['ears', 'tail'], {}, { skull: 'pear' }),
  jackalope: animal(['sitter', 'buck', 'long', 'pom', 'biscuit'], ['ears'], { horns: 'antlers' }),
  'mouse mice rat rodent shrew possum opossum': animal(['sitter', 'shrew', 'flap', 'thin', 'silver'], ['ears', 'tail']),
  'hamster gerbil guineapig chinchilla gopher': animal(
    ['sitter', 'buck', 'round', 'none', 'honey'],
    ['muzzle'],
    {},
    { skull: 'pear', mask: 'bib' },
  ),
  'squirrel chipmunk': animal(['sitter', 'buck', 'pointed', 'brush', 'rust-red'], ['tail', 'muzzle']),
  beaver: animal(['sitter', 'buck', 'round', 'paddle', 'chocolate'], ['tail', 'muzzle']),
  platypus: animal(['lizard', 'duck', 'none', 'paddle', 'chestnut'], ['muzzle', 'tail']),
  mole: animal(['biped', 'shrew', 'none', 'thin', 'sooty'], ['muzzle'], { eyes: 'beady' }),
  'hedgehog porcupine echidna': animal(
    ['beast', 'shrew', 'round', 'none', 'biscuit'],
    [],
    { fur: 'spines' },
    { accent: 'chocolate', eyes: 'beady' },
  ),
  'armadillo pangolin': animal(
    ['shelled', 'shrew', 'pricked', 'thick', 'biscuit'],
    [],
    { armour: 'bands' },
    { accent: 'chestnut' },
  ),
  'kangaroo wallaby': animal(['raptor', 'snout', 'long', 'thick', 'biscuit'], ['body', 'ears']),
  'ape gorilla chimp chimpanzee orangutan': animal(['hulk', 'broad', 'round', 'none', 'sooty'], ['body'], {
    mask: 'heart',
  }),
  'monkey baboon': animal(['biped', 'grin', 'round', 'curl', 'chocolate'], ['body', 'tail'], { mask: 'heart' }),
  'yeti bigfoot sasquatch': animal(
    ['biped', 'grin', 'none', 'none', 'snow-white'],
    ['body'],
    { fur: 'shaggy' },
    { horns: 'fangs' },
  ),
  'bat vampire vampiric': animal(
    ['biped', 'button', 'bat', 'none', 'sooty'],
    ['ears'],
    { wings: 'leathery', horns: 'fangs' },
    { accent: 'plum' },
  ),
  'bird birdie avian sparrow robin finch wren canary pigeon dove songbird': animal(
    ['bird', 'beak', 'none', 'fan'],
    ['muzzle'],
    FEATHERED,
  ),
  'owl owlet': animal(
    ['bird', 'hook', 'tufts', 'fan', 'chestnut'],
    ['muzzle'],
    { ...FEATHERED, eyes: 'saucer', mask: 'discs' },
    { skull: 'wide', iris: 'golden', accent: 'biscuit' },
  ),
  'eagle hawk falcon vulture buzzard': animal(['bird', 'beak', 'none', 'fan', 'chocolate'], ['muzzle'], FEATHERED, {
    eyes: 'bright',
    mask: 'heart',
  }),
  'crow raven blackbird magpie': animal(['bird', 'beak', 'none', 'fan', BLACK], ['muzzle'], FEATHERED, {
    eyes: 'bright',
    belly: 'sooty',
  }),
  'chicken hen rooster cockerel chick turkey cockatrice': animal(
    ['bird', 'beak', 'none', 'fan', 'cream'],
    ['muzzle'],
    { ...FEATHERED, fur: 'crest' },
    { accent: 'cherry-red', eyes: 'beady' },
  ),
  'parrot macaw cockatoo peacock': animal(['bird', 'beak', 'plume', 'streamer', 'teal'], ['muzzle', 'tail'], FEATHERED),
  'toucan pelican puffin kiwi hummingbird woodpecker dodo': animal(
    ['bird', 'bill', 'none', 'fan'],
    ['muzzle'],
    FEATHERED,
  ),
  'duck duckling goose geese': animal(['bird', 'duck', 'none', 'fan', 'lemon'], ['muzzle'], FEATHERED, {
    accent: 'honey',
  }),
  'swan crane heron stork ostrich emu': animal(['strider', 'bill', 'none', 'fan', 'snow-white'], ['muzzle'], FEATHERED),
  flamingo: animal(['strider', 'beak', 'none', 'fan', 'candy-pink'], ['muzzle'], FEATHERED, { accent: 'raspberry' }),
  penguin: animal(
    ['bird', 'beak', 'none', 'none', BLACK],
    ['muzzle', 'body'],
    { mask: 'heart' },
    { belly: 'snow-white' },
  ),
  'phoenix firebird': animal(['bird', 'beak', 'none', 'flame', 'cherry-red'], ['tail'], {
    ...FEATHERED,
    fur: 'flames',
  }),
  'griffin gryphon griffon hippogriff': animal(['hound', 'beak', 'tufts', 'tuft', 'golden'], ['muzzle'], FEATHERED),
  'dragon draconic drake wyvern': animal(
    ['raptor', 'jaw', 'fin', 'spade', 'crimson'],
    ['tail'],
    { ...SCALY, wings: 'leathery', horns: 'horns' },
    { armour: 'plates' },
  ),
  'dinosaur dino trex rex tyrannosaurus raptor velociraptor kaiju': animal(
    ['raptor', 'jaw', 'none', 'lizard', 'moss-green'],
    ['muzzle', 'tail'],
    SCALY,
    { armour: 'plates' },
  ),
  triceratops: animal(['beast', 'broad', 'frill', 'lizard', 'sage'], ['ears'], { horns: 'nasal' }),
  'stegosaurus ankylosaurus': animal(['beast', 'smile', 'none', 'club', 'moss-green'], ['tail'], {
    armour: 'plates',
    fur: 'spines',
  }),
  'lizard reptile reptilian saurian gecko iguana chameleon komodo': animal(
    ['lizard', 'forked', 'none', 'lizard', 'emerald'],
    ['tail', 'coat'],
    { ...SCALY, fur: 'spines', armour: 'plates' },
    { skull: 'wide' },
  ),
  'crocodile croc alligator gator': animal(
    ['lizard', 'jaw', 'none', 'lizard', 'moss-green'],
    ['muzzle', 'tail'],
    SCALY,
    { armour: 'plates' },
  ),
  'snake serpent serpentine python viper boa rattlesnake adder basilisk wyrm naga hydra': animal(
    ['snake', 'forked', 'none', 'thick', 'emerald'],
    ['body'],
    SCALY,
    { skull: 'wide' },
  ),
  cobra: animal(['snake', 'forked', 'frill', 'thick', 'golden'], ['body', 'ears'], SCALY, { horns: 'fangs' }),
  'worm caterpillar grub larva maggot': animal(
    ['snake', 'smile', 'feeler', 'none', 'peach'],
    ['body'],
    {},
    { marking: 'striped' },
  ),
  'turtle tortoise terrapin': animal(
    ['shelled', 'smile', 'none', 'thick', 'pea-green'],
    ['body'],
    {},
    { accent: 'chestnut' },
  ),
  'frog toad froggy tadpole bullfrog': animal(
    ['frog', 'grin', 'none', 'none', 'pea-green'],
    ['muzzle', 'skull'],
    { eyes: 'saucer' },
    { skull: 'wide', marking: 'spotted', accent: 'moss-green' },
  ),
  'axolotl newt salamander': animal(
    ['lizard', 'smile', 'gills', 'eel', 'candy-pink'],
    ['ears', 'tail'],
    {},
    { skull: 'wide', eyes: 'beady', accent: 'raspberry' },
  ),
  'fish fishy goldfish koi carp trout salmon mermaid seahorse': animal(
    ['fish', 'smile', 'none', 'fish', 'marmalade'],
    ['tail', 'body'],
    { marking: 'scaly' },
    { eyes: 'bright' },
  ),
  'shark piranha': animal(
    ['fish', 'toothy', 'none', 'fish', 'slate-grey'],
    ['muzzle', 'tail'],
    {},
    { mask: 'bib', eyes: 'beady', accent: 'slate-grey' },
  ),
  'whale dolphin orca': animal(
    ['fish', 'grin', 'none', 'fish', 'cornflower'],
    ['tail'],
    {},
    { mask: 'bib', accent: 'sky-blue' },
  ),
  narwhal: animal(['fish', 'smile', 'none', 'fish', 'ice-blue'], ['tail'], { horns: 'spike' }),
  'seal sealion manatee': animal(['seal', 'cat', 'none', 'fish', 'silver'], ['tail']),
  walrus: animal(['seal', 'cat', 'none', 'fish', 'chestnut'], ['tail'], { horns: 'tusks' }),
  'eel seaserpent leviathan': animal(['snake', 'grin', 'fin', 'eel', 'teal'], ['body', 'tail']),
  'octopus octopi squid kraken jellyfish cuttlefish cthulhu': animal(
    ['squid', 'smile', 'none', 'none', 'lilac'],
    ['body'],
  ),
  'crab lobster shrimp crayfish': animal(['crab', 'smile', 'none', 'none', 'cherry-red'], ['body']),
  scorpion: animal(['crab', 'mandibles', 'none', 'sting', 'rust-red'], ['tail']),
  'spider tarantula arachnid': animal(['spider', 'mandibles', 'none', 'none', 'sooty'], ['body'], { eyes: 'three' }),
  'snail slug': animal(['snail', 'smile', 'feeler', 'none', 'sage'], ['body', 'ears']),
  'bug insect insectoid ant beetle cockroach mantis cricket grasshopper centipede': animal(
    ['bug', 'mandibles', 'feeler', 'none'],
    ['body', 'ears'],
  ),
  'ladybird ladybug': animal(
    ['bug', 'smile', 'feeler', 'none', 'cherry-red'],
    ['ears'],
    { marking: 'spotted', markColour: BLACK },
    { accent: BLACK },
  ),
  'bee bumblebee wasp hornet': animal(
    ['bug', 'smile', 'feeler', 'drill', 'lemon'],
    ['ears'],
    { ...STRIPED, wings: 'gauzy' },
    { accent: 'slate-grey' },
  ),
  'butterfly moth': animal(['bug', 'smile', 'feeler', 'none'], ['ears'], { wings: 'moth' }),
  'dragonfly mosquito housefly': animal(['bug', 'smile', 'feeler', 'thick', 'teal'], [], { wings: 'gauzy' }),
  firefly: animal(['bug', 'smile', 'feeler', 'lamp', 'sooty'], ['tail'], { wings: 'gauzy' }),
  'slime blob ooze goo jelly pudding mochi marshmallow': animal(['blob', 'smile', 'none', 'none', 'mint'], ['body']),
  'cloud puffball fluffball furball': animal(['blob', 'smile', 'none', 'none', 'snow-white'], [], { fur: 'woolly' }),
  'ghost ghostly spirit phantom spectre specter spectral wraith': animal(
    ['ghost', 'smile', 'none', 'none', 'snow-white'],
    ['body', 'coat'],
  ),
  'fairy pixie sprite': animal(
    ['biped', 'smile', 'leaf', 'none', 'candy-pink'],
    [],
    { wings: 'gauzy' },
    { eyes: 'lashed' },
  ),
  'demon demonic devil imp gargoyle': animal(
    ['biped', 'grin', 'pointed', 'spade', 'crimson'],
    ['tail'],
    { horns: 'horns', wings: 'leathery' },
    { eyes: 'slit' },
  ),
  'goblin gremlin troll ogre orc': animal(['biped', 'toothy', 'bat', 'none', 'moss-green'], ['body', 'ears']),
  'alien martian': animal(['biped', 'smile', 'feeler', 'none', 'pea-green'], ['ears'], { eyes: 'three' }),
  cyclops: animal(['biped', 'grin', 'none', 'none'], [], { eyes: 'single' }),
  'robot robotic mechanical clockwork cyborg android': animal(
    ['biped', 'toothy', 'feeler', 'none', 'silver'],
    ['coat'],
    { eyes: 'glowing', armour: 'bands', skull: 'boxy' },
  ),
  golem: animal(['biped', 'smile', 'none', 'none', 'slate-grey'], [], {
    armour: 'pebbles',
    skull: 'boxy',
    eyes: 'glowing',
  }),
  'plant tree bush flower cabbage': animal(
    ['biped', 'smile', 'leaf', 'sprig', 'pea-green'],
    ['tail'],
    { fur: 'leaves' },
    { accent: 'moss-green' },
  ),
  'cactus cacti': animal(['biped', 'smile', 'none', 'none', 'emerald'], [], { fur: 'spines' }, { accent: 'cream' }),
  'mushroom toadstool fungus': animal(
    ['biped', 'smile', 'none', 'none', 'cream'],
    [],
    { mask: 'cap', skull: 'wide' },
    { accent: 'cherry-red' },
  ),
});
