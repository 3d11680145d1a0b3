// What kind of phrase a descriptor is, so that a sentence can be built round it. People type anything, so this only
// names a kind when it is sure. The rest are sayings, which are quoted whole and read well in any language.
import { named } from '../../../ui/text.ts';

export interface Phrase {
  /** "shovel claws", "very quick", "knows every shortcut", or anything else. */
  kind: 'thing' | 'quality' | 'habit' | 'saying';
  /** As it stands in the middle of a sentence. A saying is left as it was typed. */
  text: string;
}

const setOf = (words: string) => new Set(words.split(/\s+/));

const THINGS = setOf(`armour armor aura bark beak beam belly bite blade blast body breath charm claw coat eye fang fire
  fist fur glare grin grip hammer heart hide horn howl instinct jaw kick lightning luck magic nose patience plate
  poison punch roar scream sense shell shield skin slime smile song speed spike spit stare stick sting stinger sword
  tail teeth feet tongue tooth touch venom voice web whip whistle will wit`);
const QUALITIES = setOf(`agile big bold brave brutal calm clever clumsy cunning deadly fast feral fierce firm gentle
  grumpy hard hardy heavy huge hungry angry kind lazy loyal lucky mean mighty nimble patient quick quiet savage sharp
  shy slippery slow sly small smart sneaky soft solid speedy stern streetwise strict strong stubborn sturdy swift tame
  tiny tough weak wild wily wise zippy born built raised`);
const HABITS = setOf(`can could will has is arrives bites eats finds gets goes hates hears hits keeps knows
  likes loves makes needs outruns pulls reads runs sees sleeps smells takes talks throws walks`);
const DEGREES = setOf('always never very quite rather so too super extra lightning');
const DETERMINERS = setOf('a an the its his her their my');
/** Words that make a phrase more than a name for something. */
const GRAMMAR = setOf(`i you he she it we they me am are is was be do does not no and but or if when what who that this
  at by for from in into like near of off on out to up with as than other every all any`);

const isPlural = (word: string): boolean => /[^aious']s$/.test(word);
const isThing = (word: string): boolean => THINGS.has(word) || THINGS.has(word.replace(/s$/, ''));
const isQuality = (word: string): boolean => QUALITIES.has(word) || /.{3}(ous|ful|less|able|proof)$/.test(word);
const isDegree = (word: string): boolean => DEGREES.has(word) || /.{3}ly$/.test(word);

function namesAThing(words: string[]): boolean {
  const bare = DETERMINERS.has(words[0] ?? '') ? words.slice(1) : words;
  if (bare.length === 3 && bare[1] === 'of') return isThing(bare[0] ?? '') || isPlural(bare[0] ?? '');
  const [head = '', before] = [bare.at(-1), bare.slice(0, -1)];
  // A word in -s before the last is as likely a verb, as in "pulls faces".
  if (before.some((word) => GRAMMAR.has(word) || DETERMINERS.has(word) || isPlural(word))) return false;
  if (before.length > 0 && isDegree(before.at(-1) ?? '') && !isThing(head)) return false;
  return isThing(head) || (isPlural(head) && !HABITS.has(head) && !GRAMMAR.has(head));
}

function namesAQuality(words: string[]): boolean {
  const [first = '', next] = words.slice(words.findIndex((word) => !isDegree(word) || isQuality(word)));
  return isQuality(first) && (next === undefined || ['and', 'as', 'at', 'by', 'in', 'like', 'on'].includes(next));
}

function namesAHabit([first = '', next]: string[]): boolean {
  if (next === undefined || next === 'of') return false;
  return ['always', 'never'].includes(first) ? isPlural(next) : HABITS.has(first);
}

function kindOf(text: string): Phrase['kind'] {
  if (!/^[a-z][a-z '’-]*$/i.test(text)) return 'saying';
  const words = text.toLowerCase().replaceAll('’', "'").split(' ');
  if (namesAHabit(words)) return 'habit';
  if (namesAQuality(words)) return 'quality';
  return namesAThing(words) ? 'thing' : 'saying';
}

/** Only the capital that begins a sentence goes. Those of "Shovel Claws", "LASER EYES" and "Thor’s hammer" are meant. */
const inMidSentence = (text: string): string =>
  /^[A-Z][a-z-]*( [^A-Z]*)?$/.test(text) ? text.charAt(0).toLowerCase() + text.slice(1) : text;

/** Null for a blank. */
export function phraseOf(descriptor: string): Phrase | null {
  const typed = descriptor.trim().replace(/^["“](.*)["”]$/, '$1');
  if (!typed) return null;
  const text = typed.replace(/(?<!\.)\.$/, '');
  const kind = kindOf(text);
  return { kind, text: kind === 'saying' ? typed : inMidSentence(text) };
}

/** A thing with its owner's pronoun, unless it has a word of its own in that place. */
export function owned(thing: string, pronoun: string): string {
  const [first = ''] = thing.toLowerCase().split(' ');
  if (first === 'my') return pronoun + thing.slice(first.length);
  return DETERMINERS.has(first) || /['’]s$/.test(first) ? thing : `${pronoun} ${thing}`;
}

export const quoted = (text: string): string => `“${named(text.trim().replace(/^["“](.*)["”]$/, '$1'))}”`;
