// What the stage is looking at. Only what is in focus takes time to show.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  type Battle,
  type BattleEvent,
  battleOf,
  challengerOf,
  type Event,
  type Game,
} from '@monster-trainer/engine/trainer';

export type Follow = 'action' | 'map' | { seat: SeatId };

/** What the viewer chose with the stage's own buttons. It overrides `Follow` until it is obsolete or their turn comes. */
export type ChosenView = 'map' | { battle: SeatId };

export interface Viewer {
  me: SeatId | null;
  follow: Follow;
  chosenView: ChosenView | null;
  /** Whether there are cards to pick. */
  picking: boolean;
}

export interface Focus {
  /** Whose battle is on stage. Null shows the map. */
  battle: SeatId | null;
  /** Whose rolls are shown on the map. Null is anyone's. */
  seat: SeatId | null;
}

export const NO_FOCUS: Focus = { battle: null, seat: null };

export const battleInFocus = (game: Game, { battle }: Focus): Battle | null =>
  battle === null ? null : (game.battles[battle] ?? null);

/** A duel that has not begun is only waiting, and its challenger is free to look around. */
function hasTurn(game: Game, seat: SeatId): boolean {
  const turn = game.turns[seat];
  return (turn !== undefined && !('target' in turn)) || challengerOf(game, seat) !== undefined;
}

function billing(game: Game, { kind, seat, away }: Battle): number {
  if (kind === 'title') return 3 + (game.trainers[seat]?.legs.length ?? 0);
  return away.monster.legendary ? 2 : kind === 'duel' ? 1 : 0;
}

/** The battles under way: the title match that is furthest along first, then the legendary's, duels, and the rest in turn order. */
export const battlesOnShow = (game: Game): Battle[] =>
  game.order
    .flatMap((seat) => game.battles[seat] ?? [])
    .sort((one, other) => billing(game, other) - billing(game, one));

function battleFor(game: Game, { me, follow, chosenView, picking }: Viewer, watched: SeatId | null): SeatId | null {
  const mine = me ? (battleOf(game, me)?.seat ?? null) : null;
  if (picking) return mine;
  if (chosenView === 'map') return null;
  if (chosenView && game.battles[chosenView.battle]) return chosenView.battle;
  if (mine || (me && hasTurn(game, me))) return mine;
  if (follow === 'map') return null;
  if (follow !== 'action') return battleOf(game, follow.seat)?.seat ?? null;
  const [first] = battlesOnShow(game);
  const kept = watched === null ? undefined : game.battles[watched];
  return (kept && first && billing(game, kept) >= billing(game, first) ? kept : first)?.seat ?? null;
}

function seatFor(game: Game, { me, follow }: Viewer): SeatId | null {
  if (me && hasTurn(game, me)) return me;
  return typeof follow === 'object' && hasTurn(game, follow.seat) ? follow.seat : null;
}

/** `watched` is the battle that was on stage until now. */
export const focusOn = (game: Game, viewer: Viewer, watched: SeatId | null): Focus => ({
  battle: battleFor(game, viewer, watched),
  seat: seatFor(game, viewer),
});

export const isBattleEvent = (event: Event): event is BattleEvent =>
  ['battleBegan', 'revealed', 'nextRound', 'battleEnded'].includes(event.type) || 'side' in event;

export function isInFocus(event: Event, focus: Focus): boolean {
  if (!('seat' in event)) return false;
  if (focus.battle !== null || isBattleEvent(event) || event.type === 'legEnded') return event.seat === focus.battle;
  return focus.seat === null || event.seat === focus.seat;
}

/** A chosen view ends once there is no longer a battle to look at, or away from. */
export const isObsolete = (chosenView: ChosenView, game: Game): boolean =>
  chosenView === 'map' ? Object.keys(game.battles).length === 0 : !game.battles[chosenView.battle];
