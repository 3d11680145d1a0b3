// What a night out means for a member who is carried, and for one who is not there to speak for themselves.
import { comeHome, type ExpeditionContext, everyone, sendHome } from '../expedition/context.ts';
import { causeOfPlight } from '../expedition/stuck.ts';
import { isPresent, partyOut, termsOf } from './party.ts';

/** Whether a night without rest sends this member home, where it would injure one who had allowed that. */
export const wouldGoHome = ({ move, seat, trainer }: ExpeditionContext): boolean =>
  trainer.restless > 0 && termsOf(trainer).fights !== 'bold' && !isPresent(move.game, seat);

/** The last one on their feet takes the fallen along. */
export function goHome(context: ExpeditionContext): void {
  const { move, seat } = context;
  move.tell([seat], { type: 'partyLeft', seat, how: 'home' });
  if (everyone(context).length > 1) sendHome(move, seat);
  else comeHome(context);
}

/** One who was carried only for want of an able legamon walks again once a meal has raised one. */
export function getBackAfoot({ move, seat: camper }: ExpeditionContext): void {
  const party = partyOut(move.game, camper);
  for (const [seat, cause] of Object.entries(party?.carried ?? {})) {
    if (!party || cause !== 'fainted' || causeOfPlight(move.trainer(seat))) continue;
    delete move.edit('parties', party.id).carried[seat];
    move.tell([seat], { type: 'backAfoot', seat });
  }
}
