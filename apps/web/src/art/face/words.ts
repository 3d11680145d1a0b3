// From a description of a person to the parts of a face.
import type { FacePart, FaceParts } from '@monster-trainer/engine/core';
import { isDenied, lookUp, wordsOf, wordTable } from '../words.ts';

type Said = Partial<FaceParts>;

/** What each colour is as hair, as cloth and as skin. */
const COLOURS = wordTable<Said>({
  'black raven': { hairColour: 'black', coat: 'black', skin: 'ebony' },
  dark: { hairColour: 'black', coat: 'black', skin: 'deep' },
  'brown chestnut darkbrown': { hairColour: 'brown', coat: 'brown', skin: 'brown' },
  'ginger auburn orange copper': { hairColour: 'ginger', coat: 'orange' },
  'red crimson scarlet': { hairColour: 'red', coat: 'red' },
  'blond blonde yellow gold golden': { hairColour: 'blond', coat: 'yellow', skin: 'tan' },
  'white snowy': { hairColour: 'white', coat: 'white', skin: 'pale' },
  'grey gray silver': { hairColour: 'grey', coat: 'white' },
  'blue navy darkblue': { hairColour: 'blue', coat: 'blue', skin: 'blue' },
  'teal turquoise cyan': { hairColour: 'green', coat: 'teal' },
  'green darkgreen': { hairColour: 'green', coat: 'green', skin: 'green' },
  'purple violet lilac': { hairColour: 'purple', coat: 'purple' },
  pink: { hairColour: 'pink', coat: 'pink' },
  magenta: { hairColour: 'magenta', coat: 'pink' },
  'fair light': { hairColour: 'blond', skin: 'fair' },
  'olive tan': { coat: 'brown', skin: 'tan' },
});

/** Nouns that a colour before them paints. */
const PAINTED = wordTable<FacePart>({
  'hair haired curl braid plait ponytail pigtail bun bob afro mohawk dreadlock dread loc beard moustache mustache goatee fringe':
    'hairColour',
  'skin skinned complexion face': 'skin',
  'coat jacket shirt dress cloak robe hoodie jumper sweater suit top clothes outfit cape overalls': 'coat',
  'hat tophat sunhat strawhat cowboyhat woollyhat cap beanie beret scarf bandana bandanna headscarf hijab turban flower kerchief tie':
    'trim',
});

/** People, whom any detail overrules. */
const PEOPLE = wordTable<Said>({
  'woman lady girl lass she': { hair: 'long', eyes: 'lashes', beard: 'none' },
  'man guy boy lad he bloke': { hair: 'short', eyes: 'open' },
  'old elderly ancient': { hairColour: 'white' },
  'grandma granny grandmother': { hairColour: 'white', hair: 'bun', extra: 'glasses', beard: 'none' },
  'grandpa grandad grandfather': { hairColour: 'white', hair: 'short', beard: 'moustache' },
  'wizard mage sorcerer': { hat: 'wizard', beard: 'long', hairColour: 'white', trim: 'purple', coat: 'purple' },
  witch: { hat: 'wizard', hair: 'long', beard: 'none', trim: 'black', coat: 'black' },
  'pirate captain': { hat: 'pirate', extra: 'eyepatch' },
  'cowboy cowgirl sheriff rancher ranger': { hat: 'stetson', collar: 'kerchief' },
  'bandit outlaw': { hat: 'blackStetson', brows: 'stern', collar: 'kerchief' },
  'king prince': { hat: 'crown' },
  'queen princess': { hat: 'crown', hair: 'long', eyes: 'lashes', beard: 'none' },
  'farmer gardener': { hat: 'straw' },
  'miner prospector': { hat: 'miner' },
  'pilot inventor mechanic': { hat: 'goggles' },
  'scientist professor doctor nerd librarian': { extra: 'glasses', coat: 'white', collar: 'lapels' },
  'gentleman tycoon posh': { hat: 'topHat', extra: 'monocle', collar: 'lapels' },
  punk: { fringe: 'mohawk', hair: 'short', hat: 'none', coat: 'black' },
  'artist painter': { hat: 'beret' },
});

