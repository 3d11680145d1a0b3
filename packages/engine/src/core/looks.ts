// A creature's look: a number that seeds every part, and the parts that somebody chose in place of the seed's.
// These names are stored, so a list may grow but nothing leaves it.
import type { Fields } from './fields.ts';

/** The bodies that belong to one plan. A seed picks among these. */
export const OWN_BODIES = {
  flying: ['fowl', 'puffball', 'griffin', 'strider', 'sprite'],
  stealthy: ['prowler', 'weasel', 'serpent', 'creeper', 'lurker'],
  lumbering: ['ox', 'hulk', 'potbelly', 'longneck', 'tortoise'],
  amphibious: ['frog', 'newt', 'seal', 'guppy', 'paddler'],
  digging: ['mole', 'badger', 'grub', 'scrabbler', 'hopper'],
} as const;

const list = <const Text extends string>(text: Text) => text.split(' ') as Words<Text>[];
type Words<Text> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Text;

/** The bodies that any plan can wear, with its own wings, crouch, bulk, fins or claws. */
export const SHARED_BODIES = list(
  'hound steed beast sitter bird biped raptor lizard snake bug spider crab shelled snail blob ghost fish squid',
);

const COLOURS = [
  ...list('jet-black sooty slate-grey silver snow-white cream biscuit chestnut chocolate rust-red crimson cherry-red'),
  ...list('marmalade peach golden honey lemon pea-green emerald moss-green sage mint teal ice-blue sky-blue'),
  ...list('cornflower royal-blue midnight-blue violet lilac plum raspberry candy-pink'),
];

export const LOOK_PARTS = {
  body: [...Object.values(OWN_BODIES).flat(), ...SHARED_BODIES],
  skull: list('round cheeky wide pear boxy onion'),
  muzzle: [
    ...list('dog cat horse snout button smile grin toothy forked jaw beak hook bill duck'),
    ...list('broad hog trunk shrew buck barbel mandibles'),
  ],
  ears: list('none pointed bat long round floppy pricked flap tufts plume feeler leaf fin gills frill'),
  eyes: list('glossy bright sleepy beady lashed ringed saucer slit glowing single three'),
  horns: list('none horns antlers ram spike prongs nasal tusks fangs'),
  wings: list('none feathered leathery moth gauzy'),
  tail: [
    ...list('none wag brush flowing tuft curl ringed pom thin lizard thick spade club sting'),
    ...list('flame lamp sprig drill paddle fan streamer fish eel'),
  ],
  marking: list('plain striped spotted saddled dappled starry scaly patched'),
  mask: list('none bib heart blaze bandit cap patch discs'),
  fur: list('smooth shaggy woolly mane flowing crest whiskers spines flames leaves'),
  armour: list('plates scales crystals pebbles bands'),
  coat: COLOURS,
  accent: COLOURS,
  belly: COLOURS,
  markColour: COLOURS,
  iris: COLOURS,
};

export type LookPart = keyof typeof LOOK_PARTS;
export type PartValue<Part extends LookPart> = (typeof LOOK_PARTS)[Part][number];
export type LookParts = { [Part in LookPart]?: PartValue<Part> };

export interface Look {
  look: number;
  parts?: LookParts;
}

/** The parser of chosen parts. It refuses a part or a value that it does not know. */
export const lookParts = ({ object, oneOf }: Pick<Fields, 'object' | 'oneOf'>) =>
  object(Object.fromEntries(Object.entries(LOOK_PARTS).map(([part, values]) => [part, oneOf(values).optional()])))
    .strict()
    .transform((parts) => knownParts(parts));

/** The parts of something that no parser has seen, such as a draft or a replay, without any that cannot be drawn. */
export const knownParts = (parts: object = {}): LookParts =>
  Object.fromEntries(
    Object.entries(LOOK_PARTS).flatMap(([part, values]) => {
      const value = values.find((known) => known === Reflect.get(Object(parts), part));
      return value ? [[part, value]] : [];
    }),
  );
