// From a description to parts. Animals give the whole, words about its air change that, and named features have the last say.
import { knownParts, type LookPart, type LookParts, type PartValue } from '@monster-trainer/engine/core';
import { isDenied, lookUp, wordsOf } from '../../words.ts';
import { ANIMALS, type Animal } from './animals.ts';
import { AIRS, COLOURS, FEATURES, type Feature } from './features.ts';

const isKnown = (word: string): boolean => [ANIMALS, COLOURS].some((table) => lookUp<unknown>(table, word));

const STOPS = new Set('. , and with but has have having a an the its his her of that which on in is are'.split(' '));
/** What follows one of these is something else: the fish of "a cat that eats fish". */
const ASIDES =
  /^(eats?|eating|loves?|likes|hates?|chases?|chasing|hunts?|fears?|afraid|scared|steals?|collects?|named|called|lives?|thinks?|size|than)$/;
/** An animal's name as an adjective, which describes another: the first word of "reptilian horse". */
const ADJECTIVE = /(ian|ine|ic|oid|like|ish|ly|al)$/;

const only = (parts: LookParts, keys: LookPart[]): LookParts =>
  knownParts(Object.fromEntries(keys.map((key) => [key, parts[key]])));

/** "Owlbear" is read as "owl bear". */
function split(word: string): string[] {
  if (isKnown(word) || word.length > 24) return [word];
  const cut = [...word].findIndex((_, at) => ANIMALS.has(word.slice(0, at)) && lookUp(ANIMALS, word.slice(at)));
  return cut > 0 ? [word.slice(0, cut), word.slice(cut)] : [word];
}

function withoutAsides(words: string[]): string[] {
  let aside = false;
  return words.filter((word) => {
    aside = ASIDES.test(word) || (aside && !['.', ',', 'with', 'but', 'has'].includes(word));
    return !aside;
  });
}

/** The places of the words that describe a feature: "big red wings", "wings of a bat", "its eyes are green". */
function describers(words: string[], index: number): number[] {
  const ends = (at: number) =>
    !words[at] ||
    STOPS.has(words[at]) ||
    (lookUp(FEATURES, words[at]) && !lookUp(FEATURES, words[index])?.kinds?.has(words[at]));
  // In "a black winged horse" it is the horse that is black, and in "a black-winged horse" its wings.
  const loose =
    /(ed|y)$/.test(words[index] ?? '') &&
    words[index - 1] !== '-' &&
    !/^(eyed|body|belly|tummy)$/.test(words[index] ?? '');
  const before: number[] = [];
  for (let at = index - 1; !ends(at) && before.length < (words[index - 1] === '-' ? 2 : 3); at--) {
    // An animal further off is the creature itself, as in "black cat big ears".
    const apart = lookUp(ANIMALS, words[at]) && before.some((place) => !['-', 'like'].includes(words[place] ?? ''));
    if (apart || (loose && isKnown(words[at] ?? ''))) break;
    before.unshift(at);
  }
  if (!['of', 'like', 'is', 'are'].includes(words[index + 1] ?? '')) return before;
  const start = index + (['a', 'an'].includes(words[index + 2] ?? '') ? 3 : 2);
  return [...before, ...(ends(start) ? [] : ends(start + 1) ? [start] : [start, start + 1])];
}

/** The first animal gives the whole and the others lend their marks. Where two want one part, the first keeps it if the other has more to show. */
function crossed([main, ...others]: Animal[]): LookParts {
  if (!main) return {};
  const lent = others.map(({ parts, marks }) => {
    const free = marks.filter((mark) => !main.marks.includes(mark) || mark === 'fur');
    return only(parts, free.length > 0 ? free : marks.slice(-1));
  });
  const parts: LookParts = Object.assign({}, main.parts, ...lent);
  return withCoat({ ...parts, coat: main.parts.coat }, parts.coat);
}

/** An animal's own trim and belly go with its own coat. */
const withCoat = (parts: LookParts, coat?: PartValue<'coat'>): LookParts =>
  coat === parts.coat ? parts : { ...parts, coat, accent: undefined, belly: undefined };

/** What the words say of a creature, which is nothing if the tables know none of them. */
export function partsFromWords(text: string): LookParts {
  const words = withoutAsides(wordsOf(text, isKnown).flatMap(split));
  const used = new Set<number>();
  const named: LookParts = {};
  const usual: LookParts = {};
  /** With no other animal named, "the body of a pig" makes the rest a pig's too. */
  const bodies: Animal[] = [];

  const read = (feature: Feature, index: number) => {
    used.add(index);
    if (isDenied(words, index, FEATURES)) return Object.assign(named, feature.none);
    Object.assign(usual, feature.usual);
    Object.assign(named, feature.is);
    for (const at of describers(words, index)) {
      const [colour, animal] = [lookUp(COLOURS, words[at]), lookUp(ANIMALS, words[at])];
      const said =
        (feature.kinds && lookUp(feature.kinds, words[at])) ??
        (colour ? { [feature.paints]: colour } : animal && feature.of.length > 0 && only(animal.parts, feature.of));
      if (said) used.add(at);
      if (animal && feature.of.includes('body')) bodies.push(animal);
      Object.assign(named, said);
    }
  };
  // From the end, so that the "striped" of "a striped tail" is the tail's before it can be the coat's.
  for (let index = words.length - 1; index >= 0; index--) {
    const feature = lookUp(FEATURES, words[index]);
    if (feature && !used.has(index)) read(feature, index);
  }

  const rest = words.map((word, index) => (used.has(index) || isDenied(words, index, FEATURES) ? '' : word));
  const found = <T>(table: Map<string, T>): T[] => rest.flatMap((word) => lookUp(table, word) ?? []);
  const describesNext = (index: number) =>
    ADJECTIVE.test(rest[index] ?? '') ||
    (rest[index + 1] === '-' && rest[index + 2] === 'like') ||
    !!lookUp(ANIMALS, rest[index + 1]);
  const animals = rest
    .flatMap((word, index) => {
      const animal = lookUp(ANIMALS, word);
      return animal ? [{ animal, later: Number(describesNext(index)) }] : [];
    })
    .sort((a, b) => a.later - b.later);

  const whole = crossed([...new Set(animals.length > 0 ? animals.map(({ animal }) => animal) : bodies)]);
  const air: LookParts = Object.assign({}, ...found(AIRS));
  const [first, second] = found(COLOURS);
  const [coat, trim] = named.coat && first ? [named.coat, first] : [named.coat ?? first ?? air.coat, second];
  const parts = { ...(coat ? withCoat(whole, coat) : whole), ...air, ...(coat && { coat }) };
  if (trim)
    Object.assign(parts, { accent: trim, markColour: trim }, parts.marking === 'plain' && { marking: 'patched' });
  for (const [part, value] of Object.entries(usual) as [LookPart, string][])
    if (['none', 'smooth', 'fangs', undefined].includes(parts[part])) Object.assign(parts, { [part]: value });
  return knownParts({ ...parts, ...named });
}
