// Monster Trainer as a boardgame.io game. Wherever there was a choice, it is made the way that costs boardgame.io
// least.
import { createRequire } from 'node:module';
import { committedDice, type Dice, type Epoch, type SeatId, type Shapes } from '@monster-trainer/engine/core';
import { type Command, type Game, monsterTrainer } from '@monster-trainer/engine/trainer';
import type { Game as PeerGame } from 'boardgame.io';
import type { Table } from '../../../../server/src/table/table.ts';

/** Its entry points are folders, which only `require` can resolve. */
export const requirePeer = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE }: typeof import('boardgame.io/core') = requirePeer('boardgame.io/core');
// The same build of Immer as boardgame.io's, since another cannot read its drafts.
const { original }: typeof import('immer') = requirePeer('immer');

export interface Match {
  game: Game;
  seating: SeatId[];
  epoch: Epoch;
  counters: Record<string, number>;
}

export const matchOf = ({ state, seating, secret, salts, counters }: Table): Match => ({
  game: state as Game,
  seating,
  epoch: { secret, salts },
  counters,
});

export const PEER_GAME = 'monster-trainer';

export const playAction = (player: number, command: Shapes['command'], credentials?: string) => ({
  type: 'MAKE_MOVE' as const,
  payload: { type: 'play', args: [command], playerID: `${player}`, credentials },
});

/** Dice without `counters` keep their own count. */
type DiceFor = (match: Match) => Dice & { counters?: Match['counters'] };

export const peerGame = (
  deltaState: boolean,
  diceFor: DiceFor = ({ epoch, counters }) => committedDice(epoch, counters),
): PeerGame<Match> => ({
  name: PEER_GAME,
  deltaState,
  // The engine keeps its own turns, so the undo stack would never be cleared.
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup: (_, match: Match) => match,
  playerView: ({ G }) => monsterTrainer.view(G.game, null).open,
  endIf: ({ G }) => monsterTrainer.outcome(G.game) ?? undefined,
  moves: {
    play({ G, playerID, log }, command: Command) {
      // The engine copies what it changes, so it need not read through Immer's proxies.
      const match = original(G) ?? G;
      const dice = diceFor(match);
      const seat = match.seating[Number(playerID)];
      if (!seat) return INVALID_MOVE;
      const applied = monsterTrainer.apply(match.game, { by: 'seat', seat, command }, { dice, now: 0 });
      if (!applied.ok) return INVALID_MOVE;
      // In the log, events are sent once and never diffed.
      log.setMetadata(applied.events.map(({ event }) => event));
      return { ...match, game: applied.state, counters: dice.counters ?? match.counters };
    },
  },
});
