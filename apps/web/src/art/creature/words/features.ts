// The words for a creature's parts, colours and general air.
import type { LookPart, LookParts, PartValue } from '@monster-trainer/engine/core';
import { wordTable } from '../../words.ts';

export const COLOURS = wordTable<PartValue<'coat'>>({
  'black jetblack pitchblack ebony obsidian inky': 'jet-black',
  'sooty charcoal darkgrey darkgray': 'sooty',
  'grey gray slate slategrey ash ashen': 'slate-grey',
  'silver silvery lightgrey lightgray chrome': 'silver',
  'white snowwhite albino ivory': 'snow-white',
  'cream creamy': 'cream',
  'biscuit tan beige sandy lightbrown khaki': 'biscuit',
  'brown chestnut bronze tawny': 'chestnut',
  'chocolate darkbrown': 'chocolate',
  'rust rusty rustred copper auburn': 'rust-red',
  'crimson maroon darkred bloodred burgundy ruby': 'crimson',
  'red scarlet cherry cherryred': 'cherry-red',
  'orange ginger marmalade': 'marmalade',
  'peach apricot coral': 'peach',
  'gold golden brass': 'golden',
  'honey amber mustard': 'honey',
  'yellow lemon blond blonde': 'lemon',
  'lime limegreen peagreen lightgreen': 'pea-green',
  'green emerald jade': 'emerald',
  'mossgreen darkgreen forestgreen olive': 'moss-green',
  sage: 'sage',
  'mint mintgreen palegreen': 'mint',
  'teal turquoise aqua cyan bluegreen': 'teal',
  'iceblue paleblue': 'ice-blue',
  'skyblue lightblue babyblue azure': 'sky-blue',
  'cornflower periwinkle': 'cornflower',
  'blue royalblue sapphire cobalt': 'royal-blue',
  'navy navyblue darkblue midnightblue indigo': 'midnight-blue',
  'purple violet amethyst': 'violet',
  'lilac lavender mauve': 'lilac',
  'plum darkpurple': 'plum',
  'raspberry magenta fuchsia hotpink': 'raspberry',
  'pink candypink rosy': 'candy-pink',
});

export interface Feature {
  /** What an animal's name before it takes from that animal, and what "no" clears. */
  of: LookPart[];
  /** What it is with nothing more said, unless the creature has one already. */
  usual?: LookParts;
  /** What it is whatever else is said. */
  is?: LookParts;
  none?: LookParts;
  /** What a colour before it paints. */
  paints: LookPart;
  kinds?: Map<string, LookParts>;
}

function kinds<Part extends LookPart>(part: Part, values: Record<string, PartValue<Part>>): Map<string, LookParts> {
  return new Map([...wordTable(values)].map(([word, value]) => [word, { [part]: value }]));
}

const horn = (horns: PartValue<'horns'>): Feature => ({
  of: [],
  is: { horns },
  none: { horns: 'none' },
  paints: 'accent',
});
const pattern = (marking: PartValue<'marking'>): Feature => ({
  of: [],
  is: { marking },
  none: { marking: 'plain' },
  paints: 'markColour',
});
const fur = (kind: PartValue<'fur'>): Feature => ({
  of: [],
  is: { fur: kind },
  none: { fur: 'smooth' },
  paints: 'accent',
});
const detail = (is: LookParts, paints: LookPart = 'accent'): Feature => ({ of: [], is, paints });