const DETAILS = wordTable<Said>({
  'redhead redheaded ginger': { hairColour: 'ginger' },
  'blond blonde': { hairColour: 'blond' },
  brunette: { hairColour: 'brown' },
  pale: { skin: 'pale' },
  'tanned sunburnt': { skin: 'bronze' },
  bald: { fringe: 'bald', hair: 'short' },
  'curly curl afro frizzy': { hair: 'curly', fringe: 'curls' },
  'spiky spikey messy': { fringe: 'spiky' },
  'fringe bangs': { fringe: 'straight' },
  'buzzcut crewcut shaved cropped': { fringe: 'cropped', hair: 'short' },
  mohawk: { fringe: 'mohawk', hair: 'short' },
  ponytail: { hair: 'ponytail' },
  'pigtail bunches': { hair: 'bunches' },
  'braid braided plait': { hair: 'braids', fringe: 'parted' },
  'bun topknot': { hair: 'bun' },
  bob: { hair: 'bob' },
  'dreadlock dread loc': { hair: 'locs' },
  'beard bearded': { beard: 'full' },
  'moustache mustache moustached': { beard: 'moustache' },
  goatee: { beard: 'goatee' },
  'stubble unshaven': { beard: 'stubble' },
  'cleanshaven beardless': { beard: 'none' },
  'glasses spectacles specs bespectacled': { extra: 'glasses' },
  'sunglasses shades': { extra: 'shades' },
  'freckle freckled': { extra: 'freckles' },
  eyepatch: { extra: 'eyepatch' },
  'scar scarred': { extra: 'scar' },
  earring: { extra: 'earrings' },
  monocle: { extra: 'monocle' },
  'cap baseballcap': { hat: 'cap' },
  'beanie woollyhat bobblehat': { hat: 'beanie' },
  sunhat: { hat: 'sunhat' },
  strawhat: { hat: 'straw' },
  tophat: { hat: 'topHat' },
  'stetson cowboyhat': { hat: 'stetson' },
  'wizardhat pointyhat witchhat': { hat: 'wizard' },
  beret: { hat: 'beret' },
  goggles: { hat: 'goggles' },
  'bandana bandanna': { hat: 'bandana' },
  'helmet hardhat': { hat: 'miner' },
  'crown tiara': { hat: 'crown' },
  'headscarf hijab': { hat: 'headscarf' },
  turban: { hat: 'turban' },
  flower: { hat: 'flower' },
  scarf: { collar: 'scarf' },
  'suit tie': { collar: 'lapels' },
  lipstick: { mouth: 'lipstick' },
  'smile smiling friendly kind': { mouth: 'smile', brows: 'arched' },
  'grin grinning': { mouth: 'grin' },
  'happy cheerful jolly laughing cheery': { mouth: 'laugh', eyes: 'happy', brows: 'arched' },
  'grumpy angry stern serious frown frowning scowl': { mouth: 'frown', brows: 'stern' },
  'sly smug smirk cocky cheeky': { mouth: 'smirk' },
  'wink winking': { eyes: 'wink' },
  'sleepy tired bored': { eyes: 'sleepy' },
  'nervous surprised excited': { eyes: 'wide' },
});

const LENGTHS = wordTable<Said>({
  longhair: { hair: 'long' },
  shorthair: { hair: 'short' },
  longbeard: { beard: 'long' },
});
export const UNADORNED: Said = { hat: 'none', beard: 'none', extra: 'none' };

export function faceFromWords(text: string): Said {
  const words = wordsOf(text, (word) => DETAILS.has(word) || COLOURS.has(word)).filter((word) => word !== '-');
  const people: Said = {};
  const details: Said = {};
  const painted: Said = {};
  for (const [index, word] of words.entries()) {
    const detail = lookUp(DETAILS, word);
    const isHat = /^hats?$/.test(word);
    if (isDenied(words, index, PAINTED)) {
      for (const part of ['hat', 'beard', 'extra'] as const)
        if (detail?.[part] || (isHat && part === 'hat')) Object.assign(details, { [part]: UNADORNED[part] });
      if (word === 'hair') Object.assign(details, DETAILS.get('bald'));
      continue;
    }
    Object.assign(people, lookUp(PEOPLE, word), isHat && !people.hat && { hat: 'sunhat' });
    Object.assign(details, detail);

    const part = lookUp(PAINTED, word);
    for (let at = index - 1; part && at >= index - 3 && !/^([.]|and|with|an?|in)$/.test(words[at] ?? '.'); at--) {
      if (lookUp(PAINTED, words[at])) break;
      const colour = lookUp(COLOURS, words[at])?.[part === 'trim' ? 'coat' : part];
      Object.assign(painted, colour && { [part]: colour }, LENGTHS.get(words[at] + word.replace(/ed$/, '')));
    }
    if (words[index - 1] === 'in' && !lookUp(PAINTED, words[index + 1])) {
      const coat = lookUp(COLOURS, word)?.coat;
      Object.assign(painted, coat && { coat });
    }
  }
  return { ...people, ...details, ...painted };
}
