// Challenging a gym, and winning its badge.
import type { SeatId } from '../../core/ruleset.ts';
import type { Battle } from '../battle/battle.ts';
import { startBattle } from '../battle/start.ts';
import type { Campaign, Gym, Place } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import { MAX_LEVEL } from '../legamon.ts';
import type { Move, Rule } from '../move.ts';
import { payMoney, payRank, payXp, XP } from '../rewards.ts';
import type { Rulings } from '../rulings.ts';
import { hatch, speciesAt } from '../team/hatch.ts';
import { hasAction } from '../view-types.ts';

export const BADGE_MONEY = 500;

/** What a leader fields against a challenger who holds this many badges. */
export const gymSize = (rulings: Rulings, badges: number): number =>
  Math.min(rulings.teamSize, badges + rulings.firstGymSize);
export const gymLevel = (rulings: Rulings, badges: number): number =>
  Math.min(MAX_LEVEL, rulings.gymLevelsPerBadge * badges + rulings.firstGymLevel);

function gymAt({ region }: Campaign, place: Place): Gym {
  const { gym } = entryOf(region.settlements, place);
  if (!gym) throw new Error(`There is no gym at ${place}`);
  return gym;
}

export const challengeGym: Rule<'challengeGym'> = {
  offer(playerView) {
    if (!hasAction(playerView, 'major')) return [];
    const { place, badges } = playerView.trainer;
    const command = { type: 'challengeGym' } as const;
    if (!playerView.open.region.settlements[place]?.gym) return [{ command, shut: { code: 'noGym' } }];
    return [badges.includes(place) ? { command, shut: { code: 'badgeHeld' } } : { command }];
  },
  resolve(move, seat) {
    const { almanac, lore, rulings, wilds } = move.before;
    const { place, badges, took, knows } = move.trainer(seat);
    const { leader, look, character, type } = gymAt(move.before, place);
    const level = gymLevel(rulings, badges.length);
    took.major = true;
    move.tell('all', { type: 'gymChallenged', seat, place, leader, line: entryOf(lore.characters, character).line });
    const team = entryOf(wilds.gymTeams, place)
      .slice(0, gymSize(rulings, badges.length))
      .map((species) => hatch(move, speciesAt(almanac, species, level), level));
    const away = { name: leader, look, team, type, plan: wilds.gymPlans[place], readable: place in knows.gymTeams };
    startBattle(move, { kind: 'gym', scenery: 'gym', home: { seat }, away });
  },
};

export function afterGym(move: Move, seat: SeatId, { result, away }: Battle): void {
  const { place, badges, knows } = move.trainer(seat);
  const won = result?.winner === 'home';
  move.tell('all', { type: 'gymDecided', seat, place, leader: away.name, won });
  // Win or lose, the challenger has now seen how the leader fights.
  const news = !won && !(place in knows.gymTeams);
  knows.gymTeams[place] = [...entryOf(move.before.wilds.gymTeams, place)];
  if (news && away.plan) move.tell([seat], { type: 'planLearned', seat, leader: away.name, plan: away.plan });
  if (!won) return;
  badges.push(place);
  payRank(move, seat, 'badge');
  payMoney(move, seat, BADGE_MONEY, 'badge');
  payXp(move, seat, XP.badge, 'badge', 'team');
}