/** Nouns, which the words just before them describe. */
export const FEATURES = wordTable<Feature>({
  'ear eared': {
    of: ['ears'],
    usual: { ears: 'pointed' },
    none: { ears: 'none' },
    paints: 'accent',
    kinds: kinds('ears', {
      'long tall': 'long',
      'floppy droopy drooping lop': 'floppy',
      'pointy pointed sharp': 'pointed',
      'round small little tiny': 'round',
      'big huge large giant enormous': 'flap',
      'tufted feathery': 'tufts',
      'leaf leafy': 'leaf',
    }),
  },
  'eye eyed eyeball': {
    of: ['eyes'],
    paints: 'iris',
    kinds: kinds('eyes', {
      'one single 1': 'single',
      'three 3 third many four six eight': 'three',
      'big huge large giant enormous wide googly round bulging': 'saucer',
      'small little tiny beady': 'beady',
      'sleepy tired droopy sad': 'sleepy',
      'glowing burning fiery laser': 'glowing',
      'slit slitted narrow evil': 'slit',
      'bright sharp': 'bright',
      'cute shiny sparkly': 'glossy',
    }),
  },
  'wing winged': {
    of: ['wings'],
    usual: { wings: 'feathered' },
    none: { wings: 'none' },
    paints: 'accent',
    kinds: kinds('wings', {
      'feather feathered feathery angel': 'feathered',
      'leather leathery webbed': 'leathery',
      'gauzy clear transparent insect bug': 'gauzy',
    }),
  },
  'tail tailed': {
    of: ['tail'],
    usual: { tail: 'tuft' },
    none: { tail: 'none' },
    paints: 'accent',
    kinds: kinds('tail', {
      'bushy fluffy furry big': 'brush',
      'curly curled long spiral': 'curl',
      'short stubby tiny little small cotton': 'pom',
      'striped stripy ring ringed': 'ringed',
      'spiked spiky club clubbed mace': 'club',
      'flaming fiery fire flame burning': 'flame',
      'glowing lantern lamp': 'lamp',
      'forked pointed pointy barbed arrow': 'spade',
      'leaf leafy': 'sprig',
      'flat paddle': 'paddle',
      'thin skinny whip': 'thin',
      'thick fat': 'thick',
      'feathered feathery fan': 'fan',
      'wagging waggy': 'wag',
      drill: 'drill',
      scaly: 'lizard',
    }),
  },
  'horn horned': {
    of: ['horns'],
    usual: { horns: 'horns' },
    none: { horns: 'none' },
    paints: 'accent',
    kinds: kinds('horns', {
      'one single 1': 'spike',
      'curly curled spiral': 'ram',
      'small little tiny stubby': 'prongs',
      nose: 'nasal',
    }),
  },
  'head headed face faced': {
    of: ['muzzle', 'ears', 'eyes', 'skull', 'mask', 'fur'],
    paints: 'coat',
    kinds: kinds('skull', { round: 'round', 'square blocky': 'boxy', 'wide flat': 'wide', 'pointy pointed': 'onion' }),
  },
  'nose nosed snout muzzle mouth': {
    of: ['muzzle'],
    paints: 'belly',
    kinds: kinds('muzzle', {
      long: 'snout',
      'pointy pointed': 'shrew',
      'button little small': 'button',
      'big wide huge': 'grin',
    }),
  },
  'teeth tooth toothed': {
    of: ['muzzle'],
    usual: { horns: 'fangs' },
    paints: 'accent',
    kinds: kinds('muzzle', { buck: 'buck', many: 'toothy' }),
  },
  'body bodied': { of: ['body'], paints: 'coat' },
  'leg legged': {
    of: ['body'],
    none: { body: 'snake' },
    paints: 'accent',
    kinds: kinds('body', { 'two 2': 'biped', 'six 6 many': 'bug', 'eight 8': 'spider', long: 'steed' }),
  },
  'neck necked': { of: [], paints: 'belly', kinds: kinds('body', { long: 'steed' }) },
  'fur furred coat skin skinned hide hair haired': {
    of: [],
    none: { fur: 'smooth' },
    paints: 'coat',
    kinds: kinds('fur', { 'long thick': 'shaggy', curly: 'woolly' }),
  },
  'belly bellied tummy chest stomach underside underbelly paw feet': { of: [], paints: 'belly' },
  'antler antlered': horn('antlers'),
  'tusk tusked': horn('tusks'),
  'fang fanged': horn('fangs'),
  'stripe striped stripy stripey': pattern('striped'),
  'spot spotted spotty dot dotted polka': pattern('spotted'),
  'patch patched patchy blotch piebald calico': pattern('patched'),
  'speckle speckled freckle freckled dappled': pattern('dappled'),
  'star starry': pattern('starry'),
  'scale scaly scaled': { ...pattern('scaly'), paints: 'coat' },
  'mane maned': { ...fur('mane'), is: {}, usual: { fur: 'mane' } },
  'crest crested mohawk': fur('crest'),
  'spike spiked spiky spikey spine spiny quill thorn thorny prickly': fur('spines'),
  'whisker whiskered': fur('whiskers'),
  'beak beaked': detail({ muzzle: 'beak' }),
  bill: detail({ muzzle: 'duck' }),
  trunk: detail({ muzzle: 'trunk' }),
  'mandible jaws': detail({ muzzle: 'mandibles' }),
  'antenna antennae feeler': detail({ ears: 'feeler' }),
  'gill gilled': detail({ ears: 'gills' }),
  'fin finned': detail({ ears: 'fin' }),
  'frill frilled': detail({ ears: 'frill' }),
  'shell shelled': detail({ body: 'shelled' }),
  'tentacle tentacled': detail({ body: 'squid' }),
  pincer: detail({ body: 'crab' }),
  'hoof hoofed': detail({ body: 'steed' }),
  'sting stinger': detail({ tail: 'sting' }),
  'feather feathered feathery': detail({ wings: 'feathered' }, 'coat'),
  'mask masked': detail({ mask: 'bandit' }, 'markColour'),
  'armour armor armoured armored plate plated': detail({ armour: 'bands' }),
  'crystal gem jewel diamond': detail({ armour: 'crystals' }),
});

