// Who and what stands on the map, as one viewer sees it. The canvas, the cards' names and their notes all ask here.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  awaitsTitle,
  type Find,
  type Game,
  isStanding,
  type Trainer,
  trainersOf,
  type WaitingRival,
} from '@monster-trainer/engine/trainer';

/** The sighted, and those that a Hunt has just turned up. When all play at once, only its own player is shown those. */
export function wildOnMap(game: Game, me: SeatId | null): Find[] {
  const hunters = game.options.pace === 'inTurn' ? game.order : game.order.filter((seat) => seat === me);
  const fresh = hunters
    .flatMap((seat) => game.claims[seat]?.sighted ?? game.turns[seat]?.finds ?? [])
    .filter((find) => !find.rival && !isStanding(game, find));
  return [...Object.values(game.sighted), ...fresh];
}

/** The weakest first. */
export const rivalsOn = (game: Game, place: number): WaitingRival[] =>
  Object.values(game.rivals)
    .filter((rival) => rival.place === place)
    .sort((one, other) => one.lead - other.lead);

/** Those who have caught a sighted Monster this round. It joins one of them when the round ends. */
export const catchersOf = (game: Game, id: string): SeatId[] =>
  game.order.filter((seat) => game.claims[seat]?.caught && game.claims[seat].beaten === id);

/** Whether a Trainer has won a leg of a title match that is still under way, or is fighting one. */
export const isInTitleMatch = (game: Game, { seat, legs }: Trainer): boolean =>
  game.phase === 'playing' && (legs.length > 0 || game.battles[seat]?.kind === 'title');

/** Whom the cities hold for a viewer: the Titleholder, once ordinary rivals will not fight them. */
export function facesTitleholder(game: Game, me: SeatId | null): boolean {
  const trainer = trainersOf(game).find(({ seat }) => seat === me);
  return trainer !== undefined && awaitsTitle(game, trainer);
}

export const isTrading = (game: Game, seat: SeatId): boolean =>
  Object.values(game.offers).some(({ from, target }) => from === seat || target === seat);

export const placeOf = (game: Game, seat: SeatId | null): number | undefined =>
  seat === null ? undefined : game.trainers[seat]?.place;
