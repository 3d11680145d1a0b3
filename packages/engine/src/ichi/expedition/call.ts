// Answer a call from the notice board: a homesteader's plea, or a wild threat.

import { entryOf } from '../content/almanac.ts';
import type { Rule } from '../move.ts';
import { beginQuest, whyNotQuest } from '../staging/quests.ts';
import type { Evening, ExpeditionContext } from './context.ts';
import type { GoalOf } from './expedition.ts';
import { routeNear } from './ground.ts';
import { afterPleaDay, hearPlea } from './plea.ts';
import { threatFury, threatLevel } from './quarry.ts';
import { setOut, waysToSetOut } from './set-out.ts';
import { afterThreatDay, stalkThreat, threatOf } from './threat.ts';

export const answerCall: Rule<'answerCall'> = {
  offer: (playerView) =>
    waysToSetOut(playerView, () =>
      Object.entries({ ...playerView.open.calls, ...playerView.own.calls })
        // A commission is answered by visiting its ruin, and a friend's own call only with them.
        .filter(([, { kind, only }]) => kind !== 'commission' && (only ?? playerView.seat) === playerView.seat)
        .map(([id, call]) => [
          { type: 'answerCall', call: id },
          call.answered.includes(playerView.seat) ? 'answeredAlready' : whyNotQuest(call),
        ]),
    ),
  resolve(move, seat, { call: id }) {
    const { before } = move;
    const call = move.edit('calls', id);
    call.answered.push(seat);
    const expedition = setOut(move, seat, {
      goal: { kind: 'call', call: id },
      towards: 'name' in call ? call.name : entryOf(before.region.settlements, call.place).name,
      route: routeNear(before, call.place),
      length: call.kind === 'threat' ? threatOf(before, call).stages.length + 1 : 1,
      known: true,
    });
    if (call.kind !== 'threat') return;
    const trainer = move.trainer(seat);
    const [level, fury] = [threatLevel(before.rulings, trainer), threatFury(before.rulings, trainer)];
    expedition.threat = { species: call.species, level, fury, worn: 0, soothed: 0 };
  },
};

export function attendCall(context: ExpeditionContext, { call: id }: GoalOf<'call'>): void {
  const call = entryOf(context.move.game.calls, id);
  if (call.kind === 'commission') throw new Error('A commission is not answered in person');
  if (call.kind === 'homesteader') hearPlea(context, id, call);
  else if (call.kind === 'quest') beginQuest(context, id, call);
  else stalkThreat(context, id, call);
}

export function afterCallDay(context: ExpeditionContext, { call: id }: GoalOf<'call'>): Evening {
  // A cue met in town has no notice, and is over in a day as a quest is.
  const call = context.move.game.calls[id];
  if (call?.kind === 'homesteader') return afterPleaDay(context, call);
  return call?.kind === 'threat' ? afterThreatDay(context) : 'over';
}
