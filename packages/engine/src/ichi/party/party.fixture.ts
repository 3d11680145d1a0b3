// Ann and her friends in Millbrook, on a trail where every day is the same.
import type { SetOutCommand } from '../expedition/commands.ts';
import type { Happening } from '../expedition/rulings.ts';
import { everyDay, KIT } from '../expedition/trail.fixture.ts';
import { type Frontier, frontier, MILLBROOK, SMALL_LORE, SMALL_WILDS } from '../testing/frontier.ts';
import { planKey } from './party.ts';

type Sketches = Parameters<typeof frontier>[0];
type Changes = NonNullable<Parameters<typeof frontier>[1]>;

export const LIVE = { options: { deadlineMinutes: 30 } };
export const TOGETHER = { type: 'setOutTogether' } as const;

/** Zed is in Dustwell, and keeps the month open. The only encounters are those named. */
export function friends(happening: Happening, sketches: Sketches, changes: Changes = {}, only = ['cliff']): Frontier {
  const placed = Object.entries(sketches).map(([seat, sketch]) => [seat, { place: MILLBROOK, pack: KIT, ...sketch }]);
  const encounters = Object.fromEntries(Object.entries(SMALL_LORE.encounters).filter(([id]) => only.includes(id)));
  const pass = { ...SMALL_WILDS.surveys.pass, remoteness: 0, rare: null };
  const wilds = { ...SMALL_WILDS, surveys: { ...SMALL_WILDS.surveys, pass } } as typeof SMALL_WILDS;
  const rulings = { ...everyDay(happening), ...changes.rulings };
  const world = { lore: { ...SMALL_LORE, encounters }, wilds, ...changes, rulings };
  return frontier({ ...Object.fromEntries(placed), zed: {} }, world).loose();
}

/** Ann invites all who are in her settlement, and they join. */
export function gathered(game: Frontier, plan: SetOutCommand): Frontier {
  const { place } = game.trainer('ann');
  for (const to of game.game.seats.filter((seat) => seat !== 'ann' && game.trainer(seat).place === place)) {
    game.play('ann', { type: 'invite', to, plan: planKey(plan) });
    game.play(to, { type: 'joinParty', party: game.trainer('ann').party ?? '', follow: false });
  }
  return game;
}

export const out = (game: Frontier, plan: SetOutCommand): Frontier => gathered(game, plan).play('ann', TOGETHER);
