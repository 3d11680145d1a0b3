// Everything that the stage says.
import { type CardMap, cardAt, isFaceCard } from '@monster-trainer/engine/core';
import { type Battle, type BattleResult, type Event, type Find, otherSide } from '@monster-trainer/engine/trainer';
import { listOf } from '../../../ui/text.ts';
import { placeName } from './places.ts';
import { TERMS, TYPE_NAMES } from './terms.ts';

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

import { bannerOf, captionOf } from './actions/index.ts';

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
    standing.length > 0 && `Here: ${listOf(standing)}`,
    pennants.length > 0 && `${pennants.length > 1 ? 'Pennants' : 'Pennant'}: ${listOf(pennants)}`,
    find && findWords(find),
    battling.length > 0 && `In battle: ${listOf(battling)}`,
  ].filter((line) => typeof line === 'string');
}

/** What a roll is for, while it is in the air, and then what came of it. `who` is the player. */
export function rollWords(event: Event, who: string): [purpose: string, outcome: string] | null {
  switch (event.type) {
    case 'battleBegan':
      return ['Who is quicker?', `${event.battle[event.battle.first].monster.name} goes first`];
    case 'obedience':
      return [STAGE_WORDS.obedience, `${event.name} ${event.obeyed ? 'obeys' : 'will not listen!'}`];
    default:
      return captionOf(event, who);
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
  return event.type === 'rankRose' ? `${nameOf(event.seat)} reaches Rank ${event.rank}!` : bannerOf(event, nameOf);
}