/** Words about the whole creature. A colour that is named outright wins over theirs. */
export const AIRS = wordTable<LookParts>({
  'shaggy hairy furry scruffy fuzzy fluffy floofy bushy unkempt': { fur: 'shaggy' },
  'woolly wooly wool puffy fleecy curly': { fur: 'woolly' },
  'bald sleek smooth hairless': { fur: 'smooth' },
  tailless: { tail: 'none' },
  'wingless flightless': { wings: 'none' },
  hornless: { horns: 'none' },
  earless: { ears: 'none' },
  legless: { body: 'snake' },
  'humanoid bipedal upright': { body: 'biped' },
  'fire fiery flaming flame burning blazing lava magma ember': { fur: 'flames', tail: 'flame', coat: 'marmalade' },
  'ice icy frost frosty frozen snow snowy arctic': { armour: 'crystals', coat: 'ice-blue' },
  'leaf leafy mossy moss grass grassy forest vine': { fur: 'leaves', tail: 'sprig', coat: 'moss-green' },
  'electric lightning thunder': { fur: 'spines', coat: 'lemon' },
  'water watery aquatic sea ocean': { ears: 'fin', tail: 'fish', coat: 'sky-blue' },
  'rock rocky stone stony boulder': { armour: 'pebbles', coat: 'slate-grey' },
  'metal metallic steel iron tin': { armour: 'bands', coat: 'silver' },
  'shadow shadowy dark night void smoke smoky': { eyes: 'glowing', coat: 'jet-black' },
  'cosmic space galaxy celestial sparkly glittery': { marking: 'starry', coat: 'midnight-blue' },
  'poison poisonous toxic venomous': { marking: 'spotted', coat: 'violet', accent: 'pea-green' },
  'zombie undead skeletal skeleton': { eyes: 'glowing', coat: 'sage' },
  'rainbow colourful colorful': {
    marking: 'striped',
    coat: 'sky-blue',
    accent: 'candy-pink',
    markColour: 'violet',
    belly: 'lemon',
  },
  'angel angelic': { wings: 'feathered', coat: 'snow-white' },
  'sleepy lazy tired grumpy bored': { eyes: 'sleepy' },
  'angry fierce evil scary mean vicious': { eyes: 'slit' },
  'cute adorable baby': { eyes: 'glossy' },
  'pretty elegant graceful eyelash': { eyes: 'lashed' },
  'glowing luminous': { eyes: 'glowing' },
  'fat chubby chonky plump': { skull: 'pear' },
  'grinning toothy': { muzzle: 'toothy' },
});
