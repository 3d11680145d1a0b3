// What every screen of Ichi Plains is handed: the campaign as this person sees it, and their ways to act on it.
import type { SeatId, View } from '@monster-trainer/engine/core';
import type {
  Call,
  Choice,
  Command,
  IchiPlains,
  Order,
  OwnTrainer,
  PlayerView,
  PrivateView,
  PublicView,
  RefereeView,
} from '@monster-trainer/engine/ichi';
import type { Seat, TableView } from '@monster-trainer/protocol/table';

export interface CampaignContext {
  code: string;
  /** The secret that this browser holds the seat by, for the routes that need it. A profile's cookie needs none. */
  token?: string;
  /** The number of the table's last move. */
  move: number;
  open: PublicView;
  players: Record<SeatId, Seat>;
  /** The next three are null for anyone who only watches. */
  seat: SeatId | null;
  own: PrivateView | null;
  trainer: OwnTrainer | null;
  /** Null for all but the referee. */
  referee: RefereeView | null;
  host: boolean;
  /** Empty while the game is paused, or a bot is covering. */
  choices: Choice[];
  /** A command is on its way. */
  sending: boolean;
  /** The commands that have been given and not answered. */
  unanswered: Command[];
  /** The kind of command that was last pressed on this screen. */
  lastPlayed?: Command['type'];
  paused: boolean;
  /** The server's time, for countdowns. It stands still in a pause, and at a move of a replay. */
  now(): number;
  /** Each resolves with whether it went through. A refusal is shown to the player. A free command waits its turn. */
  play(command: Command): Promise<boolean>;
  order(order: Order): Promise<boolean>;
  /** Says until when this player is away, or with null that they are back. A replay has none. */
  away?(until: number | null): Promise<boolean>;
}

export function playerViewOf({ open, seat, own, trainer }: CampaignContext): PlayerView | null {
  return seat && own && trainer ? { open, seat, own, trainer } : null;
}

export const awayUntilOf = ({ players, seat }: Pick<CampaignContext, 'players' | 'seat'>): number | undefined =>
  seat ? players[seat]?.awayUntil : undefined;

/** A call that everyone knows of, or that only this player has heard. */
export const callOf = ({ open, own }: Pick<CampaignContext, 'open' | 'own'>, id: string): Call | undefined =>
  open.calls[id] ?? own?.calls[id];

/** A trainer goes by their character's name, or else by their player's. */
export const nameOf = ({ open, players }: Pick<CampaignContext, 'open' | 'players'>, seat: SeatId): string =>
  open.trainers[seat]?.name || (players[seat]?.name ?? 'Somebody');

/** A champion or an entrant keeps the name that they had, whoever the seat plays now. Blank is the player's own. */
export const nameThen = (
  { players }: { players: Record<SeatId, Pick<Seat, 'name'>> },
  { seat, name }: { seat: SeatId | null; name: string },
): string => name || ((seat && players[seat]?.name) ?? 'Somebody');

/** The part of the context that follows from a view. Somebody who has resigned only watches. */
export function seenBy({ open, seat, secret }: View<IchiPlains>, { move, seats }: TableView<IchiPlains>) {
  const own = seat && open.seats.includes(seat) && secret?.role === 'player' ? secret : null;
  const referee = secret?.role === 'referee' ? secret : null;
  return { move, open, players: seats, seat: own && seat, own, trainer: own?.trainer ?? null, referee };
}
