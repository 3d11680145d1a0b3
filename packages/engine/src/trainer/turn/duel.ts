// Duel: a short battle with another player, before a paying crowd.
import { stepsBetween } from '../../core/map.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { playerFighter } from '../battle/battle.ts';
import { beginBattle } from '../battle/flow.ts';
import type { CommandOf, Refusal } from '../commands.ts';
import { challengerOf, type Game, type Trainer, trainerOf, trainersOf } from '../game.ts';
import { isAble } from '../monster.ts';
import type { Move, Rule } from '../move.ts';
import { anAbleMonster, offerOption, openTurn, option, rollOption } from './option.ts';
import { standingOf } from './standing.ts';

export interface Opponent {
  seat: SeatId;
  steps: number;
  shut: Refusal | undefined;
}

/** The last round in which a Trainer cannot be duelled, or 0 if they have never defended. */
export const truceUntil = ({ rulings }: Game, { defendedRound }: Trainer): number =>
  defendedRound === 0 ? 0 : defendedRound + rulings.truceRounds;

/** The other players, how far off they are, and what keeps each from being duelled. */
export function opponentsOf(game: Game, seat: SeatId): Opponent[] {
  const own = standingOf(game, seat);
  const reach = trainerOf(game, seat).skills.urban;
  return trainersOf(game).flatMap((other) => {
    const standing = standingOf(game, other.seat);
    if (other.seat === seat || !own || !standing) return [];
    const steps = stepsBetween(game.map, own.place, standing.place);
    const whyNot = (): Refusal | undefined => {
      if (game.turns[seat]?.spurned) return { code: 'duelCalledOff' };
      if (game.round <= truceUntil(game, other)) return { code: 'hasDefended' };
      if (!standing.able) return { code: 'cannotDefend' };
      return steps > reach ? { code: 'outOfReach' } : undefined;
    };
    return { seat: other.seat, steps, shut: whyNot() };
  });
}

export const duel = /* @__PURE__ */ option<CommandOf<'duel'>>({
  offer(game, seat) {
    if (game.turns[seat]?.step !== 'option') return [];
    return opponentsOf(game, seat).flatMap(({ seat: target, shut }) =>
      offerOption<CommandOf<'duel'>>(game, seat, { type: 'duel', target }, anAbleMonster, () => shut),
    );
  },
  resolve(move, seat, { target }) {
    move.tell({ type: 'challenged', seat, target });
    move.goTo(seat, { step: 'declared', target });
  },
});

/** The challenger has the turn back. */
export function lapseDuel(move: Move, seat: SeatId, target: SeatId): void {
  move.tell({ type: 'duelLapsed', seat, target, turnBack: true });
  move.goTo(seat, { step: 'option' }, { spurned: true });
  openTurn(move, seat);
}

function beginDuel(move: Move, seat: SeatId, target: SeatId, defender: string): void {
  const { active } = move.turn(seat);
  const { roll, hits } = rollOption(move, seat, { type: 'duel', monster: active });
  const coins = hits * move.game.rulings.purseCoins;
  move.addCoins(seat, coins);
  move.tell({ type: 'drewCrowd', seat, roll, coins });
  move.changeTrainer(target, { defendedRound: move.game.round });
  const home = playerFighter(move.trainer(seat), active);
  beginBattle(move, seat, 'duel', home, playerFighter(move.trainer(target), defender));
}

function callDefender(move: Move, seat: SeatId, target: SeatId): void {
  const [first, second] = move.trainer(target).team.filter(isAble);
  if (!first) lapseDuel(move, seat, target);
  else if (second) move.goTo(seat, { step: 'defend', target });
  else beginDuel(move, seat, target, first.id);
}

function duelsAt(game: Game, step: 'declared' | 'booked'): { seat: SeatId; target: SeatId }[] {
  return game.order.flatMap((seat) => {
    const turn = game.turns[seat];
    return turn?.step === step ? { seat, target: turn.target } : [];
  });
}

/** A player is in one duel a round, and the lower Rank's challenge comes first. */
function bookDuels(move: Move, declared: { seat: SeatId; target: SeatId }[]): void {
  const rankOf = (seat: SeatId) => standingOf(move.game, seat)?.rank ?? 0;
  const booked = new Set<SeatId>();
  for (const { seat, target } of declared.toSorted((a, b) => rankOf(a.seat) - rankOf(b.seat))) {
    if (booked.has(seat) || booked.has(target)) lapseDuel(move, seat, target);
    else {
      booked.add(seat).add(target);
      move.goTo(seat, { step: 'booked', target });
    }
  }
}

/** Takes a step towards the duels that have been declared, and says whether there was one to take. */
export function arrangeDuels(move: Move): boolean {
  const { game } = move;
  const declared = duelsAt(game, 'declared');
  if (declared.length > 0) {
    const mayYetDuel = Object.values(game.turns).some(({ step }) => step === 'option' || step === 'ranch');
    if (!mayYetDuel) bookDuels(move, declared);
    return !mayYetDuel;
  }
  const due = duelsAt(game, 'booked').find(({ target }) => !game.turns[target]);
  if (due) callDefender(move, due.seat, due.target);
  return due !== undefined;
}

export const defend: Rule<CommandOf<'defend'>> = {
  offer(game, seat) {
    if (!challengerOf(game, seat)) return [];
    return trainerOf(game, seat).team.map((monster) => ({
      command: { type: 'defend', monster: monster.id },
      shut: isAble(monster) ? undefined : { code: 'fainted' },
    }));
  },
  resolve(move, seat, { monster }) {
    const challenger = challengerOf(move.game, seat);
    if (!challenger) throw new Error(`Nobody has challenged ${seat}`);
    beginDuel(move, challenger, seat, monster);
  },
};
