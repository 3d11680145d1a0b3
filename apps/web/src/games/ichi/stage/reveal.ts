// The choices of a round, which were made unseen, as its events tell them. They are shown together before any is played.
import {
  type Battle,
  type BattleEvent,
  type Event,
  type MoveId,
  otherSide,
  type SideName,
} from '@monster-trainer/engine/ichi';

export type Choice =
  | { is: 'move'; move: MoveId }
  | { is: 'strike' | 'breather' | 'item' | 'block' | 'switch' | 'befriend' | 'run' | 'sleep' };

export interface RevealedChoice {
  side: SideName;
  /** In a shared fight, whose it is on the home side. */
  ally: string | null;
  choice: Choice;
}

const attackWith = (move: MoveId | null): Choice => (move ? { is: 'move', move } : { is: 'strike' });

function choicesIn(event: BattleEvent): [SideName, Choice][] {
  switch (event.type) {
    case 'attacked': {
      const { by, move, defence, blow } = event;
      if (blow === 'second' || blow === 'parting') return [];
      const own: [SideName, Choice] = [by.side, attackWith(move)];
      return defence.is === 'clash' ? [own, [otherSide(by.side), attackWith(defence.move)]] : [own];
    }
    case 'usedMove':
    case 'woundUp':
      return [[event.by.side, attackWith(event.move)]];
    case 'breathed':
      return [[event.by.side, { is: 'breather' }]];
    case 'sentOut':
      return [[event.by.side, { is: 'switch' }]];
    case 'dozed':
      return [[event.by.side, { is: 'sleep' }]];
    case 'dosed':
      return [[event.on.side, { is: 'item' }]];
    case 'blockThrown':
      return [['home', { is: 'block' }]];
    case 'befriending':
      return [['home', { is: 'befriend' }]];
    case 'running':
      return [['home', { is: 'run' }]];
    default:
      return [];
  }
}

export const isOfBattle = (event: Event): event is BattleEvent => 'battle' in event;

export const isChosen = (event: BattleEvent): boolean => choicesIn(event).length > 0;

/**
 * `events` begin with the round's first. Null if there is nothing to reveal: one player against a foe whose intent was
 * plain, or a round in which only one side got to act, since nobody is told what the other chose.
 */
export function revealOf(battle: Battle, events: readonly Event[]): RevealedChoice[] | null {
  if (battle.away.readable && !battle.allies) return null;
  const revealed: RevealedChoice[] = [];
  for (const event of events) {
    if (!isOfBattle(event) || event.battle !== battle.id) continue;
    // Whoever is sent out after a faint was not chosen with the rest.
    if (event.type === 'roundBegan' || event.type === 'fainted' || event.type === 'battleEnded') break;
    for (const [side, choice] of choicesIn(event)) {
      const ally = (side === 'home' && event.ally) || null;
      if (!revealed.some((one) => one.side === side && one.ally === ally)) revealed.push({ side, ally, choice });
    }
  }
  return revealed.length > 1 ? revealed : null;
}
