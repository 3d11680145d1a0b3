// One of our games as a boardgame.io game. Wherever there was a choice, it is made the way that costs boardgame.io least.
import { createRequire } from 'node:module';
import {
  committedDice,
  type Dice,
  type Epoch,
  hears,
  type SeatId,
  type Shapes,
  type Told,
} from '@monster-trainer/engine/core';
import type { Game as PeerGame } from 'boardgame.io';
import type { Rules, Table } from '../../../server/src/table/table.ts';

/** Its entry points are folders, which only `require` can resolve. */
export const requirePeer = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE }: typeof import('boardgame.io/core') = requirePeer('boardgame.io/core');
// The same build of Immer as boardgame.io's, since another cannot read its drafts.
const { original }: typeof import('immer') = requirePeer('immer');

export interface Match {
  game: object;
  seating: SeatId[];
  epoch: Epoch;
  counters: Record<string, number>;
  /** The last move's private events. Its log goes to everybody, so they cannot be there. */
  whispers: Told<Shapes['event']>[];
}

export const matchOf = ({ state, seating, secret, salts, root, counters }: Table): Match => ({
  game: state as object,
  seating,
  epoch: { secret, salts, root },
  counters,
  whispers: [],
});

export const playAction = (player: number, command: Shapes['command'], credentials?: string) => ({
  type: 'MAKE_MOVE' as const,
  payload: { type: 'play', args: [command], playerID: `${player}`, credentials },
});

/** Dice without `counters` keep their own count. */
type DiceFor = (match: Match) => Dice & { counters?: Match['counters'] };

export const peerGame = (
  rules: Rules,
  deltaState: boolean,
  diceFor: DiceFor = ({ epoch, counters }) => committedDice(epoch, counters),
): PeerGame<Match> => ({
  name: rules.id,
  deltaState,
  // The engine keeps its own turns, so the undo stack would never be cleared.
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup: (_, match: Match) => match,
  playerView({ G, playerID }) {
    const seat = (playerID && G.seating[Number(playerID)]) || null;
    const { open, secret } = rules.view(G.game, seat);
    if (secret === null) return open;
    const heard = G.whispers.filter(({ to }) => hears(to, seat)).map(({ event }) => event);
    // As one text, since a patch from one move's events to the next's would be longer.
    return { ...open, secret, heard: JSON.stringify(heard) };
  },
  endIf: ({ G }) => rules.outcome(G.game) ?? undefined,
  moves: {
    play({ G, playerID, log }, command: Shapes['command']) {
      // The engine copies what it changes, so it need not read through Immer's proxies.
      const match = original(G) ?? G;
      const dice = diceFor(match);
      const seat = match.seating[Number(playerID)];
      if (!seat) return INVALID_MOVE;
      const applied = rules.apply(match.game, { by: 'seat', seat, command }, { dice, now: 0 });
      if (!applied.ok) return INVALID_MOVE;
      // In the log, events are sent once and never diffed.
      log.setMetadata(applied.events.filter(({ to }) => to === 'all').map(({ event }) => event));
      const whispers = applied.events.filter(({ to }) => to !== 'all');
      return { ...match, game: applied.state, counters: dice.counters ?? match.counters, whispers };
    },
  },
});
