// What the stage says of a battle, and its other short words.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  type Battle,
  type BattleResult,
  type Bluff,
  beats,
  type Event,
  marginOf,
  otherSide,
  type Side,
  type Stat,
  type Trainer,
} from '@monster-trainer/engine/trainer';
import { count, named } from '../../../ui/text.ts';
import type { Thrown } from '../stage/rolls.ts';
import { bannerOf, captionOf } from './actions/index.ts';
import { quoted } from './descriptors.ts';
import { MOVE_NAMES, specialEffectWords, TERMS } from './terms.ts';

export const STAGE_WORDS = {
  map: 'Map',
  views: 'What to look at',
  someone: 'Someone',
  wild: 'Wild',
  legendary: 'Legendary',
  versus: 'vs',
  noCard: 'No card',
  round: 'Round',
  advantage: TERMS.advantage,
  canPick: 'Can be picked',
  intent: 'Its intent',
  tell: 'Their tell',
  beats: 'beats',
  disobeyed: 'disobeyed',
  chosen: 'Chosen',
  choosing: 'Choosing',
  noRolls: 'Both Guard, and both tire.',
  watch: (name: string, { kind }: Battle) => `Watch ${name}'s ${kind === 'title' ? 'title match' : 'battle'}`,
  battleOf: (name: string) => `${name}'s battle`,
  healthOf: (name: string) => `${name}'s Health`,
  rank: (rank: number) => `Rank ${rank}`,
  mine: (name: string) => `${name} (you)`,
  tired: (dice: number) => `Tired −${dice}d`,
  fame: (fame: number) => `Fame ${fame}`,
  leg: (leg: number, legs: number) => `Leg ${leg} of ${legs}`,
  damage: (amount: number) => `−${amount}`,
  score: (left: number, right: number) => `${left}–${right}`,
} as const;

export const BLUFF_WORDS: Record<Bluff, { cry: string; brief: string }> = {
  feint: { cry: 'A feint!', brief: 'feint' },
  read: { cry: 'Seen coming!', brief: 'read' },
};

/** The side whose move beats the other's. */
export function betterSide({ plays }: Event & { type: 'revealed' }): Side | null {
  if (beats(plays.home.type, plays.away.type)) return 'home';
  return beats(plays.away.type, plays.home.type) ? 'away' : null;
}

/** What stands between the two moves, read from `left` to right: "Guard beats Attack". */
export function verdictWord(reveal: Event & { type: 'revealed' }, left: Side): string {
  const better = betterSide(reveal);
  return better === null ? 'meets' : better === left ? STAGE_WORDS.beats : 'loses to';
}

/** A Monster's name, with what its player wrote of the stat that it is using. */
function withDescriptor(battle: Battle, side: Side, stat: Stat): string {
  const { name, lore } = battle[side].monster;
  return lore?.[stat] ? `${named(name)} (${quoted(lore[stat])})` : named(name);
}

/** Whose roll it is, while it is in the air, and then what came of it. */
function blowWords({ event, hitBack }: Thrown, battle: Battle): [purpose: string, outcome: string] | null {
  if (!('side' in event)) return null;
  const said = (stat: Stat, tries: string, does: string): [string, string] => {
    const who = withDescriptor(battle, event.side, stat);
    return [`${who} ${tries}`, `${who} ${does}`];
  };
  const dealing = 'damage' in event && event.damage > 0 ? ` and deals ${event.damage}` : '';
  switch (event.type) {
    case 'obedience':
      return said('wildness', 'goes wild', event.obeyed ? 'goes wild, and obeys' : 'will not listen!');
    case 'attacked': {
      const tied = marginOf(event.contest) === 0 ? ' on a tie' : '';
      const does = event.damage > 0 ? `deals ${event.damage}${tied}` : event.guarded ? 'is blocked' : 'misses';
      if (hitBack === 0) return said('attacking', 'attacks', does);
      const guard = withDescriptor(battle, otherSide(event.side), 'defending');
      const stood = event.damage > 0 ? `takes ${event.damage}` : 'blocks';
      return [said('attacking', 'attacks', does)[0], `${guard} ${stood} and hits back for ${hitBack}`];
    }
    case 'outflanked':
      return said('dashing', 'darts round', event.won ? `takes the ${TERMS.advantage}${dealing}` : 'is cut off');
    case 'usedSpecial': {
      const does = event.dice > 0 ? `inflicts ${specialEffectWords(event.special, event.dice)}` : 'takes no dice';
      return said(
        'special',
        `uses ${TERMS[event.special]}`,
        event.dice > 0 || dealing ? does + dealing : 'does nothing',
      );
    }
    case 'triedEscape':
      return said('dashing', 'runs', event.won ? 'gets away' : 'cannot get away');
    case 'triedCapture':
      return [MOVE_NAMES.capture, `${named(event.foe)} ${event.won ? 'is caught' : 'breaks free'}`];
    default:
      return null;
  }
}

/** What a roll is for, while it is in the air, and then what came of it. `who` is the player. */
export function rollWords(
  thrown: Thrown,
  who: string,
  battle: Battle | null,
  trainer?: Trainer,
): [purpose: string, outcome: string] | null {
  const { event } = thrown;
  if (event.type === 'beatRival') return ['The purse', `${who} wins ${count(event.coins, 'coin')}`];
  return (battle && blowWords(thrown, battle)) ?? captionOf(event, who, trainer);
}

export function endingWords(battle: Battle, result: BattleResult): string {
  const nameOn = (side: Side) => named(battle[side].monster.name);
  switch (result.how) {
    case 'fainted':
      return `${nameOn(otherSide(result.side))} wins!`;
    case 'outscored':
      return `${nameOn(otherSide(result.side))} wins on damage!`;
    case 'escaped':
      return `${nameOn(result.side)} escapes`;
    case 'caught':
      return `${nameOn('away')} is caught!`;
    case 'undecided':
      return 'Undecided';
  }
}

export function legWords({ won, leg, legs, rival }: Event & { type: 'legEnded' }, who: string): string {
  if (!won) return `${rival} keeps the title from ${who}`;
  return leg === legs ? `${who} takes the title!` : `${who} wins leg ${leg} of ${legs}!`;
}

/** The banner for something that happens without a roll. */
export function bannerWords(event: Event, nameOf: (seat: SeatId) => string): string | null {
  switch (event.type) {
    case 'battleBegan':
      if (event.battle.kind === 'title') return 'The title match!';
      return event.battle.away.monster.legendary ? `The legendary ${event.battle.away.monster.name}!` : null;
    case 'legEnded':
      return legWords(event, nameOf(event.seat));
    case 'rankRose':
      return `${nameOf(event.seat)} reaches Rank ${event.rank}!`;
    default:
      return bannerOf(event, nameOf);
  }
}
