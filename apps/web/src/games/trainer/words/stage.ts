// Everything that the stage says.
import { type CardMap, cardAt, isFaceCard } from '@monster-trainer/engine/core';
import {
  type Battle,
  type BattleResult,
  type Event,
  type Find,
  isSpecialAttack,
  otherSide,
  SPECIAL_ATTACKS,
  type Special,
} from '@monster-trainer/engine/trainer';
import { placeName } from '../../../art/card/places.ts';
import { count } from '../../../ui/text.ts';
import { TERMS, TYPE_NAMES } from './terms.ts';

const LIST = new Intl.ListFormat('en-GB');
const listed = (names: string[]): string => LIST.format(names);

export const STAGE_WORDS = {
  map: 'Map',
  views: 'What to look at',
  you: 'You',
  someone: 'Someone',
  wild: 'Wild',
  versus: 'vs',
  noDice: 'No dice',
  noCard: 'No card',
  round: 'Round',
  advantage: TERMS.advantage,
  canPick: 'Can be picked',
  obeys: 'Obeys',
  obedience: 'Obedience',
  watch: (name: string) => `Watch ${name}'s battle`,
  toAct: (name: string) => `${name} is next`,
  battleOf: (name: string) => `${name}'s battle`,
  healthOf: (name: string) => `${name}'s Health`,
  rival: (name: string, rank: number) => `${name}, Rank ${rank}`,
  mine: (name: string) => `${name} (you)`,
  damage: (amount: number) => `−${amount}`,
  score: (left: number, right: number) => `${left}–${right}`,
  fierce: (damage: number) => `Hits +${damage}`,
} as const;

/** "−2d Defending". */
export function specialEffectWords(special: Special, dice: number): string {
  if (!isSpecialAttack(special)) return '';
  return `${special === 'provoking' ? '+' : '−'}${dice}d ${TERMS[SPECIAL_ATTACKS[special]]}`;
}

export interface CardFacts {
  standing: string[];
  pennants: string[];
  find: Find | undefined;
  battling: string[];
}

const findWords = ({ monster, rival }: Find): string =>
  rival
    ? `Waiting here: rival ${rival.name}, Rank ${rival.rank}, whose Monster is ${TYPE_NAMES[monster.type]}`
    : `Waiting here: ${monster.name}, a wild ${TYPE_NAMES[monster.type]} Monster`;

/** The card's name, then a line for each thing that is true of it. */
export function cardWords(map: CardMap, place: number, { standing, pennants, find, battling }: CardFacts): string[] {
  return [
    `${placeName(map, place)}, ${isFaceCard(cardAt(map, place)) ? 'city' : 'wilderness'}`,
    standing.length > 0 && `Here: ${listed(standing)}`,
    pennants.length > 0 && `${pennants.length > 1 ? 'Pennants' : 'Pennant'}: ${listed(pennants)}`,
    find && findWords(find),
    battling.length > 0 && `In battle: ${listed(battling)}`,
  ].filter((line) => typeof line === 'string');
}

/** What a roll is for, while it is in the air, and then what came of it. `who` is the player. */
export function rollWords(event: Event, who: string): [purpose: string, outcome: string] | null {
  switch (event.type) {
    case 'madeMoney':
      return [`${who}: Make money`, `${who} makes ${count(event.coins, 'coin')}`];
    case 'setOut':
      return [`${who}: Travel`, `${who} may go ${count(event.steps, 'step')}`];
    case 'hunted':
      return [`${who}: Hunt`, `${who} finds ${event.found ? count(event.found, 'Monster') : 'nothing'}`];
    case 'sought':
      return [`${who}: Seek a challenge`, `${who} finds ${event.found ? count(event.found, 'rival') : 'nobody'}`];
    case 'soughtDuel':
      return [`${who}: Duel`, `${event.found ? count(event.found, 'player') : 'Nobody'} within reach`];
    case 'trained':
      return [`${who}: Train`, `${event.name} gains ${count(event.marks, 'mark')}`];
    case 'camped':
      return [`${who}: Rest`, `${who}'s team heals ${event.health}`];
    case 'battleBegan':
      return ['Who is quicker?', `${event.battle[event.battle.first].monster.name} goes first`];
    case 'obedience':
      return [STAGE_WORDS.obedience, `${event.name} ${event.obeyed ? 'obeys' : 'will not listen!'}`];
    case 'attacked':
      return [`${event.name} attacks`, event.damage ? `${event.name} hits for ${event.damage}` : `${event.foe} blocks`];
    case 'usedSpecial':
      return [
        `${event.name} uses ${TERMS[event.special]}`,
        event.dice ? `${event.foe}: ${specialEffectWords(event.special, event.dice)}` : `${event.foe} shrugs it off`,
      ];
    case 'outflanked':
      return [
        `${event.name} tries to Outflank`,
        event.won ? `${event.name} has the Advantage` : `${event.foe} keeps up`,
      ];
    case 'triedEscape':
      return [`${event.name} tries to Escape`, event.won ? `${event.name} gets away` : `${event.name} is cut off`];
    case 'triedCapture':
      return [`${who} throws the net`, event.won ? 'The net holds!' : `${event.foe} slips the net`];
    default:
      return null;
  }
}

export function endingWords(battle: Battle, result: BattleResult): string {
  switch (result.how) {
    case 'fainted':
      return `${battle[otherSide(result.side)].monster.name} wins!`;
    case 'escaped':
      return `${battle[result.side].monster.name} escapes`;
    case 'caught':
      return `${battle.away.monster.name} is caught!`;
    case 'undecided':
      return 'Undecided';
  }
}

/** The banner for something that happens without a roll. */
export function bannerWords(event: Event, nameOf: (seat: string) => string): string | null {
  switch (event.type) {
    case 'rankRose':
      return `${nameOf(event.seat)} reaches Rank ${event.rank}!`;
    case 'studied':
      return `${nameOf(event.seat)} studies: ${event.dice}d ${TERMS[event.skill]}`;
    case 'restedInCity':
      return `${nameOf(event.seat)}'s team is rested`;
    case 'challenged':
      return `${nameOf(event.seat)} challenges ${nameOf(event.target)}!`;
    default:
      return null;
  }
}
