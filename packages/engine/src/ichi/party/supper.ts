// Who eats whose Kebble at camp, and who lights the fire. Alone, both are the trainer's own choice.
import type { SeatId } from '../../core/ruleset.ts';
import { type ExpeditionContext, wholeParty } from '../expedition/context.ts';
import { usualCamp } from '../expedition/routine.ts';
import { fireFrom } from '../expedition/trail-checks.ts';
import { countOf, stock } from '../inventory.ts';
import { termsOf } from './party.ts';

const kebbleOf = ({ trainer }: ExpeditionContext): number => countOf(trainer.pack, 'kebble');

const shares = (context: ExpeditionContext, member: ExpeditionContext): boolean =>
  member.seat === context.seat || termsOf(member.trainer).food === 'share';

/** Each eats their own, and then those who have none are fed by whoever has most to share. Returns who must forage. */
export function serveKebble(context: ExpeditionContext, eat: boolean): SeatId[] {
  const party = wholeParty(context);
  const lacking = party.filter((member) => kebbleOf(member) === 0);
  const hungry: SeatId[] = [];
  for (const { seat, trainer } of party.filter((member) => !lacking.includes(member))) {
    if (seat === context.seat ? eat : trainer.routine.supper !== 'forage') stock(trainer.pack, 'kebble', -1);
    else hungry.push(seat);
  }
  for (const { seat } of lacking) {
    const [giver] = party
      .filter((member) => kebbleOf(member) > 0 && termsOf(member.trainer).food === 'share')
      .sort((one, other) => kebbleOf(other) - kebbleOf(one));
    if (giver) {
      stock(giver.trainer.pack, 'kebble', -1);
      context.move.tell([seat], { type: 'foodShared', seat: giver.seat, to: seat });
    } else hungry.push(seat);
  }
  return hungry;
}

/** A legamon comes first, since it uses nothing up. `fire` is the choice of whoever makes the camp. */
export function lighterOf(context: ExpeditionContext, fire: boolean): ExpeditionContext | undefined {
  const { before } = context.move;
  const willing = wholeParty(context).filter((member) =>
    member.seat === context.seat ? fire : usualCamp(before, member.trainer).fire,
  );
  return (
    willing.find(({ trainer }) => fireFrom(before.almanac, trainer) === 'legamon') ??
    willing.find((member) => shares(context, member))
  );
}
