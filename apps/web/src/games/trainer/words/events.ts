// The log: every event and notice as a plain sentence.
import { type CardMap, type SeatId, successes } from '@monster-trainer/engine/core';
import {
  type BattleEvent,
  type Contest,
  type Event,
  isSpecialAttack,
  type Roll,
  SPECIAL_ATTACKS,
} from '@monster-trainer/engine/trainer';
import { placeName } from '../../../art/card/places.ts';
import { count, listOf, named, TERMS } from './terms.ts';

export interface Cast {
  map: CardMap;
  nameOf(seat: SeatId): string;
}

// With no-break spaces, so that a score is never split between two lines.
const rolled = ({ faces }: Roll): string => `${successes(faces)}\u00a0of\u00a0${faces.length}d`;
const score = ({ own, against }: Contest): string => `${successes(own.faces)}\u00a0to\u00a0${successes(against.faces)}`;

function wordBattle(event: BattleEvent, { nameOf }: Cast): string | null {
  if (event.type === 'battleBegan') {
    const { home, away, first } = event.battle;
    const owner = away.seat ? `${nameOf(away.seat)}’s` : away.rival ? `${away.rival.name}’s` : 'a wild';
    const [own, foe] = [named(home.monster.name), named(away.monster.name)];
    return `${nameOf(event.seat)} sends ${own} against ${owner} ${foe}. ${first === 'home' ? own : foe} acts first.`;
  }
  if (event.type === 'battleEnded') {
    const { result } = event;
    if ('side' in result) return `${named(event[result.side])} ${result.how === 'fainted' ? 'faints' : 'is gone'}.`;
    return result.how === 'caught'
      ? `${nameOf(event.seat)} catches ${named(event.away)}!`
      : 'The battle ends undecided.';
  }
  const [name, foe] = [named(event.name), named(event.foe)];
  switch (event.type) {
    case 'obedience':
      return event.obeyed ? null : `${name} will not obey (Wildness wins ${score(event.contest)}).`;
    case 'attacked':
      return event.damage > 0
        ? `${name} hits ${foe} for ${event.damage} (${score(event.contest)}).`
        : `${foe} holds off ${name} (${score(event.contest)}).`;
    case 'usedSpecial': {
      const { special, dice } = event;
      const change = `${special === 'provoking' ? 'gains' : 'loses'} ${dice}d`;
      const effect =
        dice > 0 && isSpecialAttack(special)
          ? `${foe} ${change} ${TERMS[SPECIAL_ATTACKS[special]]}`
          : 'nothing comes of it';
      return `${name} uses ${TERMS[special]} (${rolled(event.roll)}): ${effect}.`;
    }
    case 'outflanked':
      return `${name} ${event.won ? 'wins the Advantage' : `fails to outflank ${foe}`} (${score(event.contest)}).`;
    case 'triedEscape':
      return `${name} ${event.won ? 'escapes' : 'fails to escape'} (${score(event.contest)}).`;
    case 'triedCapture':
      return `${nameOf(event.seat)} throws the lasso: ${event.won ? 'it holds' : `${foe} slips free`} (${score(event.contest)}).`;
  }
}

/** Null for an event that needs no line. */
export function wordEvent(event: Event, cast: Cast): string | null {
  const { nameOf, map } = cast;
  const who = 'seat' in event ? nameOf(event.seat) : '';
  const name = 'name' in event ? named(event.name) : '';
  switch (event.type) {
    case 'dealt':
      return 'The cards are dealt.';
    case 'roundBegan':
      return `Round ${event.round}${event.last ? ', the last' : ''}`;
    case 'lastRoundCalled':
      return `The host calls it: round ${event.round} will be the last, and the highest Rank wins.`;
    case 'gameEnded':
      return `${wordWinners(event.winners.map(nameOf))}!`;
    case 'turnBegan':
    case 'lateJoined':
      return null;
    case 'resigned':
      return `${who} resigns.`;
    case 'built':
      return `${who} sets out from ${placeName(map, event.place)} with ${name}.`;
    case 'madeMoney':
      return `${who} makes ${count(event.coins, 'coin')} (${rolled(event.roll)}).`;
    case 'setOut':
      return `${who} may travel ${count(event.steps, 'step')} (${rolled(event.roll)}).`;
    case 'moved':
      return `${who} ${event.path.length > 1 ? 'travels to' : 'stays in'} ${placeName(map, event.path.at(-1) ?? 0)}.`;
    case 'hunted':
      return `${who} hunts, and finds ${event.found ? count(event.found, 'wild Monster') : 'nothing'} (${rolled(event.roll)}).`;
    case 'sought':
      return `${who} seeks a challenge, and finds ${event.found ? count(event.found, 'rival') : 'nobody'} (${rolled(event.roll)}).`;
    case 'walkedAway':
      return `${who} walks away.`;
    case 'leftFind':
      return `${who} leaves ${name} waiting in ${placeName(map, event.place)}.`;
    case 'soughtDuel':
      return `${who} looks for a duel, with ${event.found ? count(event.found, 'player') : 'nobody'} in reach (${rolled(event.roll)}).`;
    case 'challenged':
      return `${who} challenges ${nameOf(event.target)} to a duel!`;
    case 'duelLapsed':
      return `${who}’s duel with ${nameOf(event.target)} is called off.`;
    case 'trained':
      return `${who} trains ${name}, who gains ${count(event.marks, 'mark')} (${rolled(event.roll)}).`;
    case 'boughtMarks':
      return `${who} buys ${count(event.marks, 'mark')} for ${name}.`;
    case 'earnedMarks':
      return `${name} earns ${count(event.marks, 'mark')}.`;
    case 'studied':
      return `${who} studies ${TERMS[event.skill]} up to ${event.dice}d, for ${count(event.coins, 'coin')}.`;
    case 'restedInCity':
      return `${who} rests in the city, and the team heals fully.`;
    case 'camped':
      return `${who} makes camp, and each Monster heals ${event.health} (${rolled(event.roll)}).`;
    case 'spentMarks':
      return `${name}’s ${TERMS[event.stat]} ${event.stat === 'wildness' ? 'falls' : 'rises'} to ${event.dice}.`;
    case 'renamed':
      return `${named(event.was)} is now called ${name}.`;
    case 'ranched':
      return `${who} gives ${name} to a ranch, for ${count(event.coins, 'coin')}.`;
    case 'beatRival':
      return `${who} beats ${event.rival}, and wins ${count(event.coins, 'coin')} and the pennant of ${placeName(map, event.place)}.`;
    case 'pennantsCleared':
      return `${who} has won every city’s pennant, and may start round them again.`;
    case 'wonDuel':
      return `${who} wins the duel, and takes ${count(event.coins, 'coin')} from ${nameOf(event.loser)}.`;
    case 'rankRose':
      return `${who} rises to Rank ${event.rank}!`;
    default:
      return wordBattle(event, cast);
  }
}

export function wordWinners(names: string[]): string {
  if (names.length === 0) return 'The game ends with no Champion';
  return `${listOf(names)} ${names.length === 1 ? 'is Champion' : 'are Champions'}`;
}
