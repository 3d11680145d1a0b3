// Choosing a fight: a find, an opponent, or a defender.
import type { SeatId } from '@monster-trainer/engine/core';
import {
  challengerOf,
  type Find,
  findFighter,
  isAble,
  marksForBeating,
  matchUp,
  monsterOf,
  playerFighter,
  ranksForBeating,
  trainerOf,
  turnOf,
  upsetRank,
} from '@monster-trainer/engine/trainer';
import { describe } from '../../art/describe.ts';
import { count, named } from '../terms.ts';
import type { Deciding, Wording } from './offer.ts';

export const nameOfFind = ({ rival, monster }: Find): string =>
  rival ? `${rival.name}, Rank\u00a0${rival.rank}` : monster.name;

export function wordFind({ game, seat }: Deciding, find: Find): Wording {
  const trainer = trainerOf(game, seat);
  const turn = turnOf(game, seat);
  const active = monsterOf(trainer, turn.active);
  const gap = (find.rival?.rank ?? 0) - trainer.rank;
  const prize = find.rival
    ? `+${ranksForBeating(game.rulings, gap)} Rank, ${count(gap, 'coin')}`
    : count(marksForBeating(game.rulings, find.monster.base ?? 0, turn.finds.length), 'mark');
  return {
    label: `Battle ${nameOfFind(find)}`,
    subject: find,
    effect: [`Win ${prize}`, find.rival && `has ${find.rival.training}d Training`, find.left && 'was waiting here']
      .filter(Boolean)
      .join(' · '),
    flavour: find.rival ? undefined : describe(find.monster).description,
    prospect: {
      rulings: game.rulings,
      home: playerFighter(trainer, active.id),
      away: [findFighter(find)],
      side: 'home',
    },
    edge: matchUp(active.type, find.monster.type),
  };
}

export function wordChallenge({ game, seat, nameOf }: Deciding, target: SeatId): Wording {
  const [own, other] = [trainerOf(game, seat), trainerOf(game, target)];
  const home = playerFighter(own, turnOf(game, seat).active);
  const away = other.team.filter(isAble).map(({ id }) => playerFighter(other, id));
  const coins = Math.min(game.rulings.duelStake, other.coins);
  const prizes = [
    upsetRank(game, seat, target) === null ? [] : '+1 Rank',
    coins > 0 ? count(coins, 'coin') : [],
  ].flat();
  return {
    label: `Challenge ${nameOf(target)}`,
    icon: 'duel',
    effect: prizes.length > 0 ? `Win ${prizes.join(', ')}` : 'Nothing to win',
    prospect: { rulings: game.rulings, home, away, side: 'home' },
  };
}

export function wordDefender({ game, seat }: Deciding, id: string): Wording {
  const challenger = challengerOf(game, seat) ?? seat;
  const home = playerFighter(trainerOf(game, challenger), turnOf(game, challenger).active);
  const away = playerFighter(trainerOf(game, seat), id);
  const { monster } = away;
  return {
    label: `Defend with ${named(monster.name)}`,
    subject: { monster },
    prospect: isAble(monster) ? { rulings: game.rulings, home, away: [away], side: 'away' } : undefined,
    edge: matchUp(monster.type, home.monster.type),
  };
}
