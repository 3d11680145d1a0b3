// Answer a call: help a homesteader, or settle a wild threat by battle or friendship.
import type { Call } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Scene } from '../content/lore.ts';
import type { Rule } from '../move.ts';
import { payRank } from '../rewards.ts';
import { hatch } from '../team/hatch.ts';
import type { Evening, ExpeditionContext } from './context.ts';
import type { GoalOf } from './expedition.ts';
import { routeNear } from './ground.ts';
import { lookOf, meet } from './meeting.ts';
import { threatLevel } from './quarry.ts';
import { setOut, waysToSetOut } from './set-out.ts';
import { sightWild } from './wild.ts';

export const answerCall: Rule<'answerCall'> = {
  offer: (playerView) =>
    waysToSetOut(playerView, () =>
      Object.entries({ ...playerView.open.calls, ...playerView.own.calls })
        // A commission is answered by visiting its ruin.
        .filter(([, { kind }]) => kind !== 'commission')
        .map(([call, { answered }]) => [
          { type: 'answerCall', call },
          answered.includes(playerView.seat) ? 'answeredAlready' : null,
        ]),
    ),
  resolve(move, seat, { call: id }) {
    const call = move.edit('calls', id);
    call.answered.push(seat);
    setOut(move, seat, {
      goal: { kind: 'call', call: id },
      towards: call.kind === 'homesteader' ? call.name : entryOf(move.before.region.settlements, call.place).name,
      route: routeNear(move.before, call.place),
      length: 1,
      known: true,
    });
  },
};

function sceneOf({ move, expedition }: ExpeditionContext, call: Extract<Call, { kind: 'homesteader' }>): Scene {
  const { region, rulings } = move.before;
  const place = entryOf(region.settlements, call.place).name;
  const fill = (text: string) => text.replace(/\{(name|place)\}/g, (_, word) => (word === 'name' ? call.name : place));
  const failure =
    expedition.day < rulings.pleaTries
      ? `The light goes with the job half done. ${call.name} finds you a bunk, and you will try again at sunup.`
      : `It is more than you can manage. ${call.name} thanks you for coming all the same.`;
  const approach = {
    label: expedition.day === 1 ? 'Lend a hand' : 'Try again',
    check: call.tag,
    success: { text: fill(call.thanks), effects: [{ is: 'helped' as const }] },
    failure: { text: failure, effects: [] },
  };
  return { title: fill(call.title), text: fill(call.text), approaches: [approach] };
}

export function attendCall(context: ExpeditionContext, { call: id }: GoalOf<'call'>): void {
  const { move, trainer } = context;
  const call = entryOf(move.game.calls, id);
  if (call.kind === 'commission') throw new Error('A commission is not answered in person');
  if (call.kind === 'homesteader') meet(context, 'plea', id, sceneOf(context, call), lookOf(call.name));
  else sightWild(context, hatch(move, call.species, threatLevel(move.before.rulings, trainer)), true);
}

/** The battle of a call is with its threat, since a call has no other encounters. */
export function settleThreat({ move, seat, expedition }: ExpeditionContext): void {
  expedition.hidden.achieved = true;
  payRank(move, seat, 'threat');
}

export function afterCallDay({ move, expedition }: ExpeditionContext, { call }: GoalOf<'call'>): Evening {
  const pleading = move.game.calls[call]?.kind === 'homesteader';
  return pleading && !expedition.hidden.achieved && expedition.day < move.before.rulings.pleaTries ? 'lodged' : 'over';
}
