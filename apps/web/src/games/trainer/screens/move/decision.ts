// A decision in the making: what is on offer, and what the player has picked on the way to answering it.
import { suggest } from '@monster-trainer/bots';
import { choiceFor, objection, placesOf } from '@monster-trainer/engine/core';
import { type Command, isAble, type Monster, monsterTrainer } from '@monster-trainer/engine/trainer';
import { useMemo, useRef, useState } from 'preact/hooks';
import { type Hint, useHint } from '../../../../table/hints/hint.ts';
import { askHard } from '../../review/thread.ts';
import { isOption } from '../../words/actions/index.ts';
import { offersFor } from '../../words/offers/index.ts';
import type { Deciding, Offer } from '../../words/offers/offer.ts';
import { placeName } from '../../words/places.ts';
import type { Designing } from '../builder/use-design.ts';
import type { PlayerSeat } from '../player-seat.ts';
import { nameIn, type Players } from '../presenter.ts';
import { type Answering, useAnswering } from './guard.ts';

export interface Decision extends Designing, Answering {
  deciding: Deciding;
  offers: Offer[];
  /** Once it is given, it is the first offer. */
  hint: Hint<Command>;
  /** The Monsters that could be the Active one, when that is part of the decision. */
  able: Monster[];
  active: string | null;
  setActive(id: string | null): void;
  /** The cards that can be picked on the map, the one to point out, and what picking does. */
  targets: number[];
  marked: number | null;
  pick(place: number): void;
}

function isOpen({ game, seat }: PlayerSeat, command: Command): boolean {
  const choice = choiceFor(monsterTrainer.choices({ open: game, seat, secret: null }), command);
  return !!choice && !objection(choice, command);
}

/**
 * The first offer is Normal's, which is quick enough to be there with the buttons, until a hint brings Hard's.
 * It stands for as long as it is open, or another player's move could swap the buttons under this one's finger.
 */
export function useDecision(
  mySeat: PlayerSeat | null,
  players: Players,
  designing: Designing,
  advice?: Command,
): Decision | null {
  const [chosen, setChosen] = useState<{ id: string | null; round: number } | null>(null);
  const { design, setDesign } = designing;
  const standing = useRef<{ moment: string; command: Command } | null>(null);
  const answering = useAnswering(mySeat);
  const think = async (): Promise<Command> => {
    if (!mySeat) throw new Error('There is nothing to decide');
    const { game, seat } = mySeat;
    setChosen(null);
    // "Surprise me" stays a surprise.
    if (!game.trainers[seat]) return suggest(game, seat, Math.random);
    return advice ?? askHard((hard) => hard.hint(game, seat));
  };
  const hint = useHint(mySeat?.decision, think, (command) => !!mySeat && isOpen(mySeat, command));
  const worked = useMemo(() => {
    if (!mySeat) return null;
    const { game, seat } = mySeat;
    const deciding = { game, seat, nameOf: (other: string) => nameIn(players, other) };
    const moment = `${mySeat.decision} ${game.round} ${game.turns[seat]?.step}`;
    if (standing.current?.moment !== moment || !isOpen(mySeat, standing.current.command))
      standing.current = { moment, command: suggest(game, seat, Math.random) };
    const suggested = advice ?? hint.command ?? standing.current.command;
    const able = game.turns[seat]?.step === 'option' ? (game.trainers[seat]?.team.filter(isAble) ?? []) : [];
    const picked = able.find(({ id }) => id === chosen?.id && chosen.round === game.round);
    const active =
      (picked ?? able.find(({ id }) => 'monster' in suggested && id === suggested.monster) ?? able[0])?.id ?? null;
    const suggestion = isOption(suggested) ? { ...suggested, monster: active } : suggested;
    return { deciding, able, active, suggestion, offers: offersFor(deciding, suggestion, active) };
  }, [mySeat?.game, chosen, advice, hint.command]);
  if (!mySeat || !worked) return null;

  const { game } = mySeat;
  const { suggestion, ...decision } = worked;
  const common = {
    ...decision,
    hint,
    ...answering,
    setActive: (id: string | null) => setChosen({ id, round: game.round }),
    design,
    setDesign,
  };
  if (suggestion.type === 'build' && design) {
    const begin: Offer = {
      command: design,
      icon: 'tick',
      label: `Begin in ${placeName(game.map, design.place)}`,
      effect: 'Or pick another card on the map',
    };
    const pick = (place: number) => setDesign({ ...design, place });
    return { ...common, offers: [begin, ...decision.offers], targets: placesOf(game.map), marked: design.place, pick };
  }
  return {
    ...common,
    targets: decision.offers.flatMap(({ command }) => (command.type === 'move' ? [command.to] : [])),
    marked: suggestion.type === 'move' ? suggestion.to : null,
    pick: (to) => answering.choose({ type: 'move', to }),
  };
}
