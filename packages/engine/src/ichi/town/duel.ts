// A battle between players. It costs no action, and each pair may have one a month.
import { startBattle } from '../battle/start.ts';
import type { Proposal } from '../campaign.ts';
import type { Choice, CommandOf } from '../commands.ts';
import type { Move, Rule } from '../move.ts';
import { companyOf, propose } from './company.ts';

export const proposeDuel: Rule<'proposeDuel'> = {
  offer: (playerView) =>
    companyOf(playerView, 'duel').flatMap(({ other, shut: barred }) => {
      const shut = playerView.trainer.duelled.includes(other.seat) ? ({ code: 'duelledAlready' } as const) : barred;
      return [false, true].map(
        (auto): Choice<CommandOf<'proposeDuel'>> => ({
          command: { type: 'proposeDuel', to: other.seat, auto },
          free: true,
          ...(shut && { shut }),
        }),
      );
    }),
  resolve: (move, from, { to, auto }) => propose(move, { kind: 'duel', from, to, auto }),
};

export function beginDuel(move: Move, { from, to, auto }: Proposal & { kind: 'duel' }): void {
  const fought = { home: move.trainer(from).duelled, away: move.trainer(to).duelled };
  const earning = (['home', 'away'] as const).filter((side) => fought[side].length === 0);
  fought.home.push(to);
  fought.away.push(from);
  startBattle(move, { kind: 'duel', scenery: 'arena', home: { seat: from, auto }, away: { seat: to }, earning });
}
