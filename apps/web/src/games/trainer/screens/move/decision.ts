// A decision in the making: what is on offer, and what the player has picked on the way to answering it.
import { placesOf } from '@monster-trainer/engine/core';
import type { Command } from '@monster-trainer/engine/trainer';
import { useMemo, useState } from 'preact/hooks';
import { useCoach } from '../../../../table/coach/coach.ts';
import type { Hint } from '../../../../table/hints/hint.ts';
import { isOption } from '../../words/actions/index.ts';
import { keyOf, offersFor, withSuggestion } from '../../words/offers/index.ts';
import type { Deciding, Offer } from '../../words/offers/offer.ts';
import { placeName } from '../../words/places.ts';
import type { Designing } from '../builder/use-design.ts';
import type { PlayerSeat } from '../player-seat.ts';
import { nameIn, type Players } from '../presenter.ts';
import { type ActiveChoice, useActive } from './active.ts';
import { type Answering, useAnswering } from './guard.ts';
import { isOpen, useSuggestion } from './suggestion.ts';

/** The cards that can be picked on the map, the one to point out, and what picking does. */
interface Picking {
  targets: number[];
  marked: number | null;
  pick(place: number): unknown;
}

export interface Decision extends Designing, Answering, ActiveChoice, Picking {
  deciding: Deciding;
  offers: Offer[];
  /** The one offer to show in gold, which is the first. Null with the coach off. */
  gold: Offer | null;
  hint: Hint<Command>;
  /** The card that the offers have been narrowed to, and the way back to them all. */
  card: number | null;
  widen(): void;
}

function placing({ game }: Deciding, { design, setDesign }: Designing): (Picking & { begin: Offer }) | null {
  if (!design) return null;
  const label = `Begin in ${placeName(game.map, design.place)}`;
  return {
    begin: { command: design, icon: 'tick', label, effect: 'Or pick another card on the map' },
    targets: placesOf(game.map),
    marked: design.place,
    pick: (place) => setDesign({ ...design, place }),
  };
}

export function useDecision(
  mySeat: PlayerSeat | null,
  players: Players,
  designing: Designing,
  advice?: Command,
): Decision | null {
  const coached = useCoach();
  const answering = useAnswering(mySeat);
  const choice = useActive(mySeat);
  const { active, picked, setActive } = choice;
  const { suggested, hint } = useSuggestion(mySeat, coached, (picked && active) || undefined, advice);
  const [narrowed, setNarrowed] = useState<{ decision: number; place: number } | null>(null);
  const worded = useMemo(() => {
    if (!mySeat) return null;
    const deciding = { game: mySeat.game, seat: mySeat.seat, nameOf: (other: string) => nameIn(players, other) };
    const offers = offersFor(deciding, active);
    if (!suggested) return { deciding, offers };
    // A hint or the guide's advice may date from before the player picked a Monster.
    const adopted = picked && isOption(suggested) ? { ...suggested, monster: active } : suggested;
    return {
      deciding,
      offers: withSuggestion(deciding, offers, isOpen(mySeat, adopted) ? adopted : suggested, active),
    };
  }, [mySeat?.game, active, picked, suggested && keyOf(suggested)]);
  if (!mySeat || !worded) return null;

  const { deciding, offers } = worded;
  const choose = (command: Command) => {
    if (isOption(command) && command.monster) setActive(command.monster);
    return answering.choose(command);
  };
  const common = { ...designing, ...answering, ...choice, choose, deciding, hint, widen: () => setNarrowed(null) };
  const placed = placing(deciding, designing);
  if (placed) {
    const { begin, ...picking } = placed;
    return { ...common, ...picking, offers: [begin, ...offers], gold: coached ? begin : null, card: null };
  }
  const gold = (coached && offers[0]) || null;
  const card = narrowed?.decision === mySeat.decision ? narrowed.place : null;
  const here = offers.filter(({ place }) => place === card);
  const places = [...new Set(offers.flatMap(({ place }) => place ?? []))];
  const travelling = offers.some(({ command }) => command.type === 'move');
  return {
    ...common,
    gold,
    card,
    offers: card === null ? offers : here.map((offer) => (offer.minor ? { ...offer, minor: undefined } : offer)),
    targets: travelling || places.length > 1 ? places : [],
    marked: card ?? gold?.place ?? null,
    // The first press on a card shows what can be done there. A second does it, if there is only the one thing.
    pick: (place) =>
      place === card && here[0] && here.length === 1
        ? choose(here[0].command)
        : setNarrowed({ decision: mySeat.decision, place }),
  };
}
